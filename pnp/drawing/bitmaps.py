"""PNG, JPEG and WebP files: known by their headers, and read again when their pixels are wanted."""

import io
import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from hashlib import sha256

from PIL import Image

from pnp.content import Diagnostic, Fault, Source, limits
from pnp.drawing import profiles

SUFFIXES = ".png", ".jpg", ".jpeg", ".webp"
_ORIENTATION = 0x0112  # the EXIF tag
_LATE_EXIF = re.compile(rb"eXIf|type exif|adobe\.xmp")
# Any mark that has no place in or between a JPEG's scans. The first should be that of its end.
_JPEG_MARK = re.compile(rb"\xff[^\x00\xc4\xd0-\xd7\xda\xdb\xdd\xff]")

# Our own limit is lower than the one at which Pillow refuses, and higher than its warning.
warnings.simplefilter("ignore", Image.DecompressionBombWarning)
warnings.filterwarnings("ignore", module=r"PIL\.(Tiff|Jpeg)ImagePlugin")  # odd EXIF data


@dataclass(frozen=True, eq=False)
class Bitmap:
    """A reference to a picture, whose units are its pixels when it stands upright."""

    digest: str  # SHA-256, of the file
    load: Callable[[], bytes]
    source: Source
    width: int
    height: int
    format: str  # PNG, JPEG or WEBP
    orientation: int = 1  # as in EXIF
    has_alpha: bool = False
    plain: bool = True  # upright, and 8 bits of grey, RGB or RGBA
    srgb: bool = True
    rasterised: bool = False  # made by us, at the resolution that it needs
    recipe: str = ""  # how it was made from another; unlike its digest, the same with any Pillow
    line_art: bool = False  # known to be, without a look at its pixels
    notes: tuple[Diagnostic, ...] = ()

    @property
    def key(self) -> str:
        return f"p{self.digest[:20]}"

    def read(self) -> bytes:
        data = self.load()
        if sha256(data).hexdigest() != self.digest:
            message, hint = "This picture changed while it was being read.", "Try again."
            raise Fault(Diagnostic("cannot-read", self.source, message, hint))
        return data


def read_bitmap(data: bytes, source: Source, load: Callable[[], bytes] | None = None) -> Bitmap:
    """Read a picture's header. Unless `load` can give `data` again, the bitmap keeps it."""
    with decoding(source):
        image = opened(data)
        if image.width * image.height > limits.PIXELS:
            raise Image.DecompressionBombError
        if _is_whole(data):
            exif = Image.Image.getexif(image)  # a PNG's own method would decode it
        else:
            image.load()
            exif = image.getexif()
        orientation = exif.get(_ORIENTATION, 1)
    width, height = reversed(image.size) if orientation in (5, 6, 7, 8) else image.size
    usual = image.mode in ("RGB", "RGBA", "L") and "transparency" not in image.info
    return Bitmap(
        sha256(data).hexdigest(),
        load or partial(bytes, data),
        source,
        width,
        height,
        "JPEG" if image.format == "MPO" else str(image.format),
        orientation,
        has_alpha=image.has_transparency_data,
        plain=usual and orientation == 1,
        srgb=profiles.is_srgb(image),
        notes=tuple(profiles.doubts(image, source)),
    )


def _is_whole(data: bytes) -> bool:
    """Whether a file can be seen, without decoding it, to be complete and told by its header."""
    file = io.BytesIO(data)
    image = Image.open(file)
    if image.format == "PNG":
        try:
            image.verify()  # every chunk's checksum
        except (OSError, SyntaxError):
            return False
        last = data.rfind(b"IDAT")
        return not _LATE_EXIF.search(data, last + int.from_bytes(data[last - 4 : last]))
    if image.format == "WEBP":  # it is checked as it is opened
        return True
    mark = _JPEG_MARK.search(data, file.tell())
    return mark is not None and mark[0] == b"\xff\xd9"


def opened(data: bytes) -> Image.Image:
    return Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "WEBP"])


def eight_bits(image: Image.Image) -> Image.Image:
    """Scale 16 bits of grey down to 8, which `convert` would clip."""
    return image.point(lambda value: value / 257) if image.mode.startswith("I") else image


@contextmanager
def decoding(source: Source) -> Iterator[None]:
    """Turns what Pillow raises into a message about the picture."""
    try:
        yield
    except Image.DecompressionBombError:
        message = f"This picture has more than {limits.PIXELS // 10**6} megapixels."
        raise Fault(Diagnostic("limit", source, message, "Scale it down.")) from None
    except MemoryError:
        message = "There is not enough memory to read this picture."
        hint = "Scale it down, close other programs, or give --jobs 1."
        raise Fault(Diagnostic("limit", source, message, hint)) from None
    except (OSError, ValueError, SyntaxError):
        message = "This picture is damaged, or is not an SVG, PNG, JPEG or WebP."
        hint = "Save it again in one of those formats."
        raise Fault(Diagnostic("bad-picture", source, message, hint)) from None
