"""A number or a date as a spreadsheet displays it, given the cell's format code."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

_TOKEN = re.compile(
    r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|general|am/pm|y+|m+|d+|h+|s+|[#0?,.]*[#0?][#0?,.]*|.',
    re.IGNORECASE,
)
_SECTION = re.compile(r'(?:"[^"]*"|\\.|[^;])*')
_FRACTION = re.compile(r"(#+ )?\?+/(\?+)")
_UNKNOWN = re.compile(r"\[[<>=]|E[-+]|[#0?] ?/")
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_LOCAL_DATE = "mm-dd-yy"  # stands for the short date of whichever computer opens the file


class UnknownFormat(ValueError):
    pass


def display_number(value: float, code: str) -> str:
    sections = _sections(code)
    if value < 0 and len(sections) > 1:
        section, sign = sections[1], ""
    else:
        section = sections[2] if value == 0 and len(sections) > 2 else sections[0]
        sign = "-" if value < 0 else ""
    amount = Decimal(f"{abs(value):.15g}")
    if fraction := _FRACTION.fullmatch(section):
        return sign + _fraction(amount, bool(fraction[1]), len(fraction[2]))
    tokens = _TOKEN.findall(section)
    digits = [token for token in tokens if _is_digits(token)]
    if len(digits) > 1 or _UNKNOWN.search(re.sub(r'"[^"]*"', "", section)):
        raise UnknownFormat(code)
    amount *= 100 ** tokens.count("%")
    return (
        sign + "".join(_digits(amount, t) if t in digits else _literal(t) for t in tokens).strip()
    )


def _sections(code: str) -> list[str]:
    """The formats for positive numbers, negative numbers and zero."""
    sections, start = [], 0
    while start <= len(code) and (match := _SECTION.match(code, start)):
        sections.append(match[0])
        start = match.end() + 1
    return sections


def _is_digits(token: str) -> bool:
    return token.lower() in ("general", "@") or bool(re.fullmatch(r"[,.]*[#0?][#0?,.]*", token))


def _digits(amount: Decimal, pattern: str) -> str:
    if pattern.lower() in ("general", "@"):
        shown = Context(max(10, amount.adjusted() + 1), ROUND_HALF_UP)  # digits, as in a cell
        return f"{amount.normalize(shown):f}"
    amount /= 1000 ** (len(pattern) - len(pattern.rstrip(",")))
    before, point, after = pattern.rstrip(",").partition(".")
    rounded = amount.quantize(Decimal(10) ** -len(after), ROUND_HALF_UP, Context(prec=600))
    whole, _, part = f"{rounded:{',' if ',' in before else ''}f}".partition(".")
    part = part.rstrip("0").ljust(after.count("0"), "0")
    return whole.lstrip("0").zfill(before.count("0")) + point + part


def _fraction(amount: Decimal, mixed: bool, digits: int) -> str:
    ratio = Fraction(amount).limit_denominator(10**digits - 1)
    whole, part = divmod(ratio, 1)
    return f"{whole} {part}" if mixed and whole and part else str(ratio)


def _literal(token: str) -> str:
    if token.startswith("[$"):  # a currency, and its locale
        return token[2:-1].partition("-")[0]
    if len(token) > 1 and token[0] in '"\\':
        return token[1:].removesuffix('"') if token[0] == '"' else token[1]
    return "" if len(token) > 1 and token[0] in "[_*" else token


def display_moment(value: date | time | timedelta, code: str) -> str:
    elapsed = value if isinstance(value, timedelta) else timedelta()
    if isinstance(value, timedelta):
        moment = datetime(1900, 1, 1) + value
    elif isinstance(value, time):
        moment = datetime.combine(date(1900, 1, 1), value)
    else:
        moment = value if isinstance(value, datetime) else datetime.combine(value, time())
    tokens = _TOKEN.findall("yyyy-mm-dd" if code == _LOCAL_DATE else _sections(code)[0])
    units = [token.lower().strip("[]") for token in tokens]
    hour = (moment.hour % 12 or 12) if "am/pm" in units else moment.hour
    month, day = _MONTHS.split()[moment.month - 1], _DAYS.split()[moment.weekday()]
    words = {"mmm": month[:3], "mmmm": month, "ddd": day[:3], "dddd": day}
    words |= {"yy": f"{moment.year % 100:02}", "am/pm": "AM" if moment.hour < 12 else "PM"}
    numbers = {"y": moment.year, "m": moment.month, "d": moment.day, "h": hour, "s": moment.second}
    seconds = round(elapsed.total_seconds())
    totals = {"h": seconds // 3600, "m": seconds // 60, "s": seconds}

    # The code for a month means minutes after hours, or before seconds.
    letters = "".join(unit[0] if re.fullmatch(r"y+|m+|d+|h+|s+", unit) else " " for unit in units)
    minutes = {each.end() - 1 for each in re.finditer(r"h *m|m(?= *s)", letters)}

    shown = []
    for index, (token, unit) in enumerate(zip(tokens, units, strict=True)):
        if unit in words:
            shown.append(words[unit])
        elif letters[index] == " ":
            shown.append(_literal(token))
        elif token[0] == "[":
            shown.append(str(totals.get(unit[0], 0)).zfill(len(unit)))
        else:
            amount = moment.minute if index in minutes else numbers[unit[0]]
            shown.append(str(amount).zfill(len(unit)))
    return "".join(shown)
