"""Cells with no value, such as #REF!, which stop a build only if they are printed or played."""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from pnp.content.diagnostic import Diagnostic
from pnp.content.model import Component
from pnp.content.typed import BadCell

_MOST = 10  # errors for one component


def bad_cells(component: Component, is_used: Callable[[str], bool]) -> Iterator[Diagnostic]:
    """An error for each one whose field `is_used`."""
    found = (
        Diagnostic("bad-cell", item.source, cell.cause, cell.remedy)
        for item in component.items
        for name, cell in item.fields.as_dict().items()
        if isinstance(cell, BadCell) and is_used(name)
    )
    return islice(found, _MOST)


def mentions(code: str, field: str) -> bool:
    """Whether code has a field as an attribute, or in quotes. `"stats.cost"` has two."""
    name = re.escape(field)
    return bool(re.search(rf"""\.{name}(?![\w(])|["']{name}["'.]""", code))
