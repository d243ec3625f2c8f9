"""HTML pages that are one file each, with the game's own pictures inside."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from pnp.content import Source
from pnp.drawing.parts import Drawing
from pnp.playtest import formatting
from pnp.render import standalone
from pnp.typesetting.fonts import Fonts


def fill(template: str, **values: Any) -> bytes:
    pages = Environment(
        loader=PackageLoader("pnp.playtest", "pages"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters.update(figure=formatting.figure, interval=formatting.interval)
    pages.tests["a"] = lambda value, name: type(value).__name__ == name
    return pages.get_template(template).render(values).encode(errors="replace")


def shared_art(drawings: Iterable[Drawing], fonts: Fonts) -> Markup:
    """The parts of all the drawings, for a page to hold once."""
    parts = {key: part for drawing in drawings for key, part in drawing.parts.items()}
    empty = '<svg xmlns="http://www.w3.org/2000/svg" class="shared" aria-hidden="true"/>'
    return Markup(standalone(Drawing(empty, 1, 1, Source(""), parts), fonts))


def inline(drawing: Drawing, fonts: Fonts) -> Markup:
    """A drawing that leans on the page's `shared_art`."""
    return Markup(standalone(replace(drawing, parts={}), fonts))
