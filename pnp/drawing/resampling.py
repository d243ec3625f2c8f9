"""A bitmap as it is stored in a PDF or an SVG: cropped, reduced, in sRGB and compressed."""

import io
import math
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter, ImageOps

from pnp import cache
from pnp.drawing import profiles
from pnp.drawing.bitmaps import Bitmap, decoding, eight_bits, opened

DPI = 300
_SPARE = 1.5  # how many times the wanted resolution a picture may keep
_NEAR = 1.01  # sizes within this factor are as good as the same
_BLOCK = 16  # crops follow a JPEG's blocks, and so fall on whole pixels at its smaller scales
_FLAT = 0.5  # the share of line art, at least, that is the same as the pixel beside it
_BUSY = 0.5  # bytes a pixel; so much grain hides that colour has half the resolution
_PLAIN_PNG = b"\x08\0\0\0\0", b"\x08\x02\0\0\0"  # 8 bits of grey or RGB, not interlaced

Edges = tuple[int, int, int, int]  # left, top, right, bottom


class Quality(NamedTuple):
    dpi: float = DPI  # 0 keeps every pixel
    lossless: bool = False  # nothing becomes a JPEG that was not one


class Need(NamedTuple):
    """How much of a bitmap is wanted, in its own pixels."""

    shown: tuple[float, float, float, float]
    dpi: tuple[float, float]  # across and down, where it is largest

    def join(self, other: "Need") -> "Need":
        lefts, tops, rights, bottoms = zip(self.shown, other.shown, strict=True)
        dpi = min(self.dpi[0], other.dpi[0]), min(self.dpi[1], other.dpi[1])
        return Need((min(lefts), min(tops), max(rights), max(bottoms)), dpi)


class Rendition(NamedTuple):
    """The part of a bitmap in `crop`, with `size` pixels."""

    bitmap: Bitmap
    crop: Edges
    size: tuple[int, int]
    lossless: bool = True

    @property
    def is_whole(self) -> bool:
        return self.size == self.crop[2:] == (self.bitmap.width, self.bitmap.height)

    def layers(self) -> Sequence[bytes]:
        """Its colours as a JPEG or a plain PNG, then its alpha as a PNG if it has any."""
        return self._original(with_alpha=False) or cache.remember(
            self._recipe("layers"), self._layers
        )

    def file(self) -> bytes:
        """One JPEG or PNG, which any reader shows alike."""
        made = self._original(with_alpha=True) or cache.remember(self._recipe("file"), self._file)
        return made[0]

    def pixels(self) -> Image.Image:
        """In RGB, or in RGBA if any of it is clear."""
        colours, alpha, _ = self._decode()
        picture = colours.convert("RGB")
        if alpha:
            picture.putalpha(alpha)
        return picture

    def _recipe(self, kind: str) -> str:
        return f"{kind} {self.bitmap.digest} {self.bitmap.line_art} {self[1:]}"

    def _original(self, with_alpha: bool) -> list[bytes] | None:
        """The file itself, if it will do. A photograph as a PNG is ten times too large."""
        bitmap = self.bitmap
        if not (self.is_whole and bitmap.plain and bitmap.srgb) or bitmap.format == "WEBP":
            return None
        if bitmap.format == "JPEG":
            return [bitmap.read()]
        if bitmap.has_alpha and not with_alpha:
            return None
        data = bitmap.read()
        small = self.lossless or len(data) < bitmap.width * bitmap.height / 2
        return [data] if small and (with_alpha or data[24:29] in _PLAIN_PNG) else None

    def _layers(self) -> list[bytes]:
        with decoding(self.bitmap.source):
            colours, alpha, few = self._decode()
            return [self._compress(colours, alpha, few), *([_png(alpha)] if alpha else [])]

    def _file(self) -> list[bytes]:
        with decoding(self.bitmap.source):
            colours, alpha, few = self._decode()
            if not alpha:
                return [self._compress(colours, alpha, few)]
            colours.putalpha(alpha)
            return [_png(colours, effort=1)]

    def _decode(self) -> tuple[Image.Image, Image.Image | None, bool]:
        """Its colours, its alpha, and whether the original is line art or has few colours."""
        bitmap, (left, top, right, bottom), size = self.bitmap, self.crop, self.size
        image = opened(bitmap.read())
        profile, space = image.info.get("icc_profile"), profiles.space(image)

        # A JPEG decodes several times faster at a half, a quarter or an eighth of its size.
        share, full = max(size[0] / (right - left), size[1] / (bottom - top)) / _NEAR, image.width
        draft = image.draft(None, (math.ceil(full * share), math.ceil(image.height * share)))
        step = full / draft[1][2] if draft else 1
        ImageOps.exif_transpose(image, in_place=True)
        crop = (math.ceil(round(edge / step, 6)) for edge in self.crop)
        if (box := (*crop,)) != (0, 0, *image.size):
            image = image.crop(box)  # type: ignore[arg-type]

        mode = f"{space}A" if bitmap.has_alpha else space
        if image.mode != mode:
            image = eight_bits(image).convert(mode)
        few = bitmap.line_art or (bitmap.format != "JPEG" and image.getcolors() is not None)
        if mode == "CMYK":
            image, profile = profiles.to_srgb(image, profile), None
        if image.width > _NEAR * size[0] or image.height > _NEAR * size[1]:
            image = _reduced(image, size)
        alpha = None
        if bitmap.has_alpha:
            alpha = image.getchannel("A")
            alpha = None if alpha.getextrema() == (255, 255) else alpha
            image = _spread(image, alpha, space) if alpha else image.convert(space)
        return profiles.to_srgb(image, profile), alpha, few

    def _compress(self, colours: Image.Image, alpha: Image.Image | None, few: bool) -> bytes:
        if self.bitmap.format != "JPEG" and (self.lossless or few or _is_flat(colours, alpha)):
            return _png(colours)
        if self.lossless:
            return _jpeg(colours, 95, "4:4:4")
        file = _jpeg(colours, 90, "4:4:4")
        busy = len(file) > _BUSY * colours.width * colours.height + 4096
        return _jpeg(colours, 90, "4:2:0") if busy else file


