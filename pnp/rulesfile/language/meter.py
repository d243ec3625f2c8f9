"""The operations whose cost depends on their values. Each is paid for, and bounded in size."""

from collections.abc import Sequence
from itertools import islice
from operator import methodcaller
from time import thread_time
from typing import Any

from pnp.content.typed import TypedFloat, TypedInt
from pnp.content.yes_no import YesNo
from pnp.rulesfile.language.quotes import Quote, derived, joined, words
from pnp.rulesfile.language.values import (
    COMPOUND,
    LONGEST,
    NESTED,
    FixedDict,
    FixedList,
    FixedSet,
    Lazy,
    Mistake,
    NumberKey,
    Several,
    Thing,
    View,
    limit,
    noun,
    too_long,
)

LARGEST = 10**18  # a number
HEAVIEST = 200_000  # a value with all that it holds
DEEPEST = 30  # lists within lists
STEPS = 2_000_000  # from one choice to the next; a step is about one short line
SECONDS = 5  # likewise, in case some steps should cost far more than they are charged

_TANK = 10_000
NUMBERS = frozenset({int, float, bool, NumberKey, TypedInt, TypedFloat})
SEQUENCES = frozenset({list, tuple, FixedList, str, Quote, YesNo, range})
_HOLDING = NESTED | COMPOUND
_spoken = methodcaller("spoken")


