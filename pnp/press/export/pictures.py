"""A picture file for each side of each piece."""

import io
from collections.abc import Iterable, Iterator
from functools import lru_cache

from PIL import Image

from pnp.content import Box, Diagnostic, Fault, limits
from pnp.drawing.parts import Drawing
from pnp.press.export.artwork import Artwork, File
from pnp.press.export.shops import Shop
from pnp.press.painter import Painter, pixels
from pnp.render import standalone
from pnp.typesetting.fonts import Fonts


def svg_files(pieces: Iterable[Artwork], fonts: Fonts, bleed: float) -> Iterator[File]:
    for piece in pieces:
        for side, drawing in piece.sides.items():
            yield File(f"{piece.stem}-{side}.svg", standalone(drawing, fonts, bleed).encode())


def png_files(
    pieces: Iterable[Artwork], painter: Painter, dpi: int, bleed: float, shop: Shop | None = None
) -> Iterator[File]:
    @lru_cache(4)  # a deck's backs are mostly one drawing
    def encoded(drawing: Drawing, size: tuple[int, int], turn: Image.Transpose | None) -> bytes:
        picture = photograph(painter, drawing, size, bleed)
        return png(picture.transpose(turn) if turn else picture, dpi)

    for piece in pieces:
        width, height = piece.component.size
        size = dots(width + 2 * bleed, dpi), dots(height + 2 * bleed, dpi)
        turns = {}
        if shop:
            size = shop.pixels(piece.component) or size
            if width > height:  # shops print upright; the back turns the other way, as on a sheet
                size = size[1], size[0]
                turns = {"front": Image.Transpose.ROTATE_270, "back": Image.Transpose.ROTATE_90}
        for side, drawing in piece.sides.items():
            yield File(f"{piece.stem}-{side}.png", encoded(drawing, size, turns.get(side)))


def dots(millimetres: float, dpi: float) -> int:
    return max(1, round(millimetres * dpi / 25.4))


def photograph(
    painter: Painter, drawing: Drawing, size: tuple[int, int], bleed: float = 0.0
) -> Image.Image:
    box = Box(-bleed, -bleed, drawing.width + 2 * bleed, drawing.height + 2 * bleed)
    return pixels(painter, drawing, box, *size)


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
    picture.save(buffer := io.BytesIO(), "PNG", dpi=dpi and (dpi, dpi), compress_level=4)
    return buffer.getvalue()
