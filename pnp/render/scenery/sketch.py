"""The one place that touches svgwrite, which is no longer maintained."""

from typing import Any

import svgwrite
from markupsafe import Markup

pen: Any = svgwrite.Drawing(debug=False)
"""The element factory: `pen.g()`, `pen.path(d=…, fill=…)`, `pen.circle((x, y), r)`."""


def markup(element: Any) -> Markup:
    return Markup(element.tostring())
