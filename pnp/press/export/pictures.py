"""A picture file for each side of each piece."""

import io
from collections.abc import Iterable, Iterator
from functools import lru_cache

from lxml import etree
from PIL import Image, ImageDraw, ImageOps
from PIL.PngImagePlugin import PngInfo

from pnp.content import Box, Component, Diagnostic, Fault, limits
from pnp.content.outline import Outline
from pnp.drawing import svg
from pnp.drawing.parts import Drawing
from pnp.press.export.artwork import Artwork, File
from pnp.press.export.shops import DPI, Shop
from pnp.press.painter import Painter, pixels
from pnp.render import standalone
from pnp.typesetting.fonts import Fonts

_SMOOTHING = 4  # an outline is drawn this many times too large, then reduced


def svg_files(pieces: Iterable[Artwork], fonts: Fonts, bleed: float) -> Iterator[File]:
    for piece in pieces:
        for side, drawing in piece.sides.items():
            text = standalone(drawing, fonts, bleed)
            if piece.component.shape != "rect":
                text = _clipped(text, piece.component.outline, bleed)
            yield File(f"{piece.stem}-{side}.svg", text.encode())


def png_files(
    pieces: Iterable[Artwork], painter: Painter, dpi: int, bleed: float, shop: Shop | None = None
) -> Iterator[File]:
    @lru_cache(4)  # a deck's backs are mostly one drawing
    def encoded(drawing: Drawing, component: Component, side: str) -> bytes:
        if shop and (size := shop.pixels(component)):
            return png(_for_shop(painter, drawing, size, side), dpi)
        size = dots(drawing.width + 2 * bleed, dpi), dots(drawing.height + 2 * bleed, dpi)
        picture = photograph(painter, drawing, size, bleed)
        return png(cut_out(picture, component.outline, bleed), dpi)

    for piece in pieces:
        for side, drawing in piece.sides.items():
            yield File(f"{piece.stem}-{side}.png", encoded(drawing, piece.component, side))


def _for_shop(painter: Painter, card: Drawing, size: tuple[int, int], side: str) -> Image.Image:
    """Draw a card at its true size in the middle of the shop's upright picture."""
    landscape = card.width > card.height
    size = (size[1], size[0]) if landscape else size
    width, height = (each * 25.4 / DPI for each in size)
    box = Box((card.width - width) / 2, (card.height - height) / 2, width, height)
    picture = pixels(painter, card, box, *size)
    # The back turns the other way, as on a sheet.
    return picture.rotate(-90 if side == "front" else 90, expand=True) if landscape else picture


def cut_out(picture: Image.Image, outline: Outline, bleed: float = 0.0) -> Image.Image:
    """A picture of a piece and its bleed, clear beyond them. A rectangle is left as it is."""
    if outline.shape == "rect":
        return picture
    times = _SMOOTHING if max(picture.size) < 2000 else 1
    mask = Image.new("L", (times * picture.width, times * picture.height))
    across = mask.width / (outline.width + 2 * bleed)
    down = mask.height / (outline.height + 2 * bleed)
    # Pillow counts from the middles of pixels.
    points = [
        ((x + bleed) * across - 0.5, (y + bleed) * down - 0.5) for x, y in outline.points(bleed)
    ]
    ImageDraw.Draw(mask).polygon(points, fill=255)
    return Image.merge("RGBA", (*picture.convert("RGB").split(), mask.reduce(times)))


def _clipped(text: str, outline: Outline, bleed: float) -> str:
    root = etree.fromstring(text, etree.XMLParser(huge_tree=True))
    piece = etree.Element(f"{{{svg.SVG}}}g", {"clip-path": "url(#pnp-outline)"})
    piece.extend(list(root))
    clip = etree.SubElement(root, f"{{{svg.SVG}}}clipPath", id="pnp-outline")
    points = " ".join(f"{x:.3f},{y:.3f}" for x, y in outline.points(bleed))
    etree.SubElement(clip, f"{{{svg.SVG}}}polygon", points=points)
    root.append(piece)
    return svg.serialise(root)


def dots(millimetres: float, dpi: float) -> int:
    return max(1, round(millimetres * dpi / 25.4))


def photograph(
    painter: Painter, drawing: Drawing, size: tuple[int, int], bleed: float = 0.0
) -> Image.Image:
    box = Box(-bleed, -bleed, drawing.width + 2 * bleed, drawing.height + 2 * bleed)
    return pixels(painter, drawing, box, *size)


def thumbnail(painter: Painter, drawing: Drawing, side: int) -> Image.Image:
    """The whole drawing in a white square of that many pixels."""
    dpi = 25.4 * side / max(drawing.width, drawing.height)
    size = dots(drawing.width, dpi), dots(drawing.height, dpi)
    return ImageOps.pad(photograph(painter, drawing, size), (side, side), color="white")


def require_room(piece: Artwork, dpi: int, bleed: float) -> None:
    component = piece.component
    width, height = (dots(side + 2 * bleed, dpi) for side in component.size)
    if width * height > limits.PIXELS:
        message = (
            f"At {dpi} dpi '{component.id}' would be {width} × {height} pixels, "
            f"more than {limits.PIXELS // 10**6} megapixels."
        )
        most = int(0.999 * dpi * (limits.PIXELS / (width * height)) ** 0.5)
        hint = f"Give --dpi {most} or less, or leave it out with --only."
        raise Fault(Diagnostic("limit", component.spec.source_of("size"), message, hint))


def png(picture: Image.Image, dpi: int | None = None) -> bytes:
    info, buffer = PngInfo(), io.BytesIO()
    info.add(b"sRGB", b"\0")
    picture.save(buffer, "PNG", dpi=dpi and (dpi, dpi), compress_level=4, pnginfo=info)
    return buffer.getvalue()
