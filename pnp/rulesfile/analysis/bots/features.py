"""A choice as numbers: some about the position, and a row about each option.

None of them is particular to any game. They are what players look at in most: what a card says,
how it stands to the cards in sight, what lies round a space, and what happens next.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from pnp.rulesfile.analysis.bots.foresight import Foresight, foresee
from pnp.rulesfile.analysis.bots.likeness import Array, design_of, likeness_of
from pnp.rulesfile.analysis.bots.sight import MOST, Sight, bounded, parts_of
from pnp.rulesfile.analysis.bots.spaces import about_space
from pnp.rulesfile.runtime.grids import Space
from pnp.rulesfile.runtime.pieces import Card, Design, Pile, Player
from pnp.rulesfile.runtime.position import Position

RELATED = "~"  # marks the very many features that set a card beside those in sight
_PARTS = 3  # of a tuple that are told apart; the rest are added to the last


class Features:
    def __init__(self, view: Position, actions: Sequence[Any]) -> None:
        self._sight = sight = Sight(view)
        self._view, self._actions = view, actions
        self._likeness = likeness_of(view.setup)
        self._groups = tuple(sight.groups)
        self._members = self._likeness.members(list(sight.groups.values()))
        self._names: list[str] = []
        self._blocks: list[Array] = []
        self._cells: dict[str, list[float]] = defaultdict(lambda: [0.0] * len(actions))

    def position(self) -> dict[str, float]:
        sight, view, seat = self._sight, self._view, self._view.player
        points = list(map(bounded, view.points()))
        mine = points.pop(seat)
        found = {"turn": view.turn / view.players, "players": view.players, "points": mine}
        if points:
            found |= {"best rival": max(points), "lead": mine - sum(points) / len(points)}
            found |= {"ahead": mine > max(points), "best of all": max(mine, *points)}
        found |= sight.numbers
        found |= {f"{name} size": size for name, size in sight.sizes.items()}
        found |= {f"{name}={word}": 1 for name, word in sight.words.items()}
        for name, place in sight.places.items():
            if isinstance(place, Player):
                found[f"{name}={sight.relative(place)}"] = 1
        for name, values in sight.lists.items():
            found |= {f"{name} has {value}": values.count(value) for value in values}
        sums = (self._members[::3] @ self._likeness.traits).ravel()
        names, held = (
            _product("sum", self._groups, tuple(self._likeness.trait_names)),
            sums.nonzero()[0],
        )
        found |= {
            names[at]: amount for at, amount in zip(held.tolist(), sums[held].tolist(), strict=True)
        }
        return found

    def options(self, foresight: Foresight) -> tuple[list[str], Array]:
        """The columns in which the options differ."""
        cards: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for row, action in enumerate(self._actions):
            parts = parts_of(self._view.offer[action])
            if len(parts) != 1:
                self._cells["parts"][row] = len(parts)
                if len(self._actions) <= MOST:
                    self._cells[f"={action}"][row] = 1
            for place, part in enumerate(parts):
                prefix = f"{min(place, _PARTS - 1)}:"
                if (design := self._design(part)) in self._likeness.place:
                    cards[prefix].append((row, self._likeness.place[design]))
                for name, amount in self._about(part):
                    self._cells[prefix + name][row] += amount
        for prefix, entries in cards.items():
            self._add_cards(prefix, entries)
        if foresight:
            for name, row, amount in foresee(self._view, self._actions, foresight):
                self._cells[name][row] = amount
        if self._cells:
            self._names += self._cells
            self._blocks.append(np.array(list(self._cells.values()), float).T)
        matrix = np.concatenate(self._blocks or [np.zeros((len(self._actions), 0))], axis=1)
        (differing,) = (matrix != matrix[0]).any(0).nonzero()
        return [self._names[at] for at in differing.tolist()], matrix[:, differing]

    def _design(self, part: Any) -> Design | None:
        """What is known to be printed on a card, or on the top of a pile."""
        if isinstance(part, Pile):
            part = next(iter(self._view.piles[part.index]), None)
        if isinstance(part, Design) or (isinstance(part, Card) and self._sight.knows(part)):
            return design_of(part)
        return None

    def _about(self, part: Any) -> Iterator[tuple[str, float]]:
        sight, view = self._sight, self._view
        if isinstance(part, Card):
            if not sight.knows(part):
                yield "hidden", 1
            elif part.slots:
                yield from self._about(view.get(part, "face"))
        elif isinstance(part, Space):
            yield from about_space(part, sight)
        elif isinstance(part, Player):
            yield sight.relative(part), 1
            yield "their points", bounded(view.points()[part.seat])
            for name, slot in part.slots.items():
                if isinstance(value := view.values[slot], int | float):
                    yield f"their {name}", bounded(value)
            for pile in (each for each in view.setup.piles if each.owner is part):
                yield f"their {pile.name}", len(view.piles[pile.index])
            yield from ((f"is {name}", 1) for name, each in sight.places.items() if each is part)
        elif isinstance(part, Pile):
            yield f"={part.name}", 1
            yield "pile size", len(view.piles[part.index])
            yield "my pile", part.owner is sight.me
        elif isinstance(part, str | int | float | None):
            yield from self._about_value(part)

    def _about_value(self, value: Any) -> Iterator[tuple[str, float]]:
        sight = self._sight
        if isinstance(value, int | float):
            yield "number", (value := bounded(value))
            yield "number²", value * value
            for name, other in sight.numbers.items():
                yield f"from {name}", abs(value - other)
                yield f"over {name}", value > other
        yield f"={value}", 1
        yield from ((f"is {name}", 1) for name, word in sight.words.items() if word == value)
        yield from ((f"in {name}", each.count(value)) for name, each in sight.lists.items())
        if self._groups and (having := self._likeness.having(value)).any():
            counts = (self._members[::3] @ having).tolist()
            yield from zip(_product("on", self._groups, ("",)), counts, strict=True)

    def _add_cards(self, prefix: str, entries: Sequence[tuple[int, int]]) -> None:
        likeness, sight = self._likeness, self._sight
        rows, designs = map(list, zip(*entries, strict=True))
        count, relations = len(designs), tuple(likeness.relation_names)
        related = self._members @ np.array([likeness.relations(at).T for at in designs])
        gaps = likeness.values[designs, :3, None] - np.array(list(sight.numbers.values()), float)
        compared = tuple(likeness.numeric[:3]), tuple(sight.numbers)
        blocks = [
            likeness.traits[designs],
            related.reshape(count, -1),
            (related[:, ::3] > 0).reshape(count, -1),
            abs(gaps).reshape(count, -1),
            (gaps > 0).reshape(count, -1),
            *(likeness.having(word)[designs, None] for word in sight.words.values()),
        ]
        self._names += _product(prefix, ("",), tuple(likeness.trait_names))
        self._names += _product(
            prefix, _product(RELATED, self._groups, ("all", "top", "bottom")), relations
        )
        self._names += _product(f"{prefix}{RELATED}any", self._groups, relations)
        self._names += _product(f"{prefix}from", *compared)
        self._names += _product(f"{prefix}over", *compared)
        self._names += _product(f"{prefix}has", tuple(sight.words), ("",))
        block = np.concatenate(blocks, axis=1)
        if rows != list(range(len(self._actions))):
            block = (np.arange(len(self._actions))[:, None] == rows) @ block
        self._blocks.append(block)


@lru_cache(4096)
def _product(prefix: str, first: tuple[str, ...], second: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(f"{prefix} {one} {other}" for one in first for other in second)
