"""What typed text means: a number, a boolean or text. Each still prints as it was typed."""

import re
from typing import Any

from pnp.content.diagnostic import Source
from pnp.content.typed import TypedBool, TypedFloat, TypedInt
from pnp.content.values import Values

Scalar = str | int | float | bool

_TRUE = "True TRUE WAHR VRAI VERDADERO VERDADEIRO VERO WAAR PRAWDA PRAVDA SANT ИСТИНА"
_FALSE = "False FALSE FALSCH FAUX FALSO ONWAAR FAŁSZ NEPRAVDA FALSKT ЛОЖЬ"
_BOOLEANS = dict.fromkeys(_TRUE.split(), 1) | dict.fromkeys(_FALSE.split(), 0)  # as Excel saves
_DECIMAL = re.compile(r"[-+−]?(0|[1-9][0-9]{0,17})(\.[0-9]{1,18})?")  # 007 is a code
_LOOSE = re.compile(r"[-+]?([0-9]{1,18}([.,][0-9]{0,18})?|[.,][0-9]{1,18})")
_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_LENGTH = re.compile(r'([-+0-9.,]+) ?(mm|cm|in|")?')
_MILLIMETRES = {None: 1, "mm": 1, "cm": 10, "in": 25.4, '"': 25.4}


def scalar(text: str, decimal_comma: bool = False) -> Scalar:
    """The value of an unquoted word or a cell."""
    digits = text.replace(",", ".") if decimal_comma else text
    if match := _DECIMAL.fullmatch(digits):
        digits = digits.replace("−", "-")
        value = float(digits) if match[2] else int(digits)
        if repr(value) == text:
            return value
        if repr(value) != digits and _THOUSANDS.fullmatch(digits):  # 1.000 may be a thousand
            return text
        return TypedFloat(value, text) if match[2] else TypedInt(value, text)
    if text in _BOOLEANS:
        return TypedBool(_BOOLEANS[text], text)
    return text == "true" if text in ("true", "false") else text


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
    if isinstance(value, bool | TypedBool) or not isinstance(value, int | float):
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
