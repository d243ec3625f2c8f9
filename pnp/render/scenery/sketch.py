"""The SVG elements that scenery is made of."""

from collections.abc import Iterable

from markupsafe import Markup, escape

from pnp.render.templates.meters import LimitError

MOST_SHAPES = 10_000  # about as many trees as fit in a template


def check_count(shapes: float) -> None:
    if shapes > MOST_SHAPES:
        raise LimitError(f"asks for more than {MOST_SHAPES:,} things in one piece of scenery")


def element(tag: str, **attributes: object) -> Markup:
    """`fill_opacity` is written `fill-opacity`, and `class_` is `class`. Blanks are left out."""
    named = {key.rstrip("_").replace("_", "-"): value for key, value in attributes.items()}
    given = (
        f'{key}="{escape(named[key])}" ' for key in sorted(named) if named[key] not in (None, "")
    )
    return Markup(f"<{tag} {''.join(given)}/>")


def path(d: str, **attributes: object) -> Markup:
    return element("path", d=d, **attributes)


def group(transform: str, parts: Iterable[Markup]) -> Markup:
    return Markup(f'<g transform="{escape(transform)}">{"".join(parts)}</g>')
