"""What a template's operation would cost, worked out before it is done."""

import re
from collections.abc import Callable, Iterable, Sized
from typing import Any

from pnp.content import limits

_DIGITS = 1024
_WIDTHS = re.compile(r"[%:][^%:{}\s\d]{0,4}(\d*)\.?(\d*)")


class LimitError(Exception):
    pass


def check_size(size: float) -> None:
    if size > limits.SVG_BYTES:
        raise LimitError(f"makes more than {limits.SVG_BYTES // 10**6} MB of text")


def check_steps(steps: float) -> None:
    if steps > limits.LOOP_STEPS:
        raise LimitError(f"takes more than {limits.LOOP_STEPS:,} steps")


def check_operation(operator: str, left: Any, right: Any) -> None:
    if operator == "%":
        if isinstance(left, str):
            _format(left)
    elif isinstance(left, int) and isinstance(right, int):
        bits = left.bit_length() * (right if operator == "**" else 1)
        _check_digits(max(bits, right.bit_length()) / 4)
    elif isinstance(left, Sized) and isinstance(right, Sized):
        check_size(len(left) + len(right))
    elif operator == "*":
        for sequence, times in (left, right), (right, left):
            if isinstance(sequence, Sized) and isinstance(times, int):
                check_size(_weight(sequence) * times)


def _check_digits(digits: float) -> None:
    if digits > _DIGITS:
        raise LimitError("computes a number of over a thousand digits")


def _weight(value: Any) -> int:
    """About how many characters it prints as."""
    if isinstance(value, list | tuple):
        return sum(max(1, _weight(each)) for each in value)
    return len(value) if isinstance(value, str) else 1


def _pad(_: Any, width: int = 0, *more: Any, **named: Any) -> None:
    check_size(width)


def _group(_: Any, count: int = 0, *more: Any, **named: Any) -> None:
    check_steps(named.get("slices") or named.get("linecount") or count)


def _format(pattern: Any, *more: Any, **named: Any) -> None:
    widths = _WIDTHS.findall(str(pattern))
    check_size(sum(float(digits) for pair in widths for digits in pair if digits))


def _replace(text: Any, old: Any, new: Any, *more: Any, **named: Any) -> None:
    check_size(str(text).count(str(old)) * len(str(new)))


def _indent(text: Any, width: int | str = 4, *more: Any, **named: Any) -> None:
    check_size(str(text).count("\n") * (len(width) if isinstance(width, str) else width))


def _expand(text: str, tabsize: int = 8) -> None:
    check_size(text.count("\t") * tabsize)


def _join(parts: Iterable[Any], d: Any = "", *more: Any, **named: Any) -> None:
    check_size(sum(_weight(part) + len(str(d)) for part in parts))


def _round(_: Any, precision: int = 0, *more: Any, **named: Any) -> None:
    _check_digits(abs(precision))


# Those whose result can dwarf their arguments. Each check takes the arguments of the real thing.
FILTERS: dict[str, Callable[..., None]] = {
    "batch": _group,
    "center": _pad,
    "format": _format,
    "indent": _indent,
    "join": _join,
    "replace": _replace,
    "round": _round,
    "slice": _group,
}
STRING_METHODS: dict[str, Callable[..., None]] = {
    **dict.fromkeys(["center", "ljust", "rjust", "zfill"], _pad),
    "expandtabs": _expand,
    "join": lambda between, parts: _join(parts, between),
    "replace": _replace,
}
