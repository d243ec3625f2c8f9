"""Python's iterators, with their state in a list so that a paused game can copy them."""

from collections.abc import Iterator
from typing import Any

from pnp.rulesfile.language.meter import SEQUENCES, Meter
from pnp.rulesfile.language.values import END, Lazy, Several, View

State = list[Any]


class Iterators:
    """Each public method makes a `Lazy`, and the private one of like name gives its next value."""

    def __init__(self, meter: Meter) -> None:
        self._meter = meter

    def forward(self, values: Any) -> Lazy:
        """Like `iter(values)`. It sees what changes in a list, or in a dictionary's values."""
        if type(values) is Lazy:
            return iter(values)
        if type(values) is View and values.how != "keys":
            entries = self._meter.over(View("items", values.parts), 0)
            return Lazy.of(self._entry, values.parts[0], entries, 0, values.how)
        return Lazy.of(self._forward, self._meter.over(values, 0), 0)

    def _forward(self, state: State) -> Any:
        values, index = state
        self._meter.pay(1)
        state[1] += 1
        return values[index] if index < len(values) else END

    def _entry(self, state: State) -> Any:
        owner, entries, index, kind = state
        if index == len(entries):
            return END
        state[2] += 1
        key, value = entries[index]
        value = owner.get(self._meter.flat(key), value)
        self._meter.pay(1)
        return (key, value) if kind == "items" else value

    def backward(self, values: Any) -> Lazy:
        values = self._meter.over(values, 0)
        return Lazy.of(self._backward, values, len(values) - 1)

    def _backward(self, state: State) -> Any:
        values, index = state
        self._meter.pay(1)
        state[1] -= 1
        return values[index] if 0 <= index < len(values) else END

    def numbered(self, values: Any, start: int) -> Lazy:
        return Lazy.of(self._numbered, self.forward(values), range(start).stop)

    def _numbered(self, state: State) -> Any:
        values, number = state
        state[1] += 1
        return END if (value := next(values, END)) is END else (number, value)

    def zipped(self, lists: tuple[Any, ...], strict: bool) -> Lazy:
        return Lazy.of(self._zipped, strict, *map(self.forward, lists))

    def _zipped(self, state: State) -> Any:
        strict, *sources = state
        row: list[Any] = []
        for source in sources:
            if (value := next(source, END)) is END:
                if strict and (row or any(next(each, END) is not END for each in sources)):
                    raise ValueError("the lists given to zip differ in length")
                return END
            row.append(value)
        return tuple(row) or END

    def generated(self, expand: Any, values: Any) -> Lazy:
        """A generator expression. `expand` gives all that comes of one of the `values`."""
        return Lazy.of(self._generated, expand, self.forward(values), None)

    def _generated(self, state: State) -> Any:
        expand, values, _ = state
        while state[2] is None or (made := next(state[2], END)) is END:
            if (value := next(values, END)) is END:
                return END
            state[2] = self.forward(expand(value))
        return made

    def paced(self, values: Any, steps: int) -> Any:
        """What a loop with no pause in it goes through, at so many steps for each."""
        meter = self._meter
        if isinstance(values, Several):
            values = values.listed()
        if type(values) in SEQUENCES:  # as `over` would, but this is the commonest call of all
            meter.fuel -= len(values) * steps
            if meter.fuel < 0:
                meter.refill()
            return values
        if type(values) is Lazy:
            return self._paying(iter(values), steps)
        if type(values) is not View or values.how == "keys":
            return meter.over(values, steps)
        (owner,) = values.parts
        meter.pay(len(keys := list(owner)) * (steps + 1))
        if tuple in map(type, keys):
            meter.weigh(keys)
        live = map(owner.get, keys, list(owner.values()))
        return zip(keys, live, strict=True) if values.how == "items" else live

    def _paying(self, values: Lazy, steps: int) -> Iterator[Any]:
        while (value := next(values, END)) is not END:
            self._meter.pay(steps)
            yield value

    def looped(self, values: Any) -> Any:
        """What a loop that may pause holds on to, for `step` to take from."""
        lazy = type(values) is Lazy or (type(values) is View and type(values.parts[0]) is dict)
        return self.forward(values) if lazy else self._meter.over(values, 0)

    def step(self, values: Any, index: int, steps: int) -> Any:
        if steps:
            self._meter.pay(steps)
        if type(values) is Lazy:
            return next(values, END)
        return values[index] if index < len(values) else END
