"""What is printed on the cards, as numbers: each card alone, and each beside every other."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pnp.rulesfile.analysis.bots.sight import bounded, per_setup
from pnp.rulesfile.runtime.pieces import Card, Design
from pnp.rulesfile.runtime.setup import Setup

Array = NDArray[np.float64]

_MOST_NUMBERS, _MOST_SORTS, _MOST_VALUES = 8, 3, 40
_RELATED = 3  # the first so many numeric fields are compared between cards


class Likeness:
    """`numeric` fields are such as a cost or a rank, and `sorts` such as a suit."""

    def __init__(self, setup: Setup) -> None:
        designs = [each for group in setup.compiled.components.values() for each in group.listed()]
        in_play = {card.design for card in setup.cards}
        self.designs = [each for each in designs if each in in_play] or designs
        self.place = {design: place for place, design in enumerate(self.designs)}
        self.of_card = [self.place[card.design] for card in setup.cards]
        self.printed = printed = [dict(_printed(each.fields)) for each in self.designs]
        numeric, sorts = _fields(printed)
        self.numeric = numeric
        self.values = np.array([[_number(each.get(key)) for key in numeric] for each in printed])
        self._has = np.array([[_is_number(each.get(key)) for key in numeric] for each in printed])
        self._sorts = {key: np.array([str(each.get(key, "")) for each in printed]) for key in sorts}

        traits = {key: self.values[:, place] for place, key in enumerate(numeric)}
        traits |= {f"{key}²": traits[key] ** 2 for key in numeric[:_RELATED]}
        for key, column in self._sorts.items():
            traits |= {f"{key}={value}": column == value for value in dict.fromkeys(column)}
        if len(self.designs) <= _MOST_VALUES:
            ids = np.array([f"{each.component}/{each.id}" for each in self.designs])
            traits |= {f"is {key}": ids == key for key in ids}
        self.trait_names = list(traits)
        self.traits = np.array(list(traits.values()), float).reshape(-1, len(self.designs)).T
        self.relation_names = [name for name, _ in self._relate(0)] if self.designs else []
        self.relations = lru_cache(512)(
            lambda at: np.array([r for _, r in self._relate(at)], float)
        )

    def _relate(self, at: int) -> Iterator[tuple[str, Any]]:
        """How every design stands to this one."""
        yield "twin", np.arange(len(self.designs)) == at
        alike = {
            key: (column == column[at]) & (column != "") for key, column in self._sorts.items()
        }
        yield from ((f"same {key}", each) for key, each in alike.items())
        for place, key in enumerate(self.numeric[:_RELATED]):
            both = self._has[:, place] & self._has[at, place]
            gap = (self.values[:, place] - self.values[at, place]) * both
            yield f"same {key}", both & (gap == 0)
            yield f"next {key}", abs(gap) == 1
            yield f"higher {key}", gap > 0
            yield f"lower {key}", gap < 0
            yield f"{key} apart", abs(gap)
            for sort, same in list(alike.items())[:2]:
                yield f"same {sort}, higher {key}", same & (gap > 0)
                yield f"same {sort}, lower {key}", same & (gap < 0)
                yield f"same {sort}, {key} apart", same * abs(gap)

    def members(self, groups: Sequence[Sequence[Card]]) -> Array:
        """For each group, three rows over the designs: all its cards, its top and its bottom."""
        size, of_card, cells = len(self.designs), self.of_card, []
        for row, cards in enumerate(groups):
            start = 3 * row * size
            cells += [start + of_card[card.index] for card in cards]
            if cards:
                cells += cells[-len(cards)] + size, cells[-1] + 2 * size
        counts = np.bincount(cells, minlength=3 * len(groups) * size)
        return counts.reshape(3 * len(groups), size).astype(float)

    def having(self, value: Any) -> Array:
        """Which designs have this word or number printed on them."""
        return _having(self, value)


@lru_cache(4096)
def _having(likeness: Likeness, value: Any) -> Array:
    return np.array([value in each.values() for each in likeness.printed], float)


@per_setup
def likeness_of(setup: Setup) -> Likeness:
    return Likeness(setup)


def _printed(fields: Any, prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Effects that are kept as data count too, as in `effects: {draw: 2}`."""
    for key, value in fields.items():
        if isinstance(value, dict):
            yield from _printed(value, f"{prefix}{key} ")
        elif isinstance(value, list):
            for each in value:
                if isinstance(each, dict):
                    yield from _printed(each, f"{prefix}{key} ")
                elif isinstance(each, str):
                    yield f"{prefix}{key} {each}", 1
        elif value != "" and key != "copies":
            yield prefix + key, value


def _fields(printed: Sequence[dict[str, Any]]) -> tuple[list[str], list[str]]:
    """The fields that tell cards apart, those that most cards have first. Prose sorts nothing."""
    numeric, sorts, splits = [], [], set()
    for key, given in Counter(key for each in printed for key in each).most_common():
        values = [each.get(key) for each in printed]
        kinds = list(dict.fromkeys(values))
        split = tuple(map(kinds.index, values)) if len(kinds) <= _MOST_VALUES else ()
        if len(kinds) > 1 and 2 * sum(map(_is_number, values)) > given:
            numeric.append(key)
        elif len(kinds) > 1 and len(set(kinds) - {None}) < given and split and split not in splits:
            sorts.append(key)
            splits.add(split)  # a suit's colour and picture say no more than the suit
    return numeric[:_MOST_NUMBERS], sorts[:_MOST_SORTS]


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float)


def _number(value: Any) -> float:
    return float(bounded(value)) if _is_number(value) else 0.0


def design_of(thing: Card | Design) -> Design:
    return thing.design if isinstance(thing, Card) else thing
