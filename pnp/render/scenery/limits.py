"""How much one piece of scenery may draw."""

from pnp.render.templates.meters import LimitError

MOST_SHAPES = 10_000  # about as many trees as fit in a template


def check_count(shapes: float) -> None:
    if shapes > MOST_SHAPES:
        raise LimitError(f"asks for more than {MOST_SHAPES:,} things in one piece of scenery")
