"""What `render` hands to the press and the preview."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2b

from pnp.content import Box, Diagnostic, Source
from pnp.drawing.bitmaps import Bitmap

__all__ = ["BLEED_CLASS", "Bitmap", "Drawing", "Part", "digest", "place", "within"]

BLEED_CLASS = "pnp-bleed"  # of a group that only fills the bleed, so that its text is not checked


def digest(data: bytes) -> str:
    """A name for `data` that is also a valid XML id and PDF name."""
    return "p" + blake2b(data, digest_size=10).hexdigest()


@dataclass(frozen=True, eq=False)
class Drawing:
    """One well-formed `<svg>` with the viewBox `0 0 width height`, which links to no file.

    Shared art is not repeated in it. `<use href="#KEY" transform="…"/>` stands for `parts[KEY]`,
    drawn from the origin in its own units and clipped to its own width and height.
    """

    svg: str
    width: float
    height: float
    source: Source  # the template or picture
    parts: Mapping[str, "Drawing | Bitmap"] = field(default_factory=dict)
    notes: tuple[Diagnostic, ...] = ()
    trace: Callable[[str, int], Source] | None = None  # from the SVG and a line to a template's

    def source_of(self, line: int | None) -> Source:
        """The line of the template or picture that wrote `line` of `svg`."""
        if line and self.trace:
            return self.trace(self.svg, line)
        return Source(self.source.file, line or self.source.line)

    @cached_property
    def key(self) -> str:
        return digest(self.svg.encode())


Part = Drawing | Bitmap


def within(part: Part) -> list[Part]:
    """A part, then all that it uses at any remove, each once."""
    found = {part.key: part}

    def collect(outer: Part) -> None:
        for key, inner in outer.parts.items() if isinstance(outer, Drawing) else ():
            if key not in found:
                found[key] = inner
                collect(inner)

    collect(part)
    return list(found.values())


def place(part: Part, box: Box) -> str:
    """SVG that shows `part` as large as fits in the middle of `box`."""
    scale = min(box.width / part.width, box.height / part.height)
    x = box.x + (box.width - part.width * scale) / 2
    y = box.y + (box.height - part.height * scale) / 2
    transform = f"translate({x:.3f} {y:.3f}) scale({scale:.6g})"
    return f'<use href="#{part.key}" transform="{transform}"/>'
