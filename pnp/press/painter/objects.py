"""PDF objects that belong to no document yet, each named after its content."""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from pnp.drawing.parts import Bitmap, digest
from pnp.press.painter.bounds import Bounds, box_of, grown
from pnp.press.painter.fonts import TextRun
from pnp.press.painter.values import operands

GAP = "\0"  # where a document fills in a link
# In browsers black stays black under a dodge of full white, and white stays white under a burn of
# full black. In most PDF viewers they do not, so such a layer is tinted by one level in 255.
_NEVER_FULL = {"ColorDodge": "0", "ColorBurn": "1"}


@dataclass(slots=True, eq=False)
class Resource:
    kind: Literal["XObject", "ExtGState", "Shading", "Pattern"]
    entries: str  # the inside of its dictionary, with a gap for each of `links`
    links: tuple["Resource", ...] = ()
    stream: bytes | None = None  # encoded already
    runs: tuple[TextRun, ...] = ()  # whose glyphs the document must embed
    bitmap: Bitmap | None = None  # it shows this, with as many pixels as each document needs
    name: str = field(init=False)

    def __post_init__(self) -> None:
        parts = [self.entries, *(link.name for link in self.links)]
        self.name = digest(GAP.join(parts).encode() + (self.stream or b""))


# A content stream in the making. A resource stands for its name.
Code = list[str | TextRun | Resource]


def length(code: Code) -> int:
    return sum(len(each) for each in code if isinstance(each, str))


def form(code: Code, bounds: Bounds, group: str = "") -> Resource:
    """Wrap code in a form. `group` makes it a transparency group, with those entries."""
    text: list[str] = []
    runs: list[TextRun] = []
    used: dict[str, dict[str, Resource]] = {}
    for each in code:
        if isinstance(each, str):
            text.append(each)
        elif isinstance(each, TextRun):
            text.append(each.code)
            runs.append(each)
        else:
            text.append(f"/{each.name}")
            used.setdefault(each.kind, {})[each.name] = each

    # The box also clips, and must not shave the smoothing off an edge.
    box = grown(bounds, max(bounds[2] - bounds[0], bounds[3] - bounds[1]) / 4 + 0.01)
    entries = f"/Type/XObject/Subtype/Form/Filter/FlateDecode/BBox[{operands(box)}]"
    entries += f"/Group<</S/Transparency{group}>>" if group else ""
    entries += "/Resources<<" + ("/Font 1 0 R" if runs else "")  # reportlab's first object
    for kind, named in used.items():
        entries += f"/{kind}<<{''.join(f'/{name} {GAP}' for name in named)}>>"
    links = tuple(each for named in used.values() for each in named.values())
    return Resource("XObject", entries + ">>", links, _deflate("".join(text).encode()), tuple(runs))


def _deflate(stream: bytes) -> bytes:
    if len(stream) > 4096:
        return zlib.compress(stream, 4)
    packer = zlib.compressobj(3, wbits=12, memLevel=4)  # the full tables are slow to set up
    return packer.compress(stream) + packer.flush()


def grouped(code: Code, bounds: Bounds) -> Code:
    """The same ink as one layer, to be faded, blended or masked as a whole."""
    return [form(code, bounds, group="/I true"), " Do "]


def translucency(alpha: float, blend: str = "Normal") -> Resource:
    return Resource("ExtGState", f"/ca {alpha:.4f}/CA {alpha:.4f}/BM/{blend}")


def blended(code: Code, bounds: Bounds, alpha: float, blend: str) -> Code:
    """The same ink as one layer, faded by `alpha` and blended with what lies under it."""
    if tint := _NEVER_FULL.get(blend):
        cover = f"{tint} g {operands(box_of(bounds))} re f Q\n"
        code = ["q ", *code, "Q q ", translucency(0.005), " gs ", cover]
    return [translucency(alpha, blend), " gs ", *grouped(code, bounds)]


def is_translucent(code: Iterable[object]) -> bool:
    """Whether any of it is faded, blended or masked."""
    resources = (each for each in code if isinstance(each, Resource))
    return any(each.kind == "ExtGState" or is_translucent(each.links) for each in resources)


def soft_mask(code: Code, bounds: Bounds) -> Resource:
    """A graphics state that lets ink through as far as `code` paints white."""
    mask = form(code, bounds, group="/CS/DeviceRGB")
    return Resource("ExtGState", f"/SMask<</S/Luminosity/G {GAP}>>", (mask,))


def concat(matrix: Sequence[float]) -> str:
    return f"{operands(matrix)} cm "


def clip_to(box: Sequence[float]) -> str:
    return f"{operands(box)} re W n "