class Meter:
    """Counts steps. Compiled code takes from `fuel` itself, and calls `refill` when it runs out."""

    __slots__ = ("_began", "fuel", "reached", "runs", "spent", "total", "trail")

    def __init__(self, reached: set[int] | None) -> None:
        self.fuel, self.spent, self._began = _TANK, 0, 0.0
        self.total = self.runs = 0  # steps, and restarts, in all games so far
        self.trail: list[int] = []  # each line that has run since the last restart, in order
        self.reached = reached  # all that ever have, if anyone wants to know

    def restart(self) -> int:
        """Start counting afresh, and give the steps taken since the last time."""
        steps = self.spent + _TANK - self.fuel
        self.fuel, self.spent = _TANK, 0
        self.total += steps
        self.runs += 1
        if self.reached is not None:
            self.reached.update(self.trail)
        self.trail.clear()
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
        """Charge for making a list or text of this length, and refuse one that is too long."""
        if length > LONGEST:
            raise too_long()
        self.fuel -= length // 2
        if self.fuel < 0:
            self.refill()

    def sized(self, made: Any) -> Any:
        if len(made) > LONGEST:
            self.room(len(made))
        return made

    def weigh(self, value: Any) -> int:
        """Count all that a value holds, and refuse too much.

        A list may hold another twice over, and so on down, and take an age to compare.
        """
        weight, level = 0, [value]
        for _ in range(DEEPEST):
            below: list[Any] = []
            for each in level:
                below += each.parts if type(each) in COMPOUND else each
                if isinstance(each, dict):
                    below += each.values()
                if weight + len(below) > HEAVIEST:
                    message = f"This holds more than {HEAVIEST:,} values in all."
                    raise limit(message, "Look for something that grows and is never emptied.")
            weight += len(below)
            if _HOLDING.isdisjoint(map(type, below)):
                self.pay(weight // 4)
                return weight
            level = [each for each in below if type(each) in _HOLDING]
        message = f"This has lists within lists more than {DEEPEST} deep."
        raise limit(message, "Look for a list that is put inside itself.")

    def flat(self, value: Any) -> Any:
        """`value`, once it is known to be quick to compare, to hash and to print."""
        if type(value) in NESTED:
            self.weigh(value)
        return value

    def over(self, values: Any, steps: int = 1) -> Sequence[Any]:
        """`values` as a sequence, at so many steps for each. A pile is read as it lies now."""
        if type(values) not in SEQUENCES:
            if isinstance(values, Several):
                values = values.listed()
            elif type(values) in NESTED:
                values = tuple(values)
                self.fuel -= len(values) // 4
            elif type(values) is Lazy:
                values = self.sized(tuple(islice(values, LONGEST + 1)))
            else:
                message = f"This needs a list or a pile, and it is {noun(type(values))}."
                counting = type(values) is int
                raise Mistake(message, "To count, use range(n)." if counting else "Put it in [ ].")
        self.fuel -= len(values) * steps
        if self.fuel < 0:
            self.refill()
        return values  # type: ignore[no-any-return]

    def number(self, value: Any) -> Any:
        if type(value) not in NUMBERS or not -LARGEST <= value <= LARGEST:
            message = "This number is too large: it has more than 18 digits."
            raise limit(message, "Look for a number that is multiplied over and over.")
        return value

    def add(self, a: Any, b: Any) -> Any:
        if type(a) in NUMBERS:
            total = a + b
            return total if -LARGEST <= total <= LARGEST else self.number(total)
        joined = _as_list(a) + _as_list(b)
        self.room(len(joined))
        return joined

    def add_to(self, a: Any, b: Any) -> Any:
        """`+=`, which changes a list in place."""
        if type(a) in NUMBERS:
            total = a + b
            return total if -LARGEST <= total <= LARGEST else self.number(total)
        if type(a) is Lazy:
            a = a[:]
        if not isinstance(a, list | Several):
            return self.add(a, b)
        self.extend(changeable(a), b)
        return a

    def extend(self, owner: list[Any], values: Any, /) -> None:
        """Extend a list. A generator is run a value at a time, since it may be reading it."""
        if type(values) is Lazy:
            for value in values:
                self.sized(owner).append(value)
        else:
            owner += self.over(values)
        self.sized(owner)

    def multiply(self, a: Any, b: Any) -> Any:
        if type(a) in NUMBERS and type(b) in NUMBERS:
            product = a * b
            return product if -LARGEST <= product <= LARGEST else self.number(product)
        a, b = _as_list(a), _as_list(b)
        for repeated, times in (a, b), (b, a):
            if type(repeated) in SEQUENCES and isinstance(times, int):
                self.room(len(repeated) * max(times, 0))
        return a * b

    def remainder(self, a: Any, b: Any) -> Any:
        if isinstance(a, str):
            raise Mistake("Text cannot be filled in with %.", 'Write f"{player} has {coins}".')
        return a % b

    def power(self, a: Any, b: Any) -> Any:
        if type(a) in NUMBERS and type(b) in NUMBERS:
            self.number(float(a) ** b)  # quick however large, unlike whole numbers
        return a**b

    def search(self, value: Any, values: Sequence[Any]) -> None:
        """Charge for comparing `value` with each of `values`."""
        if isinstance(value, Thing):
            value.sought(values)
        weight = self.weigh(value) + 1 if type(value) in NESTED else 1
        self.pay(len(values) * weight // 8)

    def part(self, values: Any, start: Any, stop: Any, step: Any) -> Any:
        part = _as_list(values)[start:stop:step]
        if type(part) is not range:
            self.pay(len(part) // 4)
        return part

    def text(self, *values: Any) -> str:
        parts, length = [], 0
        for value in values:
            if type(value) is int:
                value = str(value)
            elif type(value) is not str:
                value = value[:] if type(value) is Lazy else value
                if type(value) in NESTED:
                    pieces = self._pieces(value)
                    self.room(sum(len(each) if isinstance(each, str) else 1 for each in pieces))
                value = words(value, _spoken)
            parts.append(value)
            if (length := length + len(value)) > LONGEST:
                break
        self.room(length)
        return joined(parts)

    def _pieces(self, value: Any) -> list[Any]:
        """Every part of a value, however deep."""
        pieces = [self.flat(value)]
        for each in pieces:
            if type(each) in NESTED:
                pieces += [*each, *each.values()] if isinstance(each, dict) else each
        return pieces

    def formatted(self, value: Any, spec: str) -> str:
        if not spec:
            return self.text(value)
        value = value if type(value) in NUMBERS else self.text(value)
        return derived(format(value, spec), value)  # type: ignore[no-any-return]


def _as_list(values: Any) -> Any:
    if type(values) is Lazy:
        return values[:]
    return list(values) if isinstance(values, Several | View) else values


def changeable(values: Any) -> Any:
    """`values`, unless play may not change them."""
    if isinstance(values, FixedList | FixedDict | FixedSet):
        raise Mistake(
            "This comes from game.yaml or the top of the file, so it cannot be changed in play.",
            "Declare it as table.NAME = …, or change a copy, such as list(…).",
        )
    if isinstance(values, Lazy | View):
        message = f"This is {noun(type(values))}, which cannot be changed like a list."
        raise Mistake(message, "Make it a list first: list(…).")
    if isinstance(values, Several):
        hint = "Cards change piles by draw, move and move_all. Or change a copy: list(…)."
        raise Mistake(f"This is {values.noun}, which cannot be changed like a list.", hint)
    return values