def rendition(bitmap: Bitmap, need: Need | None, quality: Quality) -> Rendition:
    whole = 0, 0, bitmap.width, bitmap.height
    if not (need and quality.dpi):
        return Rendition(bitmap, whole, whole[2:])
    across, down = (
        quality.dpi / dpi if dpi > _SPARE * quality.dpi + 0.01 else 1 for dpi in need.dpi
    )
    # A margin, for the pixels that a viewer blends at the edge.
    left, right = _span(need.shown[0], need.shown[2], 2 / across, bitmap.width)
    top, bottom = _span(need.shown[1], need.shown[3], 2 / down, bitmap.height)
    width, height = right - left, bottom - top
    most_shows = 2 * width * height > bitmap.width * bitmap.height
    if across == down == 1 and most_shows and not bitmap.has_alpha:
        return Rendition(bitmap, whole, whole[2:], quality.lossless)  # so it may be copied
    size = max(1, round(width * across)), max(1, round(height * down))
    return Rendition(bitmap, (left, top, right, bottom), size, quality.lossless)


def _span(start: float, end: float, margin: float, whole: int) -> tuple[int, int]:
    first, last = math.floor((start - margin) / _BLOCK), math.ceil((end + margin) / _BLOCK)
    return max(first * _BLOCK, 0), min(last * _BLOCK, whole)


def _reduced(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    # Lanczos is the sharper, but would draw a pale line along the edge of a cut-out.
    how = Image.Resampling.HAMMING if "A" in image.mode else Image.Resampling.LANCZOS
    return image.resize(size, how, reducing_gap=2)


def _spread(image: Image.Image, alpha: Image.Image, space: str) -> Image.Image:
    """The colours, run on under what is clear, or JPEG and viewers would give them a dark rim."""
    weighted = image.convert(f"{space}a").reduce(8).filter(ImageFilter.BoxBlur(1))
    nearby = (
        weighted.convert(image.mode).convert(space).resize(image.size, Image.Resampling.NEAREST)
    )
    nearby.paste(image, mask=alpha.point([0, *[255] * 255], "1"))
    return nearby


def _is_flat(colours: Image.Image, alpha: Image.Image | None) -> bool:
    """Whether most of what shows is flat colour, beside which JPEG's ripples would be seen."""
    rows = colours.width, min(colours.height, 64)
    sample = colours.resize(rows, Image.Resampling.NEAREST)
    steps = ImageChops.difference(sample, ImageChops.offset(sample, 1, 0))
    changed = steps.point([0, *[255] * 255] * len(steps.mode)).convert("L")
    counts = changed.histogram(alpha and alpha.resize(rows, Image.Resampling.NEAREST))
    return counts[0] >= _FLAT * sum(counts)


def _jpeg(image: Image.Image, quality: int, subsampling: str) -> bytes:
    image.save(file := io.BytesIO(), "JPEG", quality=quality, subsampling=subsampling, comment=b"")
    return file.getvalue()


def _png(image: Image.Image, effort: int = 4) -> bytes:
    image.save(
        file := io.BytesIO(), "PNG", compress_level=effort, icc_profile=None, transparency=None
    )
    return file.getvalue()
