"""The one place that touches svgwrite, which is no longer maintained."""

from typing import Any

import svgwrite
from markupsafe import Markup

from pnp.render.templates.meters import LimitError

MOST_SHAPES = 10_000  # about as many trees as fit in a template

pen: Any = svgwrite.Drawing(debug=False)
"""The element factory: `pen.g()`, `pen.path(d=…, fill=…)`, `pen.circle((x, y), r)`."""


def check_count(shapes: float) -> None:
    if shapes > MOST_SHAPES:
        raise LimitError(f"asks for more than {MOST_SHAPES:,} things in one piece of scenery")


def markup(element: Any) -> Markup:
    return Markup(element.tostring())
