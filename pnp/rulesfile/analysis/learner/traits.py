"""What is printed on the cards, as numbers: each card alone, and each beside every other."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import permutations
from typing import Any

import numpy as np

from pnp.rulesfile.analysis.learner.columns import Array
from pnp.rulesfile.runtime.setup import Setup

LARGEST = 1e6
_MOST_NUMBERS, _MOST_SORTS, _MOST_VALUES = 16, 4, 40
_MOST_NAMED = 160  # designs, for each to be learnt by its id
_FEW = 32  # designs, for each pile's count of each to be a feature
_COMPARED = 2  # the first so many fields of each type are compared between cards


class Traits:
    """A row for each design. `numbers` are fields such as a cost, and `sorts` such as a suit."""

    def __init__(self, setup: Setup) -> None:
        self.designs = [each for group in setup.compiled.components.values() for each in group]
        self.row = {design: row for row, design in enumerate(self.designs)}
        self.of_card = np.array([self.row[card.design] for card in setup.cards], np.intp)
        self.printed = printed = [dict(_flattened(each.fields)) for each in self.designs]
        numeric, sorts = _telling_fields(printed)
        self.numbers = {key: np.array([_number(p.get(key)) for p in printed]) for key in numeric}
        self._sorts = {key: self._words(key) for key in sorts}
        self._components = np.array([each.component for each in self.designs])

        traits: dict[str, Any] = dict(self.numbers)
        for key, column in (*self._sorts.items(), ("component", self._components)):
            traits |= {f"{key}={word}": column == word for word in dict.fromkeys(column) if word}
        shared = len(traits)
        if len(self.designs) <= _MOST_NAMED:
            rows = np.arange(len(self.designs))
            traits |= {f"is {d.component}/{d.id}": rows == row for d, row in self.row.items()}
        self.names, self.table = tuple(traits), self._table(traits)
        summed = len(traits) if len(self.designs) <= _FEW else shared
        self.summed_names, self.summed = self.names[:summed], self.table[:, :summed].copy()

        self.relation_names = tuple(name for name, _ in self._relate(0)) if self.designs else ()
        self.relations = lru_cache(512)(self._relations)
        self.having = lru_cache(512)(self._having)

    def _words(self, key: str) -> Any:
        return np.array([str(each.get(key, "")) for each in self.printed])

    def _table(self, columns: dict[str, Any]) -> Array:
        table = np.array(list(columns.values()), np.float32)
        return table.reshape(len(columns), len(self.designs)).T.copy()

    def _having(self, value: Any) -> Array | None:
        """Which designs have this word or number printed on them, if any has."""
        found = np.array([value in each.values() for each in self.printed], np.float32)
        return found if found.any() else None

    def _relations(self, row: int) -> Array:
        return np.array([each for _, each in self._relate(row)], np.float32)

    def _relate(self, row: int) -> Iterator[tuple[str, Any]]:
        """How every design stands to this one."""
        yield "twin", np.arange(len(self.designs)) == row
        alike = {key: (each == each[row]) & (each != "") for key, each in self._sorts.items()}
        yield from ((f"same {key}", each) for key, each in alike.items())
        words = {**self._sorts, "id": self._words("id")}
        for (ours, one), (theirs, other) in permutations(words.items(), 2):
            if (set(one) & set(other)) - {""}:  # as in `likes: beans`
                yield f"{ours} is its {theirs}", (other == one[row]) & (other != "")
        kin = self._components == self._components[row]
        for key, column in list(self.numbers.items())[:_COMPARED]:
            gap = (column - column[row]) * kin
            compared = {"higher": gap > 0, "lower": gap < 0, "next": abs(gap) == 1}
            yield f"same {key}", kin & (gap == 0)
            for name, each in (*compared.items(), ("apart", abs(gap))):
                yield f"{name} {key}", each
                for sort, same in list(alike.items())[:1]:
                    yield f"same {sort}, {name} {key}", same * each


def _flattened(fields: Any, prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Effects that are kept as data count too, as in `effects: {draw: 2}`."""
    for key, value in fields.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key} ")
        elif isinstance(value, list):
            for each in value:
                if isinstance(each, dict):
                    yield from _flattened(each, f"{prefix}{key} ")
                elif isinstance(each, str):
                    yield f"{prefix}{key} {each}", value.count(each)
        elif value != "" and key != "copies":
            yield f"{prefix}{key}", value


def _telling_fields(printed: Sequence[dict[str, Any]]) -> tuple[list[str], list[str]]:
    """The fields that tell cards apart, those that most cards have first. Prose sorts nothing."""
    numeric, sorts, splits = [], [], set()
    for key, given in Counter(key for each in printed for key in each).most_common():
        values = [each.get(key) for each in printed]
        kinds = list(dict.fromkeys(values))
        split = tuple(map(kinds.index, values)) if len(kinds) <= _MOST_VALUES else ()
        if len(kinds) > 1 and 2 * sum(isinstance(each, int | float) for each in values) > given:
            numeric.append(key)
        elif split and split not in splits and len(kinds) > 1 and _is_sort(kinds, given, printed):
            sorts.append(key)
            splits.add(split)  # a suit's colour and picture say no more than the suit
    return numeric[:_MOST_NUMBERS], sorts[:_MOST_SORTS]


def _is_sort(kinds: list[Any], given: int, printed: Sequence[dict[str, Any]]) -> bool:
    """Its words recur, or some cards have it to name others."""
    words = set(kinds) - {None}
    return len(words) < given or (given < len(printed) and words <= {p["id"] for p in printed})


def _number(value: Any) -> float:
    return float(bounded(value)) if isinstance(value, int | float) else 0.0


def bounded(number: float) -> float:
    return number if -LARGEST < number < LARGEST else LARGEST if number > 0 else -LARGEST
