"""What typed text means. Nothing becomes a number unless it would print back as it was typed."""

import re
from typing import Any

from pnp.content.diagnostic import Source
from pnp.content.values import Values

Scalar = str | int | float | bool

_BOOLEANS = {"true": True, "false": False}
_PLAIN = re.compile(r"-?[0-9]{1,18}(\.[0-9]{1,18})?")
_LOOSE = re.compile(r"[-+]?([0-9]{1,18}([.,][0-9]{0,18})?|[.,][0-9]{1,18})")
_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_LENGTH = re.compile(r'([-+0-9.,]+) ?(mm|cm|in|")?')
_MILLIMETRES = {None: 1, "mm": 1, "cm": 10, "in": 25.4, '"': 25.4}


class CommaDecimal(float):
    """A number from a file that writes 1,5. It counts as 1.5 and prints with its comma."""

    __slots__ = ()

    def __str__(self) -> str:
        return repr(self).replace(".", ",")


def scalar(text: str) -> Scalar:
    """The value of an unquoted word or a cell."""
    if match := _PLAIN.fullmatch(text):
        value = float(text) if match[1] else int(text)
        return value if repr(value) == text else text
    return _BOOLEANS.get(text, text)


def as_typed(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def tidy(cell: str) -> str:
    """Without the spaces and invisible marks that pasting leaves at either end."""
    return cell.strip().strip("\u200b\ufeff\u200e\u200f \t\n\xa0")


def field_name(heading: object) -> str:
    """`Flavour Text` heads the field `flavour_text`."""
    return re.sub(r"\s+", "_", as_typed(heading).strip().lower())


def number(value: object) -> int | float | None:
    """`value` where a number is required, or `None`. 1,000 could be two numbers, so is none."""
    if isinstance(value, str):
        text = value.strip().replace("−", "-")
        if not _LOOSE.fullmatch(text) or _THOUSANDS.fullmatch(text):
            return None
        value = float(text.replace(",", "."))
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    return int(value) if value % 1 == 0 else float(value)


def length(value: object) -> float | None:
    """Millimetres from 63, `63 mm`, `6.3cm` or `2.5 in`, or `None`."""
    if not isinstance(value, str):
        return number(value)
    match = _LENGTH.fullmatch(value.strip().lower())
    if not match or not _LOOSE.fullmatch(match[1]):
        return None
    return round(float(match[1].replace(",", ".")) * _MILLIMETRES[match[2]], 6)


def listed(value: Any, source: Source) -> Values:
    """`value` where a list is required: a cell's comma-separated values are one."""
    if isinstance(value, Values):
        return value
    parts = as_typed(value).split(",")
    return Values([scalar(part.strip()) for part in parts if part.strip()], source)
