"""Pictures as PDF images. JPEG, and PNG where it can be, go in byte for byte."""

import io
import struct
import warnings
from collections.abc import Iterator

from PIL import Image

from pnp.drawing.parts import Bitmap
from pnp.press.painter.objects import GAP, Resource

_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB"}
_PLAIN_PNG = b"\x08\0\0\0\0", b"\x08\x02\0\0\0"  # 8 bits of grey or RGB, not interlaced


def store(bitmap: Bitmap) -> Resource:
    with warnings.catch_warnings(action="ignore"):  # its size was checked when it was read
        picture = Image.open(io.BytesIO(bitmap.data))
    if bitmap.media_type == "image/jpeg":
        return Resource("XObject", _header(picture) + "/Filter/DCTDecode", stream=bitmap.data)
    if bitmap.data[24:29] in _PLAIN_PNG:
        return _deflated(picture, png=bitmap.data)
    return lossless(picture)


def lossless(picture: Image.Image) -> Resource:
    mask = None
    if picture.mode == "RGBA" and (alpha := picture.getchannel("A")).getextrema() != (255, 255):
        mask = _deflated(alpha)
    return _deflated(picture.convert("L" if picture.mode == "L" else "RGB"), mask)


def _header(picture: Image.Image) -> str:
    return (
        f"/Type/XObject/Subtype/Image/Width {picture.width}/Height {picture.height}"
        f"/ColorSpace{_SPACES[picture.mode]}/BitsPerComponent 8/Interpolate true"
    )


def _deflated(picture: Image.Image, mask: Resource | None = None, png: bytes = b"") -> Resource:
    """PDF reads PNG's own compression, which packs pictures far better than plain Flate."""
    if not png:
        picture.save(buffer := io.BytesIO(), "PNG", compress_level=4)
        png = buffer.getvalue()
    layout = f"/Predictor 15/Colors {len(picture.mode)}/Columns {picture.width}"
    entries = f"{_header(picture)}/Filter/FlateDecode/DecodeParms<<{layout}>>"
    entries += f"/SMask {GAP}" if mask else ""
    return Resource("XObject", entries, (mask,) if mask else (), b"".join(_pixel_chunks(png)))


def _pixel_chunks(png: bytes) -> Iterator[bytes]:
    at = 8
    while at + 8 <= len(png):
        size, kind = struct.unpack_from(">I4s", png, at)
        if kind == b"IDAT":
            yield png[at + 8 : at + 8 + size]
        at += size + 12
