"""Colour profiles. Everything is printed as sRGB, which is what a home printer's driver expects."""

import io
from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from PIL import Image, ImageChops, ImageCms

from pnp.content import Diagnostic, Source

_GREYS = "1", "L", "LA", "I", "I;16"


def is_srgb(image: Image.Image) -> bool:
    """Whether its numbers can be printed as they stand."""
    return image.mode != "CMYK" and not _transform(image.info.get("icc_profile"), space(image))[0]


def doubts(image: Image.Image, source: Source) -> Iterator[Diagnostic]:
    profile, hint = image.info.get("icc_profile"), "Save it again as sRGB, or with its profile."
    made_grey = space(image) == "L" and _transform(profile, "RGB") == (None, False)  # from sRGB
    if _transform(profile, space(image))[1] and not made_grey:
        message = "This picture's colour profile is damaged or does not fit it, and is ignored."
        yield Diagnostic("colour-profile", source, message, hint, "note")
    elif image.mode == "CMYK" and not profile:
        message = "This CMYK picture has no colour profile, so its colours are a guess."
        yield Diagnostic("colour-profile", source, message, hint, "note")


def space(image: Image.Image) -> str:
    """The mode of its colours, alpha apart."""
    return "L" if image.mode in _GREYS else "CMYK" if image.mode == "CMYK" else "RGB"


def to_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """From L, RGB or CMYK, to L or RGB."""
    transform, _ = _transform(profile, image.mode)
    colours = transform.apply(image) if transform else image
    mode = "L" if image.mode == "L" else "RGB"
    return colours if colours.mode == mode else colours.convert(mode)


@lru_cache(8)  # a deck's pictures share a profile, and a printer's takes 0.1 s to prepare
def _transform(profile: bytes | None, mode: str) -> tuple[ImageCms.ImageCmsTransform | None, bool]:
    """The transform to sRGB, if it changes anything; and whether the profile is unusable."""
    if not profile:
        return None, False
    try:
        own = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        transform = ImageCms.buildTransform(own, ImageCms.createProfile("sRGB"), mode, "RGB")
    except (OSError, ImageCms.PyCMSError):
        return None, True
    # Editors embed sRGB itself, under many names.
    levels = bytes(n for colour in product(range(0, 256, 51), repeat=len(mode)) for n in colour)
    chart = Image.frombytes(mode, (len(levels) // len(mode), 1), levels)
    change = ImageChops.difference(transform.apply(chart), chart.convert("RGB"))
    return (transform if max(change.tobytes()) > 1 else None), False
