"""Python's built-in functions, as far as a rules file has them."""

import itertools
from collections.abc import Callable, Iterable, Sequence
from math import comb
from types import GeneratorType
from typing import Any

from pnp.rulesfile.language.iterators import Iterators
from pnp.rulesfile.language.lookups import Lookups
from pnp.rulesfile.language.meter import NUMBERS, Meter
from pnp.rulesfile.language.values import NESTED, Lazy, Mistake, Set

FUNCTIONS = (
    *("abs", "all", "any", "bool", "combinations", "dict", "divmod", "enumerate", "float", "int"),
    *(
        "iter",
        "len",
        "list",
        "max",
        "min",
        "next",
        "range",
        "reversed",
        "round",
        "set",
        "sorted",
        "str",
    ),
    *("sum", "tuple", "zip"),
)
_NOTHING: Any = object()

Key = Callable[[Any], Any] | None


class Library:
    """The functions. With `eager` they give lists for iterators, as records of pnp 0.1 need."""

    def __init__(self, meter: Meter, lookups: Lookups, iterators: Iterators, eager: bool) -> None:
        self._meter, self._lookups, self._iterators, self._eager = meter, lookups, iterators, eager
        self._over = meter.over

    def functions(self) -> dict[str, Any]:
        plain = {"abs": abs, "bool": bool, "divmod": divmod, "len": len}
        return {name: plain.get(name) or getattr(self, f"_{name}") for name in FUNCTIONS}

    def _listed(self, values: Any) -> list[Any]:
        return list(self._meter.sized(self._over(values)))

    def _list(self, values: Any = ()) -> list[Any]:
        return self._listed(values)

    def _tuple(self, values: Any = ()) -> tuple[Any, ...]:
        return tuple(self._listed(values))

    def _set(self, values: Any = ()) -> Set:
        return Set(self._lookups.keys(self._listed(values)))

    def _dict(self, pairs: Any = (), /, **named: Any) -> dict[Any, Any]:
        pairs = self._listed(list(pairs.items()) if isinstance(pairs, dict) else pairs)
        keys = [key for key, _ in pairs]
        if (merged := self._lookups.keys(keys)) is not keys:
            pairs = zip(merged, [value for _, value in pairs], strict=True)
        return dict(pairs, **named)

    def _str(self, value: Any = "") -> str:
        return self._meter.text(value)

    def _int(self, value: Any = 0) -> Any:
        return self._meter.number(int(value))

    def _float(self, value: Any = 0) -> Any:
        return self._meter.number(float(value))

    def _round(self, number: Any, ndigits: Any = None) -> Any:
        digits = None if ndigits is None else max(-20, min(ndigits, 400))
        return self._meter.number(round(number, digits))

    def _range(self, *bounds: int) -> range:
        return range(*bounds)

    def _lazily(self, values: Any) -> Iterable[Any]:
        return values if type(values) in (GeneratorType, Lazy) else self._over(values)

    def _any(self, values: Any) -> bool:
        return any(self._lazily(values))

    def _all(self, values: Any) -> bool:
        return all(self._lazily(values))

    def _next(self, values: Any, default: Any = _NOTHING) -> Any:
        found = next(values if type(values) is Lazy else iter(self._lazily(values)), default)
        if found is _NOTHING:
            raise Mistake("next found nothing.", "Say what it gives then: next((…), None).")
        return found

    def _sum(self, values: Any, start: Any = 0) -> Any:
        if type(start) not in NESTED:
            return self._meter.number(sum(self._over(values), start))
        for each in self._over(values):
            start = self._meter.add(start, each)
        return start

    def _keys(self, values: Sequence[Any], key: Key) -> Sequence[Any]:
        keys = values if key is None else [key(each) for each in values]
        return keys if NESTED.isdisjoint(map(type, keys)) else self._meter.flat(keys)

    def _best(self, pick: Any, given: tuple[Any, ...], key: Key, default: Any) -> Any:
        values = tuple(self._over(given[0])) if len(given) == 1 else given
        if values and key is None and NESTED.isdisjoint(map(type, values)):
            return pick(values)
        if values:
            keys = self._keys(values, key)
            return values[keys.index(pick(keys))]
        if default is _NOTHING:
            name = pick.__name__
            hint = f"Say what it gives then: {name}(…, default=0)."
            raise Mistake(f"There is nothing here to take the {name} of.", hint)
        return default

    def _max(self, *values: Any, key: Key = None, default: Any = _NOTHING) -> Any:
        if len(values) > 1 and key is None and NUMBERS.issuperset(map(type, values)):
            return max(values)
        return self._best(max, values, key, default)

    def _min(self, *values: Any, key: Key = None, default: Any = _NOTHING) -> Any:
        if len(values) > 1 and key is None and NUMBERS.issuperset(map(type, values)):
            return min(values)
        return self._best(min, values, key, default)

    def _sorted(self, values: Any, *, key: Key = None, reverse: bool = False) -> list[Any]:
        values = self._listed(values)
        keys = self._keys(values, key)
        return [values[i] for i in sorted(range(len(keys)), key=keys.__getitem__, reverse=reverse)]

    def _iter(self, values: Any) -> Lazy:
        return self._iterators.forward(values)

    def _given(self, iterator: Lazy) -> Any:
        return self._listed(iterator) if self._eager else iterator

    def _reversed(self, values: Any) -> Any:
        return self._given(self._iterators.backward(values))

    def _enumerate(self, values: Any, start: int = 0) -> Any:
        return self._given(self._iterators.numbered(values, start))

    def _zip(self, *lists: Any, strict: bool = False) -> Any:
        return self._given(self._iterators.zipped(lists, strict))

    def _combinations(self, values: Any, size: int) -> Any:
        values = self._listed(values)
        self._meter.room(count := comb(len(values), size))
        self._meter.pay(count * size)
        found = list(itertools.combinations(values, size)) if count else []
        return found if self._eager else self._iterators.forward(found)
