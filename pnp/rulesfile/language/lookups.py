"""Finding and combining the entries of lists, sets and dictionaries.

Python finds a key by its hash. A card equals its item and yet has a hash of its own, as two copies
must differ, so a key that is `loose` in that way is also compared with each key in turn.
"""

import operator
from collections.abc import Callable, Collection, Sequence
from typing import Any

from pnp.rulesfile.language.meter import LARGEST, Meter, changeable
from pnp.rulesfile.language.quotes import Quote, found_by
from pnp.rulesfile.language.values import (
    NESTED,
    Lazy,
    Mistake,
    Set,
    Several,
    Thing,
    View,
    as_set,
    noun,
)

_HASHED = dict, Set


class _LooseDict(dict[Any, Any]):
    """A dictionary that is about to be compared, and has keys that Python would not find."""

    lookups: "Lookups"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, dict) or len(self) != len(other):
            return False
        keys = [self.lookups.key(key, other) for key in self]
        return {*keys} == {*other} and [*self.values()] == [other[key] for key in keys]

    def __ne__(self, other: object) -> bool:
        return not self == other


class Lookups:
    def __init__(self, meter: Meter, loose: Collection[type]) -> None:
        self._meter, self._loose = meter, frozenset(loose)
        # The types of key that Python is not left to look up.
        self.special = NESTED | self._loose | {Quote}

    def key(self, key: Any, values: Any) -> Any:
        """The key of `values` that equals this one, or else this one."""
        if type(key) not in self.special:
            return key
        self._meter.flat(key)
        for part in key if type(key) is tuple else (key,):
            if isinstance(part, Thing):
                part.sought(values)
        if not isinstance(values, _HASHED) or key in values or not self._loose_in([key]):
            return key
        self._meter.search(key, keys := list(values))
        return keys[keys.index(key)] if key in keys else key

    def _loose_in(self, keys: Sequence[Any]) -> frozenset[type]:
        kinds = {*map(type, keys)}
        if tuple not in kinds:
            return self._loose & kinds
        parts = [part for key in keys if type(key) is tuple for part in key]
        return self._loose & kinds | self._loose_in(parts)

    def keys(self, keys: Sequence[Any]) -> Sequence[Any]:
        """The keys for a new set or dictionary, with the first of equal ones standing for all."""
        if (
            self.special.isdisjoint(map(type, keys))
            or len(self._loose_in(self._meter.flat(keys))) < 2
        ):
            return keys
        met: dict[Any, Any] = {}
        return [met.setdefault(first := self.key(key, met), first) for key in keys]

    def entry(self, values: Any, key: Any) -> Any:
        """Text that is found by a secret is as secret."""
        if type(key) not in self.special:
            return values[key]
        return found_by(values[self.key(key, values)], key)

    def comparable(self, value: Any) -> Any:
        """`value`, or a copy that equals whatever has equal keys. One side of == is enough."""
        return self._loosened(self._meter.flat(value)) if type(value) in NESTED else value

    def _loosened(self, value: Any) -> Any:
        if isinstance(value, dict):
            made = _LooseDict(zip(value, map(self._loosened, value.values()), strict=True))
            made.lookups = self
            return made
        if type(value) is View:
            return View(value.how, map(self._loosened, value.parts))
        if isinstance(value, list | tuple) and not NESTED.isdisjoint(map(type, value)):
            return (tuple if type(value) is tuple else list)(map(self._loosened, value))
        return value

    def put(self, value: Any, values: Any, key: Any) -> None:
        changeable(values)[self.key(key, values) if type(key) in self.special else key] = value
        self._meter.sized(values)

    def delete(self, values: Any, key: Any) -> None:
        del changeable(values)[self.key(key, values)]

    def within(self, value: Any, values: Any) -> bool:
        if type(values) is View and values.how == "keys":
            (values,) = values.parts
        if isinstance(values, _HASHED):
            return self.key(value, values) in values
        if type(values) is Lazy:  # it is used only up to that value
            return any(self.comparable(value) == each for each in values)
        self._meter.search(value, listed := self._meter.over(values, 0))
        return self.comparable(value) in (values if isinstance(values, Several) else listed)

    def pairs(self, values: Any) -> Sequence[Any]:
        """`**values`."""
        if not isinstance(values, dict):
            raise Mistake(f"** needs a dictionary, not {noun(type(values))}.", "Leave out the **.")
        return self._meter.over(View("items", [values]))

    def subtract(self, a: Any, b: Any) -> Any:
        if type(a) is int and type(b) is int and -LARGEST <= a - b <= LARGEST:
            return a - b
        if type(a) in NESTED and (sets := self._sets(a, b)):
            return Set(each for each in self._meter.over(sets[0]) if not self.within(each, sets[1]))
        return self._meter.number(a - b)

    def intersection(self, a: Any, b: Any) -> Any:
        if sets := self._sets(a, b):
            return Set(each for each in self._meter.over(sets[0]) if self.within(each, sets[1]))
        return _truths(operator.and_, a, b)

    def union(self, a: Any, b: Any) -> Any:
        meter = self._meter
        if isinstance(a, dict) and isinstance(b, dict):
            keys = self.keys([*meter.over(a), *meter.over(b)])
            return meter.sized(dict(zip(keys, [*a.values(), *b.values()], strict=True)))
        if sets := self._sets(a, b):
            return meter.sized(Set(self.keys([*meter.over(sets[0]), *meter.over(sets[1])])))
        return _truths(operator.or_, a, b)

    def _sets(self, a: Any, b: Any) -> tuple[Set, Set] | None:
        a, b = as_set(self._meter.flat(a)), as_set(self._meter.flat(b))
        return (a, b) if isinstance(a, Set) and isinstance(b, Set) else None


def _truths(combine: Callable[[Any, Any], Any], a: Any, b: Any) -> Any:
    if isinstance(a, int) and isinstance(b, int):
        return combine(a, b)
    message = f"| and & join two sets, not {noun(type(a))} and {noun(type(b))}."
    raise Mistake(message, "Write 'or' or 'and', or make each a set(…).")
