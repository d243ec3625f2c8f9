"""The operations whose cost depends on their values. Each is paid for, and bounded in size."""

import operator
from collections.abc import Callable, Sequence
from time import thread_time
from typing import Any

from pnp.rulesfile.language.values import (
    NESTED,
    FixedDict,
    FixedList,
    FixedSet,
    Mistake,
    Set,
    Several,
    noun,
    words,
)

LARGEST = 10**18  # a number
LONGEST = 10_000  # a list, or text
HEAVIEST = 200_000  # a value with all that it holds
DEEPEST = 30  # lists within lists
STEPS = 2_000_000  # from one choice to the next; a step is about one short line
SECONDS = 5  # likewise, in case some steps should cost far more than they are charged

_TANK = 10_000
_NUMBERS = frozenset({int, float, bool})
_SEQUENCES = frozenset({list, tuple, FixedList, str, range})
_HASHED, _FROZEN = (dict, Set), (FixedList, FixedDict, FixedSet)


def limit(message: str, hint: str) -> Mistake:
    return Mistake(message, hint, "rules-limit")


class Meter:
    """Compiled code takes from `fuel` itself, and calls `refill` when it runs out."""

    __slots__ = ("_began", "fuel", "spent", "total")

    def __init__(self) -> None:
        self.fuel, self.spent, self._began = _TANK, 0, 0.0
        self.total = 0  # steps in all games so far

    def restart(self) -> int:
        """The steps taken since the last time."""
        steps = self.spent + _TANK - self.fuel
        self.fuel, self.spent = _TANK, 0
        self.total += steps
        return steps

    def refill(self) -> None:
        if not self.spent:
            self._began = thread_time()
        self.spent += _TANK - self.fuel
        self.fuel = _TANK
        if self.spent > STEPS or thread_time() - self._began > SECONDS:
            raise limit(
                f"The rules have taken {STEPS:,} steps without asking anyone to choose.",
                "Look for a loop that never ends: does anything in it change its condition?",
            )

    def pay(self, steps: int) -> None:
        self.fuel -= steps
        if self.fuel < 0:
            self.refill()

    def room(self, length: int) -> None:
        """Before making a list or text so long."""
        if length > LONGEST:
            message = f"This would make a list or text of more than {LONGEST:,} parts."
            raise limit(message, "Look for something that grows and is never emptied.")
        self.fuel -= length // 2
        if self.fuel < 0:
            self.refill()

    def sized(self, made: Any) -> Any:
        if len(made) > LONGEST:
            self.room(len(made))
        return made

    def weigh(self, value: Any) -> int:
        """A list may hold another twice over, and so on down, and take an age to compare."""
        weight, level = 0, [value]
        for _ in range(DEEPEST):
            below: list[Any] = []
            for each in level:
                below += each
                if isinstance(each, dict):
                    below += each.values()
                if weight + len(below) > HEAVIEST:
                    message = f"This holds more than {HEAVIEST:,} values in all."
                    raise limit(message, "Look for something that grows and is never emptied.")
            weight += len(below)
            if NESTED.isdisjoint(map(type, below)):
                self.pay(weight // 4)
                return weight
            level = [each for each in below if type(each) in NESTED]
        message = f"This has lists within lists more than {DEEPEST} deep."
        raise limit(message, "Look for a list that is put inside itself.")

    def flat(self, value: Any) -> Any:
        """`value`, once it is known to be quick to compare, to hash and to print."""
        if type(value) in NESTED:
            self.weigh(value)
        return value

    def over(self, values: Any, steps: int = 1) -> Sequence[Any]:
        """What a loop goes through, at so many steps for each. A pile is read as it lies now."""
        if type(values) not in _SEQUENCES:
            if isinstance(values, Several):
                values = values.listed()
            elif type(values) in NESTED:
                values = tuple(values)
                self.fuel -= len(values) // 4
            else:
                message = f"This needs a list or a pile, and it is {noun(type(values))}."
                counting = type(values) is int
                raise Mistake(message, "To count, use range(n)." if counting else "Put it in [ ].")
        self.fuel -= len(values) * steps
        if self.fuel < 0:
            self.refill()
        return values  # type: ignore[no-any-return]

    def number(self, value: Any) -> Any:
        if type(value) not in _NUMBERS or not -LARGEST <= value <= LARGEST:
            message = "This number is too large: it has more than 18 digits."
            raise limit(message, "Look for a number that is multiplied over and over.")
        return value

    def add(self, a: Any, b: Any) -> Any:
        if type(a) in _NUMBERS:
            total = a + b
            return total if -LARGEST <= total <= LARGEST else self.number(total)
        joined = _as_list(a) + _as_list(b)
        self.room(len(joined))
        return joined

    def add_to(self, a: Any, b: Any) -> Any:
        """`+=`, which changes a list in place."""
        if type(a) in _NUMBERS:
            total = a + b
            return total if -LARGEST <= total <= LARGEST else self.number(total)
        if not isinstance(a, list | Several):
            return self.add(a, b)
        changeable(a).extend(self.over(b))
        return self.sized(a)

    def subtract(self, a: Any, b: Any) -> Any:
        if isinstance(a, Set) and isinstance(b, Set):
            return Set(each for each in self.over(self.flat(a)) if each not in b)
        return self.number(a - b)

    def multiply(self, a: Any, b: Any) -> Any:
        if type(a) in _NUMBERS and type(b) in _NUMBERS:
            return self.number(a * b)
        for repeated, times in (a, b), (b, a):
            if type(repeated) in _SEQUENCES and isinstance(times, int):
                self.room(len(repeated) * max(times, 0))
        return a * b

    def remainder(self, a: Any, b: Any) -> Any:
        if type(a) is str:
            raise Mistake("Text cannot be filled in with %.", 'Write f"{player} has {coins}".')
        return a % b

    def power(self, a: Any, b: Any) -> Any:
        if type(a) in _NUMBERS and type(b) in _NUMBERS:
            self.number(float(a) ** b)  # quick however large, unlike whole numbers
        return a**b

    def union(self, a: Any, b: Any) -> Any:
        if isinstance(a, Set) and isinstance(b, Set):
            return self.sized(Set(self.flat([*self.over(a), *self.over(b)])))
        return self._truths(operator.or_, a, b)

    def intersection(self, a: Any, b: Any) -> Any:
        if isinstance(a, Set) and isinstance(b, Set):
            return Set(each for each in self.over(self.flat(a)) if each in b)
        return self._truths(operator.and_, a, b)

    def _truths(self, combine: Callable[[Any, Any], Any], a: Any, b: Any) -> Any:
        if isinstance(a, int) and isinstance(b, int):
            return combine(a, b)
        message = f"| and & join two sets, not {noun(type(a))} and {noun(type(b))}."
        raise Mistake(message, "Write 'or' or 'and', or make each a set(…).")

    def within(self, value: Any, values: Any) -> bool:
        if isinstance(values, _HASHED):
            return self.flat(value) in values
        self.search(value, values := self.over(values, 0))
        return value in values

    def search(self, value: Any, values: Sequence[Any]) -> None:
        """Before comparing `value` with each of them."""
        weight = self.weigh(value) + 1 if type(value) in NESTED else 1
        self.pay(len(values) * weight // 8)

    def part(self, values: Any, start: Any, stop: Any, step: Any) -> Any:
        part = _as_list(values)[start:stop:step]
        if type(part) is not range:
            self.pay(len(part) // 4)
        return part

    def put(self, value: Any, values: Any, key: Any) -> None:
        changeable(values)[self.flat(key)] = value
        self.sized(values)

    def delete(self, values: Any, key: Any) -> None:
        del changeable(values)[self.flat(key)]

    def text(self, *parts: Any) -> str:
        text = ""
        for part in parts:
            if type(part) in NESTED:
                self.room(sum(len(each) if type(each) is str else 1 for each in self._pieces(part)))
            text += part if type(part) is str else words(part)
            if len(text) > LONGEST:
                break
        self.room(len(text))
        return text

    def _pieces(self, value: Any) -> list[Any]:
        """Every part of a value, however deep."""
        pieces = [self.flat(value)]
        for each in pieces:
            if type(each) in NESTED:
                pieces += [*each, *each.values()] if isinstance(each, dict) else each
        return pieces

    def formatted(self, value: Any, spec: str) -> str:
        return format(value if type(value) in _NUMBERS else self.text(value), spec)


def _as_list(values: Any) -> Any:
    return list(values) if isinstance(values, Several) else values


def changeable(values: Any) -> Any:
    if isinstance(values, _FROZEN):
        raise Mistake(
            "This comes from game.yaml or the top of the file, so it cannot be changed in play.",
            "Declare it as table.NAME = …, or change a copy, such as list(…).",
        )
    if isinstance(values, Several):
        hint = "Cards change piles by draw, move and move_all. Or change a copy: list(…)."
        raise Mistake(f"This is {values.noun}, which cannot be changed like a list.", hint)
    return values
