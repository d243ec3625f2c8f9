"""Shapes that can be seen to be sound without tracing them. Most shapes are."""

import re
from collections.abc import Callable
from functools import lru_cache

# With numbers, radii and lengths this modest, no path adds up to an unusable size.
_LONGEST = 4000
_SIZE = r"(?:(?:[1-9][0-9]{0,2}|0)(?:\.[0-9]+|(?!\.))|\.[0-9]+)(?![0-9])"
_RADIUS = r"(?:[1-9][0-9]?(?:\.[0-9]+)?|0?\.[1-9][0-9]*)"
_NUMBER = rf"(?:[ ,]*-?{_SIZE})"
_ARC = rf"(?: *{_RADIUS} {_RADIUS} {_NUMBER} [01] [01]{_NUMBER}{{2}})"
_TAKES = {"MmLlTt": 2, "HhVv": 1, "Cc": 6, "QqSs": 4}
_STEP = "|".join(f"[{letters}](?:{_NUMBER}{{{count}}})+" for letters, count in _TAKES.items())
_PATH = re.compile(rf"(?= *[Mm])(?> *(?:{_STEP}|[Aa]{_ARC}+|[Zz]))* *")

_SIZES = re.compile(_SIZE).fullmatch
_PLACES = re.compile(f"-?{_SIZE}").fullmatch
_PLAIN: dict[str, Callable[[str], object]] = {
    "d": lambda data: len(data) <= _LONGEST and _PATH.fullmatch(data),
    "points": re.compile(rf"(?>{_NUMBER}{{2}})* *").fullmatch,
    **dict.fromkeys(["x", "y", "cx", "cy", "x1", "y1", "x2", "y2"], _PLACES),
    **dict.fromkeys(["width", "height", "r", "rx", "ry"], _SIZES),
}


@lru_cache(8192)
def is_plain(attribute: str, text: str) -> bool:
    """Whether an attribute of a shape is sure to be read without a fault."""
    return attribute not in _PLAIN or bool(_PLAIN[attribute](text))


def most_code(data: str) -> int:
    """The longest that a plain shape's PDF code can be, given its `d` or `points` if it has any."""
    return 600 + 32 * len(data)
