"""A position as the player to choose knows it, under names that mean the same in every seat."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np

from pnp.rulesfile.analysis.learner.columns import Array, Names
from pnp.rulesfile.analysis.learner.traits import Traits, bounded
from pnp.rulesfile.language.quotes import words
from pnp.rulesfile.language.values import Set
from pnp.rulesfile.runtime.grids import Space
from pnp.rulesfile.runtime.pieces import Card, Design, Pile, Player, bit
from pnp.rulesfile.runtime.position import Position
from pnp.rulesfile.runtime.setup import Setup
from pnp.rulesfile.runtime.verbs import SOME

MOST = 48  # entries that are read of one list or dictionary
_MOST_SLOTS, _MOST_GROUPS = 120, 24
_ELSEWHERE = "elsewhere"  # the group of all other piles


class Perspective:
    """What one seat calls each player, value and pile. It is the same all game."""

    def __init__(self, setup: Setup, seat: int) -> None:
        self.me, count = setup.players[seat], len(setup.players)
        # A table of any size has a next player, and then the rest count back from the last.
        steps = [step for step in (0, 1, count - 1, count - 2) if 0 <= step < count]
        near = [setup.players[(seat + step) % count] for step in dict.fromkeys(steps)]
        self.owners: dict[Any, str] = dict.fromkeys(setup.players, "far")
        self.owners |= dict(zip(near, ("my", "next", "last", "third"), strict=False))
        self.slots = [
            (f"{self.owners.get(holder, 'the')} {name}", slot)
            for holder in (self.me, setup.table, *near[1:])
            for name, slot in holder.slots.items()
            if name != "name"
        ][:_MOST_SLOTS]

        # The piles on an endless grid come and go, so those on spaces are left to the board.
        turn = {holder: place for place, holder in enumerate((self.me, None, *near[1:]))}
        piles = [pile for pile in setup.piles if not isinstance(pile.owner, Space)]
        piles.sort(key=lambda pile: turn.get(pile.owner, len(turn)))
        self.groups = *list(dict.fromkeys(map(self.group_of, piles)))[:_MOST_GROUPS], _ELSEWHERE
        rows = {group: row for row, group in enumerate(self.groups)}
        self.row_of = defaultdict[Pile, int](lambda: rows[_ELSEWHERE])
        self.row_of |= {pile: rows.get(self.group_of(pile), rows[_ELSEWHERE]) for pile in piles}
        self.piles = [
            (f"{self.owners.get(pile.owner, 'the')} {pile.name}", pile.index)
            for pile in piles[:MOST]
        ]
        self.ordered = [(name, index) for name, index in self.piles if name in rows]
        self.dice = any(card.slots for card in setup.cards)

        holdings = [f"all {self.owners[player]}" for player in near[:2]]
        self.together = np.array(
            [[group.startswith(each[4:]) for group in self.groups] for each in holdings], np.float32
        )
        ends = (f"{end} of {name}" for name, _ in self.ordered for end in ("top", "bottom"))
        self.names: Names = (*self.groups, *holdings, "unseen", *ends)

    def group_of(self, pile: Pile) -> str:
        """Piles that were declared together, such as the rows of a market, make one group."""
        return f"{self.owners.get(pile.owner, 'the')} {pile.name.partition(' ')[0]}"


class Observation:
    """It is made from a view, so it could not learn a secret even by mistake.

    `cards` has a row for each of `groups`, with how many it holds of each design. A hidden card
    counts as a share of each that it may be; `seen` leaves those out.
    """

    def __init__(self, view: Position, perspective: Perspective, traits: Traits) -> None:
        self.view, self.perspective, self.traits = view, perspective, traits
        self.numbers: dict[str, float] = {}
        self.words: dict[str, str] = {}
        self.places: dict[str, Space | Player] = {}
        self.lists: dict[str, Sequence[Any]] = {}
        self.tables: dict[str, dict[Any, Any]] = {}
        self._held: dict[str, list[int]] = {}  # designs in values, by their rows
        self._known, self._viewer = view.cards.known, bit(view.player)
        values, piles = view.values, view.piles
        for name, slot in perspective.slots:
            self._note(name, values[slot])
        for name, value in view.locals().items():
            self._note(name, value)
        if view.stack[-1][0] == SOME:
            self._note("picked so far", view.stack[-1][3])
        self.sizes = {f"{name} size": len(piles[index]) for name, index in perspective.piles}
        for name, index in perspective.piles if perspective.dice else ():
            if dice := [card for card in piles[index] if card.slots and self.knows(card)]:
                self.lists[name] = [view.get(die, "face") for die in dice]
        self.groups: Names = (*perspective.names, *self._held)
        self.cards: Array = np.zeros((len(self.groups), len(traits.designs)), np.float32)
        self.seen = self.cards[: len(perspective.groups)]
        if len(traits.of_card):
            self._count_cards()
        for row, held in enumerate(self._held.values(), len(perspective.names)):
            self.cards[row] = np.bincount(held, minlength=len(traits.designs))

    def knows(self, card: Card) -> bool:
        return bool(self._known[card.index] & self._viewer)

    def row_of(self, thing: Any) -> int | None:
        """Among the traits: of an item, a known card, or the known top of a pile."""
        if type(thing) is Pile:
            thing = next(iter(self.view.piles[thing.index]), None)
        if type(thing) is Card:
            thing = thing.design if self.knows(thing) else None
        return self.traits.row[thing] if type(thing) is Design else None

    def _note(self, name: str, value: Any, depth: int = 0) -> None:
        if isinstance(value, (int, float)):
            self.numbers[name] = bounded(value)
        elif isinstance(value, str):
            self.words[name] = value[:40]
        elif isinstance(value, (Space, Player)):
            self.places[name] = value
        elif isinstance(value, (Card, Design)):
            self._hold(name, [value])
        elif isinstance(value, Pile):
            self._hold(name, self.view.piles[value.index])
        elif depth < 2 and isinstance(value, (list, tuple, Set, dict)):
            self._note_several(name, value, depth + 1)

    def _note_several(self, name: str, value: Any, depth: int) -> None:
        self.numbers[f"{name} size"] = len(value)
        if isinstance(value, dict):
            self.tables[name] = value
            self._hold(name, list(value)[:MOST])
            for key, each in list(value.items())[:MOST]:
                if not isinstance(key, Card):
                    called = self.perspective.owners.get(key) or words(key)
                    self._note(f"{name} {called}", each, depth)
            return
        self.lists[name] = entries = list(value)[-MOST:]
        if not self._hold(name, entries):
            for place, each in enumerate(entries):
                self._note(f"{name} {place}", each, depth)

    def _hold(self, name: str, things: Sequence[Any]) -> bool:
        cards = [each for each in things if isinstance(each, (Card, Design))]
        rows = [row for row in map(self.row_of, cards) if row is not None]
        if rows and len(self._held) < _MOST_GROUPS:
            self._held[name] = rows
        return bool(cards)

    def _count_cards(self) -> None:
        perspective, cards, design = self.perspective, self.view.cards, self.traits.of_card
        count, groups, designs = len(design), len(perspective.groups), len(self.traits.designs)
        group = np.fromiter(map(perspective.row_of.__getitem__, cards.where), np.intp, count)
        known = np.fromiter(cards.known, np.int64, count) & self._viewer != 0
        self.seen = _crossed(group, design, groups, designs, known)
        self.cards[:groups] = self.seen
        if len(hidden := (~known).nonzero()[0]):
            pool = np.fromiter(cards.pools, np.intp, count)[hidden]
            pools = np.bincount(pool).nonzero()[0]
            pool = pools.searchsorted(pool)
            mixed = _crossed(pool, design[hidden], len(pools), designs)
            dealt = _crossed(group[hidden], pool, groups, len(pools))
            self.cards[:groups] += dealt / dealt.sum(0) @ mixed
            self.cards[groups + len(perspective.together)] = mixed.sum(0)
        row = groups + len(perspective.together)
        self.cards[groups:row] = perspective.together @ self.cards[:groups]
        piles = self.view.piles
        for _, index in perspective.ordered:
            for card in (piles[index][0], piles[index][-1]) if piles[index] else (None, None):
                row += 1
                if card and self._known[card.index] & self._viewer:
                    self.cards[row, design[card.index]] = 1


def _crossed(rows: Any, columns: Any, height: int, width: int, weights: Any = None) -> Array:
    """How many cards have each pair of a row and a column."""
    counts = np.bincount(rows * width + columns, weights, height * width)
    return counts.reshape(height, width).astype(np.float32)
