"""Rows of a table that were read as items, but look like something else."""

import re
from collections.abc import Iterator
from itertools import islice
from statistics import median

from pnp.content import Component, Diagnostic, as_typed
from pnp.content.readers.table import TOTAL
from pnp.content.rows import is_a_table

_SUM = re.compile(rf"\b((sub-?)?{TOTAL.pattern}|in all|insgesamt|deck size|count)\b", re.IGNORECASE)
_COMMENT = re.compile(r"#+ |// |--|==")
_MOST = 20  # more of them are the shape of the table, and no slip


def odd_rows(component: Component) -> Iterator[Diagnostic]:
    if is_a_table(component.spec) and len(component.items) > 1:
        yield from _sums(component)
        yield from islice(_sparse_rows(component), _MOST)


def _sums(component: Component) -> Iterator[Diagnostic]:
    """A total that was not certain enough to skip would print as a heap of cards."""
    defaults = component.spec.get("defaults") or {}
    total = section = most = 0
    for item in component.items:
        adds_up = item.copies > 1 and item.copies in (total, section)
        words = [
            cell
            for name, cell in item.fields.items()
            if isinstance(cell, str) and name != "id" and cell not in ("", defaults.get(name))
        ] or [item.id]
        if (adds_up or 0 < most < item.copies) and len(words) == 1 and _SUM.search(words[0]):
            message = f"'{words[0]}' looks like a sum, but prints as {item.copies} pieces."
            hint = "Delete the row; or, if it is an item, put 'allow: [odd-row]' on the component."
            yield Diagnostic("odd-row", item.source, message, hint, "error" if adds_up else "note")
            section = 0
        else:
            total, section, most = (
                total + item.copies,
                section + item.copies,
                max(most, item.copies),
            )


def _sparse_rows(component: Component) -> Iterator[Diagnostic]:
    defaults = component.spec.get("defaults") or {}
    names = [name for name in component.items[0].fields if name not in ("id", "copies", "allow")]
    if not names:
        return
    label = "name" if "name" in names else names[0]
    filled = [
        [name for name in names if item.fields[name] not in ("", defaults.get(name))]
        for item in component.items
    ]
    usual = median(map(len, filled))
    labelled = 4 * sum(label not in each for each in filled) <= max(len(filled), 4)
    for item, own in zip(component.items, filled, strict=True):
        first = as_typed(item.fields[own[0]]) if own else item.id
        if _COMMENT.match(first) or (len(own) < 2 < len(names) + 1 and re.match(r"#\D|//", first)):
            flaw = f"“{first[:40]}” looks like a comment"
        elif labelled and item.fields[label] == "":
            flaw = f"This row has no {label}"
        elif len(own) == 1 and usual >= 3 and item.copies == 1:
            flaw = f"This row has nothing but “{first[:40]}”"
        else:
            continue
        hint = "Delete the row; or, if it is an item, put 'allow: [odd-row]' on the component."
        yield Diagnostic("odd-row", item.source, f"{flaw}, but prints as an item.", hint, "note")
