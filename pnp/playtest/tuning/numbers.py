"""`--vary PATH=LOW..HIGH`: the numbers that may change, and the values that each may take."""

import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from fnmatch import fnmatchcase
from statistics import median, median_low
from typing import Any, NamedTuple

from pnp.content import Game, OverrideError, Source, suggest
from pnp.content.typed import untyped
from pnp.content.values import Fields, Values

MOST = 300  # numbers at once
_STEPS = 100  # at most, across a wide range
_FELLOWS, _ODD = 5, 4  # a value among so many is odd, at so many times their usual spread
_STAND_INS = 4
_RANGE = re.compile(r"(.+)=\s*(-?\d+(?:\.\d+)?)\s*\.\.\s*(-?\d+(?:\.\d+)?)\s*")


class Number(NamedTuple):
    path: str
    value: float  # as written
    choices: tuple[float, ...]  # in order, with `value` among them
    source: Source
    usual: float | None = None  # among its fellows under one `*`, if it stands far from them

    @property
    def nudge(self) -> int:
        """How many choices along make a small change."""
        return max(1, round(len(self.choices) / 12))

    @property
    def step(self) -> float:
        """The size of a small change."""
        gaps = sorted(b - a for a, b in zip(self.choices, self.choices[1:], strict=False))
        return self.nudge * gaps[0] if len(gaps) < 3 else self.nudge * gaps[len(gaps) // 2]

    def near_usual(self) -> list[float]:
        """For an odd value, a few to take its place, in case the checks refuse the first."""
        if (usual := self.usual) is None:
            return []
        return sorted(self.choices, key=lambda choice: abs(choice - usual))[:_STAND_INS]

    def set_to(self, value: float) -> str:
        return f"{self.path}={written(value)}"


def written(value: float) -> str:
    return f"{value:.10f}".rstrip("0").rstrip(".")


def numbers_of(game: Game, ranges: Sequence[str]) -> list[Number]:
    """Raises `OverrideError`. A later range overrules an earlier one for the same number."""
    numbers: dict[str, Number] = {}
    for text in ranges:
        if not (match := _RANGE.fullmatch(text)) or Decimal(match[2]) > Decimal(match[3]):
            raise OverrideError(f"Write '{text}' as PATH=LOW..HIGH, such as rules.hand_limit=3..7.")
        grid = _grid(Decimal(match[2]), Decimal(match[3]))
        fellows = [
            Number(path, value, tuple(sorted({value, *grid})), source)
            for path, (value, source) in find_numbers(game, match[1].strip()).items()
        ]
        numbers |= {each.path: each for each in _with_usual(fellows)}
    if len(numbers) > MOST:
        raise OverrideError(f"That is {len(numbers):,} numbers. Vary at most {MOST} at once.")
    if ranges and all(len(each.choices) == 1 for each in numbers.values()):
        raise OverrideError("That leaves no number free to change. Give a wider range.")
    return [each for each in numbers.values() if len(each.choices) > 1]


def _with_usual(fellows: Sequence[Number]) -> Iterator[Number]:
    middle = median_low(each.value for each in fellows)
    spread = median(abs(each.value - middle) for each in fellows)
    for each in fellows:
        usual = min(each.choices, key=lambda choice: abs(choice - middle))
        may_be_odd = len(fellows) >= _FELLOWS and usual != each.value
        odd = may_be_odd and abs(each.value - usual) >= _ODD * max(spread, each.step)
        yield each._replace(usual=usual) if odd else each


def _grid(low: Decimal, high: Decimal) -> list[float]:
    """Whole numbers, or as many decimal places as the bounds were typed with."""
    unit = Decimal(10) ** min(int(bound.as_tuple().exponent) for bound in (low, high))
    while (high - low) / unit > _STEPS:
        unit *= 5 if unit.normalize().as_tuple().digits == (1,) else 2
    inside = range(int(low // unit), int(high // unit) + 1)
    return [float(each) for each in (low, high, *(n * unit for n in inside)) if low <= each <= high]


def find_numbers(game: Game, pattern: str) -> dict[str, tuple[float, Source]]:
    """The numbers at a path as `--set` takes it, in which `*` stands for any text."""
    everything = dict(_walk(_with_items(game), ()))
    wanted = pattern.replace("[", "[[]")
    depth = pattern.count(".") if "*" in pattern else None
    found = {
        ".".join(steps): each
        for steps, each in everything.items()
        if fnmatchcase(".".join(steps), wanted) and depth in (None, len(steps) - 1)
    }
    if not found:
        paths = [".".join(steps) for steps in everything if steps[0] != "format"]
        raise OverrideError(
            f"{game.title} has no number at {pattern}. {suggest(pattern, paths, 5)}"
        )
    return found


def _with_items(game: Game) -> Fields:
    components = {
        name: Fields(
            {**each.spec, "items": Values(item.fields for item in each.items)},
            each.spec.source,
            each.spec.sources(),
        )
        for name, each in game.components.items()
    }
    return Fields(
        {**game.spec, "components": Fields(components, game.spec.source)}, game.spec.source
    )


def _walk(node: Any, steps: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Any]]:
    by_id = isinstance(node, Values) and all(isinstance(e, Mapping) and "id" in e for e in node)
    for key, child in node.items() if isinstance(node, Fields) else enumerate(node):
        path = (*steps, str(child["id"] if by_id else key))
        if isinstance(child, Fields | Values):
            yield from _walk(child, path)
        elif isinstance(child, int | float) and not isinstance(untyped(child), bool):
            yield path, (float(child), node.source_of(key))
