"""Bitmaps made from others: line art for low ink, and a finished picture's bleed."""

import io
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
from PIL import Image, ImageFilter

from pnp import cache
from pnp.drawing.bitmaps import Bitmap, decoding, read_bitmap
from pnp.drawing.resampling import Rendition

Pixels = tuple[int, int]

_LINE = 2  # pixels across a line of line art
_BLUR = 1.8 * _LINE
# How many levels darker than its surroundings a pixel is when it starts to print, and when black.
_FAINT, _BLACK = 9, 30
_OVERLAP = 2  # pixels by which a bleed runs under its picture, so that no seam shows


def line_art(bitmap: Bitmap, line: float) -> Bitmap:
    """The picture's edges in black on white, with lines about `line` of its pixels wide."""
    scale = min(_LINE / line, 1)
    size = max(round(bitmap.width * scale), 1), max(round(bitmap.height * scale), 1)
    return _retouched(bitmap, size, _edges)


def surround(bitmap: Bitmap, size: Pixels, margin: Pixels) -> Bitmap:
    """What to lay under a picture of `size`, for its edges to run on by `margin` on each side."""
    return _retouched(bitmap, size, _surround, margin)


def _retouched(
    bitmap: Bitmap, size: Pixels, edit: Callable[..., Image.Image], *how: object
) -> Bitmap:
    recipe = f"{edit.__name__} {bitmap.digest} {size} {how}"
    load = partial(_png, recipe, bitmap, size, edit, *how)
    made = read_bitmap(load(), bitmap.source, load)
    return replace(made, rasterised=True, line_art=True, recipe=recipe)


def _png(
    recipe: str, bitmap: Bitmap, size: Pixels, edit: Callable[..., Image.Image], *how: object
) -> bytes:
    def make() -> list[bytes]:
        with decoding(bitmap.source):
            picture = Rendition(bitmap, (0, 0, bitmap.width, bitmap.height), size).pixels()
            edit(picture.resize(size), *how).save(file := io.BytesIO(), "PNG", compress_level=4)
        return [file.getvalue()]

    return cache.remember(recipe, make)[0]


def _edges(picture: Image.Image) -> Image.Image:
    """Ink wherever a channel is darker than its surroundings, so lettering stays legible."""
    flat = Image.new("RGB", picture.size, "white")
    flat.paste(picture, mask=picture.getchannel("A") if picture.mode == "RGBA" else None)
    near, far = (
        np.asarray(flat.filter(ImageFilter.GaussianBlur(radius)), np.int16)
        for radius in (_LINE / 3, _BLUR)
    )
    darker = (far - near).max(axis=2)
    lines = Image.fromarray(np.interp(darker, (_FAINT, _BLACK), (255, 0)).astype(np.uint8))
    if picture.mode == "RGBA":  # grown, to keep the line along a cut-out's edge
        lines.putalpha(picture.getchannel("A").filter(ImageFilter.MaxFilter(3)))
    return lines


def _surround(picture: Image.Image, margin: Pixels) -> Image.Image:
    pixels = np.asarray(picture)
    covered = np.ones(pixels.shape[:2], bool)
    if picture.mode == "RGBA":
        pixels, covered = _with_corners(pixels)
    padding = [(margin[1], margin[1]), (margin[0], margin[0])]
    pixels = np.pad(pixels, [*padding, (0, 0)], mode="edge")
    hidden = Image.fromarray(np.pad(covered, padding).astype(np.uint8))
    hidden = hidden.filter(ImageFilter.MinFilter(2 * _OVERLAP + 1))
    pixels[np.asarray(hidden, bool)] = (255, 255, 255, 0)[: pixels.shape[2]]
    return Image.fromarray(pixels)


def _with_corners(pixels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """RGBA pixels with any clear corners filled from the side, and where they were not."""
    height, width, _ = pixels.shape
    solid = pixels[..., 3] > 240
    if not solid[[0, -1, height // 2, height // 2], [width // 2, width // 2, 0, -1]].all():
        return pixels, np.ones_like(solid)  # it is a cut-out, not a card with round corners
    first, last = solid.argmax(axis=1), width - 1 - solid[:, ::-1].argmax(axis=1)
    columns = np.clip(np.arange(width), first[:, None], last[:, None])
    return np.take_along_axis(pixels, columns[..., None], axis=1), columns == np.arange(width)
