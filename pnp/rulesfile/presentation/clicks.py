"""What a person touches for each option, and what they are shown before they confirm it."""

from collections.abc import Hashable, Iterator
from typing import Any

from pnp.content.scene import Piece, Spot
from pnp.rulesfile.presentation.changes import gains
from pnp.rulesfile.presentation.layout import Layout, Value
from pnp.rulesfile.presentation.options import foresee, parts_of
from pnp.rulesfile.presentation.scenes import Stage
from pnp.rulesfile.presentation.spaces import tile_on
from pnp.rulesfile.presentation.viewer import card_name
from pnp.rulesfile.runtime import events
from pnp.rulesfile.runtime.choices import essence
from pnp.rulesfile.runtime.grids import Space
from pnp.rulesfile.runtime.pieces import Card, Design, Pile, Player
from pnp.rulesfile.runtime.position import Position
from pnp.rulesfile.runtime.position_data import Choice


class Question:
    """One choice, in the chooser's own scene."""

    def __init__(self, layout: Layout, state: Position) -> None:
        self.state, self._layout = state.copy(), layout
        self._stage = Stage(layout, self.state, state.player)
        self._trials: dict[Hashable, list[events.Event]] = {}

    def clicks(self, action: Choice) -> list[Spot | frozenset[Spot]]:
        steps = (
            frozenset(self._spots(action, part)) for part in parts_of(self.state.offer[action])
        )
        return [spots if len(spots) > 1 else next(iter(spots)) for spots in steps if spots]

    def _spots(self, action: Choice, part: Any) -> Iterator[Spot]:
        """Any of these stands for that part of an option."""
        state, layout = self.state, self._layout
        if isinstance(part, Pile) and isinstance(part.owner, Space):
            part = part.owner
        if isinstance(part, Card):
            known = [card for card in self._stage.offered if state.knows(state.player, card)]
            alike = [card for card in known if essence(state, card) == essence(state, part)]
            yield from (
                Spot(card_name(state, card)) for card in (alike if part in known else [part])
            )
        elif isinstance(part, Space) and part in self._stage.spaces:
            yield self._stage.spaces[part].spot
        elif isinstance(part, Pile) and (site := layout.site(part)):
            yield site.spot
        elif isinstance(part, Player) and part in layout.boxes:
            yield Spot(f"seat {part.seat}")
        elif isinstance(part, str | Design):
            if entries := self._entries(action, part):
                yield from entries
            elif site := layout.place(None, part if isinstance(part, str) else part.id):
                yield site.spot

    def _entries(self, action: Choice, key: str | Design) -> list[Spot]:
        """The tokens of that name, in the tally that the option would take them from."""
        chooser = self._layout.setup.players[self.state.player]
        holders = chooser, self._layout.setup.table
        found = {
            value: spot
            for (value, each), spot in self._stage.entries.items()
            if value.holder in holders and each == key
        }
        heard = self._trial(action) if len(found) > 1 else ()
        changes = {Value(*e[:2]): gains(e).get(key, 0) for e in heard if type(e) is events.Changed}
        moving = sorted((value for value in found if changes.get(value)), key=changes.__getitem__)
        return [found[value] for value in moving[:1] or found]

    def preview(self, action: Choice) -> list[Piece]:
        """For an option with a space: the tile that it would lay there, turned as it would be."""
        parts = parts_of(self.state.offer[action])
        space = next((p for p in parts if isinstance(p, Space) and p.piles), None)
        if space is None or space not in self._stage.spaces:
            return []
        heard = self._trial(action)
        tried = next((parts_of(e.option) for e in heard if type(e) is events.Chose), ())
        moves = (e for e in heard if type(e) is events.Moved and e.target.owner in tried)
        card = next((move.cards[0] for move in moves), None)
        if card is None or not self.state.knows(self.state.player, card):
            return []
        turns = (e.degrees for e in heard if type(e) is events.Rotated and e.card is card)
        piece = tile_on(self._stage, self._stage.spaces[space], card)
        return [piece._replace(name=None, turn=next(turns, piece.turn))]

    def _trial(self, action: Choice) -> list[events.Event]:
        """Options that differ only in their space are taken to do the same, each in its own."""
        parts = parts_of(self.state.offer[action])
        key = tuple(Space if isinstance(part, Space) else part for part in parts)
        if key not in self._trials:
            self._trials[key] = foresee(self.state, action)
        return self._trials[key]
