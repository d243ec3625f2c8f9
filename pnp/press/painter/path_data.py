"""SVG path data, read into a fontTools pen.

The reader in fontTools misreads `05` and `5.e1`, skips what it cannot read, and is half as fast.
"""

import re
from cmath import phase, rect
from functools import cache
from math import ceil, pi, radians, sqrt, tan, tau
from typing import Any

from pnp.content.outline import Point
from pnp.press.painter.values import NUMBER

_TAKES = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7}  # numbers
_STEP = re.compile(r"([MZLHVCSQTAmzlhvcsqta])([^MZLHVCSQTAmzlhvcsqta]*)")
_NUMBER = re.compile(NUMBER)


def _form(command: str, number: str, flag: str = "[01]") -> str:
    """The pattern of a command's arguments. A flag is one digit, so `01` is two."""
    one = f"(?>{number})"
    parts = [one] * 3 + [flag] * 2 + [one] * 2 if command == "A" else [one] * _TAKES[command]
    return "".join(rf"[\s,]*+{part}" for part in parts)


_ARC = re.compile(_form("A", f"({NUMBER})", "([01])"))


@cache
def _grammar() -> re.Pattern[str]:
    commands = "|".join(f"[{each}{each.lower()}](?:{_form(each, NUMBER)})++" for each in _TAKES)
    return re.compile(rf"(?=[\s,]*+(?:[Mm]|$))(?:[\s,]*+(?:[Zz]|{commands}))*+[\s,]*+")


def trace(data: str, pen: Any) -> None:
    """Draw path data with a pen. Raises ValueError if it is malformed."""
    if not _grammar().fullmatch(data):
        raise ValueError(data)
    x = y = 0.0
    start, handle, last = (x, y), (x, y), "Z"
    for letter, text in _STEP.findall(data):
        command = letter.upper()
        if command == "Z":
            if last != "Z":
                pen.closePath()
            (x, y), last = start, command
            continue
        if last == "Z" and command != "M":
            pen.moveTo(start)
        for given in _arguments(command, text):
            dx, dy = (0.0, 0.0) if letter.isupper() else (x, y)
            if command in "HV":
                end = (given[0] + dx, y) if command == "H" else (x, given[0] + dy)
            else:
                end = given[-2] + dx, given[-1] + dy
            if command in "LHV":
                pen.lineTo(end)
            elif command == "M":
                if last != "Z":
                    pen.endPath()
                pen.moveTo(start := end)
                command = "L"  # for any more points
            elif command == "A":
                _arc(complex(x, y), complex(*end), given, pen)
            else:
                if command in "CQ":
                    first = given[0] + dx, given[1] + dy
                else:  # a smooth curve mirrors the last handle of one of its own kind
                    follows = last in ("CS" if command == "S" else "QT")
                    first = (2 * x - handle[0], 2 * y - handle[1]) if follows else (x, y)
                if command in "CS":
                    pen.curveTo(first, handle := (given[-4] + dx, given[-3] + dy), end)
                else:
                    pen.qCurveTo(handle := first, end)
            (x, y), last = end, command
    if last != "Z":
        pen.endPath()


def _arguments(command: str, text: str) -> "zip[tuple[float, ...]]":
    if command == "A":
        numbers = map(float, [each for arc in _ARC.findall(text) for each in arc])
    else:
        numbers = map(float, _NUMBER.findall(text))
    return zip(*[numbers] * _TAKES[command], strict=True)


def _arc(start: complex, end: complex, given: tuple[float, ...], pen: Any) -> None:
    """Draw an arc as Bézier curves of at most a quarter turn, working on a unit circle."""
    rx, ry, degrees, large, sweep, _, _ = given
    if abs(end - start) <= 1e-12 + 1e-9 * abs(end):
        return
    if not (rx and ry):
        pen.lineTo((end.real, end.imag))
        return
    tilt, middle = rect(1, radians(degrees)), (start + end) / 2
    level = (end - middle) / tilt
    half = complex(level.real / abs(rx), level.imag / abs(ry))  # of the chord
    growth = max(abs(half), 1)  # radii too short to span it are lengthened
    half, across, down = half / growth, tilt * abs(rx) * growth, tilt * 1j * abs(ry) * growth
    centre = half * 1j * sqrt(max(1 / abs(half) ** 2 - 1, 0)) * (1 if large != sweep else -1)
    here = -half - centre  # from the centre
    turn = phase((half - centre) / here) % tau - (0 if sweep else tau)
    curves = ceil(abs(turn) / (pi / 2 + 0.001))
    step, lever = rect(1, turn / curves), 4j / 3 * tan(turn / curves / 4)

    def placed(point: complex) -> Point:
        point = middle + across * (centre.real + point.real) + down * (centre.imag + point.imag)
        return point.real, point.imag

    for left in reversed(range(curves)):
        there = here * step
        goal = placed(there) if left else (end.real, end.imag)
        pen.curveTo(placed(here + here * lever), placed(there - there * lever), goal)
        here = there
