"""The faces of a piece: each thing that a template draws for it."""

from typing import Any, Literal, NamedTuple

from pnp.content.model import Component, Item, Size
from pnp.content.outline import Outline

PANELS = "front", "back", "left", "right", "top", "bottom"  # of a box, seen from its front


class Face(NamedTuple):
    component: Component
    item: Item
    side: Literal["front", "back"] = "front"  # which template draws it
    number: int | None = None  # which of a die's faces, or of a box's panels

    @property
    def name(self) -> str:
        """`front`, `back`, a box's panel such as `left`, or a die's `face-1`."""
        if self.number is None:
            return self.side
        return PANELS[self.number] if self.component.kind == "box" else f"face-{self.number + 1}"

    @property
    def value(self) -> Any:
        """Its template's `face`. None if the piece has only a front and a back."""
        if self.component.kind == "box":
            return PANELS[self.number or 0]
        return self.item.fields["faces"][self.number or 0] if self.component.kind == "die" else None

    @property
    def size(self) -> Size:
        size, depth = self.component.size, self.component.depth
        if self.name in ("left", "right"):
            return Size(depth, size.height)
        return Size(size.width, depth) if self.name in ("top", "bottom") else size

    @property
    def outline(self) -> Outline:
        return Outline(self.component.shape, *self.size)


def faces(component: Component, item: Item) -> list[Face]:
    """Every face of one piece."""
    if component.kind in ("die", "box"):
        return [Face(component, item, "front", number) for number in range(6)]
    front = Face(component, item)
    return [front, Face(component, item, "back")] if component.back else [front]
