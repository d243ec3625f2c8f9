"""A document's bitmaps, each stored once with the pixels that its largest use needs."""

import struct
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import IO

from pnp.drawing.bitmaps import Bitmap, opened
from pnp.drawing.resampling import Quality, rendition
from pnp.press.painter.objects import concat
from pnp.press.painter.plate import Needs
from pnp.press.painter.writing import Body, ObjectCanvas
from pnp.workers import in_threads

_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB"}
_UNUSED: Body = "", None


class Bitmaps:
    """Reserves three PDF objects for each bitmap (form, colours, alpha), and fills them last."""

    def __init__(self, canvas: ObjectCanvas) -> None:
        self.needs = Needs()
        self._canvas = canvas
        self._forms: dict[str, tuple[Bitmap, int]] = {}
        self._bodies: Iterator[Body] = iter(())

    def number(self, bitmap: Bitmap) -> int:
        """The object number of the form that shows a bitmap."""
        if bitmap.key not in self._forms:
            form, _, _ = (self._canvas.add_object(lambda: next(self._bodies)) for _ in range(3))
            self._forms[bitmap.key] = bitmap, form
        return self._forms[bitmap.key][1]

    @contextmanager
    def writing(self, file: IO[bytes], quality: Quality, jobs: int | None) -> Iterator[None]:
        def bodies() -> Iterator[Body]:
            for three in made:
                self._canvas.flush(file)
                yield from three

        forms = self._forms.values()
        with closing(in_threads(lambda each: self._objects(*each, quality), forms, jobs)) as made:
            self._bodies = bodies()
            yield

    def _objects(self, bitmap: Bitmap, number: int, quality: Quality) -> list[Body]:
        form = f"/Type/XObject/Subtype/Form/BBox[-1 -1 {bitmap.width + 1} {bitmap.height + 1}]"
        if bitmap.key not in self.needs:  # none of it shows
            return [(f"{form}/Resources<<>>", b""), _UNUSED, _UNUSED]
        stored = rendition(bitmap, self.needs[bitmap.key], quality)
        (entries, colours), *alpha = map(_image, stored.layers())
        left, top, right, bottom = stored.crop
        code = f"{concat((right - left, 0, 0, top - bottom, left, bottom))}/Image Do"
        return [
            (f"{form}/Resources<</XObject<</Image {number + 1} 0 R>>>>", code.encode()),
            (f"{entries}/SMask {number + 2} 0 R" if alpha else entries, colours),
            alpha[0] if alpha else _UNUSED,
        ]


def _image(file: bytes) -> tuple[str, bytes]:
    """A JPEG or PNG as a PDF image. Neither is decoded, as PDF reads their compression."""
    picture = opened(file)
    entries = (
        f"/Type/XObject/Subtype/Image/Width {picture.width}/Height {picture.height}"
        f"/ColorSpace{_SPACES[picture.mode]}/BitsPerComponent 8/Interpolate true"
    )
    if picture.format != "PNG":
        return f"{entries}/Filter/DCTDecode", file
    layout = f"/Predictor 15/Colors {len(picture.mode)}/Columns {picture.width}"
    return f"{entries}/Filter/FlateDecode/DecodeParms<<{layout}>>", b"".join(_pixel_chunks(file))


def _pixel_chunks(png: bytes) -> Iterator[bytes]:
    at = 8
    while at + 8 <= len(png):
        size, kind = struct.unpack_from(">I4s", png, at)
        if kind == b"IDAT":
            yield png[at + 8 : at + 8 + size]
        at += size + 12
