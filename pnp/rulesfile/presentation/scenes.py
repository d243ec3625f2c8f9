"""Any rules file's position, laid out in the game's own printed pieces."""

import re
from collections.abc import Iterator
from math import sqrt
from typing import Any

from pnp.content import Box, Size
from pnp.content.scene import Area, Label, Mark, Piece, Scene, Spot
from pnp.engine import Seat
from pnp.engine.protocol import COLOURS
from pnp.rulesfile.presentation.layout import COUNTER, PAD, Layout
from pnp.rulesfile.presentation.overview import values_of
from pnp.rulesfile.presentation.voice import Voice, capital, is_told, label
from pnp.rulesfile.runtime.grids import Grid, Space
from pnp.rulesfile.runtime.pieces import Card, Design, Designs, Holder, Pile, Player, bit
from pnp.rulesfile.runtime.position_data import PositionData


class Stage(Layout):
    def seats(self, state: PositionData) -> list[Seat]:
        voice, seats = Voice(state, -1), []
        for player in self.setup.players:
            design = self._design(state, player, "")
            colour = (
                str(design.fields.get("colour") or design.fields.get("color")) if design else ""
            )
            if not re.fullmatch("#[0-9a-fA-F]{6}", colour):
                colour = COLOURS[player.seat % len(COLOURS)]
            piece = Piece(design.component, design.id) if design else None
            seats.append(
                Seat(voice.name(player), colour, piece, ", ".join(values_of(player, voice)))
            )
        return seats

    def _design(self, state: PositionData, player: Player, value: str) -> Design | None:
        """The player's `piece`, or its fellow in a component that is named after the value."""
        own = state.get(player, "piece") if "piece" in player.slots else None
        own = own.design if isinstance(own, Card) and state.knows(-1, own) else own
        if named := self._named(value):
            fellows = (each for each in named if isinstance(own, Design) and each.id == own.id)
            return next(fellows, named[player.seat % len(named)])  # type: ignore[no-any-return]
        return own if isinstance(own, Design) else None

    def scene(self, state: PositionData, viewer: int | None) -> Scene:
        voice = Voice(state, viewer)
        laid: list[Piece | Area | Mark] = []
        for thing, box in self.boxes.items():
            centre = Spot(None, None, *box.centre)
            match thing:
                case "board", id:
                    laid.append(Piece(id, at=centre, name=f"board {id}"))
                case "die", id:
                    laid.append(Area("die", centre, box.width, box.height, "Last roll"))
                    if state.rolled:
                        die, side = state.rolled
                        scale = 26 / max(self.game.components[die.component].size)
                        laid.append(Piece(die.component, die.id, centre, face=side, scale=scale))
                case Grid():
                    laid += (self._cell(voice, space, box) for space in thing.spaces)
                case Pile():
                    laid.append(self._area(voice, thing, box))
                case str():
                    laid += self._counter(voice, thing, centre)
        hand: list[Piece] = []
        for pile in self.setup.piles:
            if self._in_tray(pile, viewer):
                cards = sorted(state.piles[pile.index], key=lambda card: card.index)
                hand += (self._piece(voice, card, Spot(), 1) for card in cards)
            if pile in self.boxes or self.spot(pile).on != f"pile {pile.index}":
                laid += self._cards(voice, pile)
        for grid in self.setup.grids:  # last, so that markers lie on any tiles
            for space in grid.spaces:
                laid += self._on(voice, space)
        pieces = tuple(each for each in laid if isinstance(each, Piece | Area))
        marks = tuple(each for each in laid if not isinstance(each, Piece | Area))
        return Scene(pieces or (Area("table", Spot(), *COUNTER),), marks, hand=tuple(hand))

    def _counter(self, voice: Voice, name: str, at: Spot) -> Iterator[Piece | Area]:
        """One of the table's values: for who holds a printed piece of that name, the piece."""
        value = voice.state.get(self.setup.table, name)
        title, said = capital(label(name)), voice.value(value)[:40]
        if isinstance(value, Player) and (design := self._design(voice.state, value, name)):
            yield Area(f"value {name}", at, *COUNTER, f"{title}: {said}", seat=value.seat)
            size = self.game.components[design.component].size
            scale = min(1, (COUNTER.width - PAD) / size.width, (COUNTER.height - PAD) / size.height)
            yield Piece(design.component, design.id, at, scale=scale)
        else:
            yield Area(f"value {name}", at, *COUNTER, title, said)

    def _in_tray(self, pile: Pile, viewer: int | None) -> bool:
        own = isinstance(pile.owner, Player) and pile.owner.seat == viewer
        return (
            own and viewer is not None and pile.viewers != -1 and bool(pile.viewers & bit(viewer))
        )

    def _area(self, voice: Voice, pile: Pile, box: Box) -> Area:
        title, seat = capital(label(pile.name)), None
        if isinstance(pile.owner, Player):
            seat = pile.owner.seat
            first = next(p for p in self.boxes if isinstance(p, Pile) and p.owner is pile.owner)
            title = voice.name(pile) if pile is first else title
        count = len(voice.state.piles[pile.index])
        title += f": {count}" if count > 1 else ""
        centre = Spot(None, None, *box.centre)
        return Area(f"pile {pile.index}", centre, box.width, box.height, title, seat=seat)

    def _named(self, value: str) -> Designs | None:
        components = self.setup.compiled.components
        return components.get(value) or components.get(f"{value}s")  # type: ignore[no-any-return]

    def _tokens(self, name: str, value: Any) -> Designs | None:
        """What counts out a number on a space."""
        return self._named(name) if isinstance(value, int) and value > 0 else None

    def _plain(self, voice: Voice, space: Space) -> str:
        """The values of a space that no piece stands for."""
        values = [
            voice.state.get(space, name)
            for name in space.slots
            if is_told(space, name) and not self._tokens(name, voice.state.get(space, name))
        ]
        shown = (each for each in values if each and not isinstance(each, Player | Design | Card))
        return " ".join("●" if each is True else voice.value(each)[:12] for each in shown)

    def _cell(self, voice: Voice, space: Space, box: Box) -> Area:
        x, y = self.offset(space)
        held = (voice.state.get(space, name) for name in space.slots)
        seat = next((each.seat for each in held if isinstance(each, Player)), None)
        title = space.name if space.grid.shape == "track" else ""
        at, name = Spot(None, None, box.x + x, box.y + y), str(self.spot(space).on)
        return Area(name, at, self.cell, self.cell, title, self._plain(voice, space), seat)

    def _room(self, spot: Spot) -> Size:
        if spot.place:
            board = self.game.components[str(spot.on).removeprefix("board ")]
            return Size(*board.places[spot.place][2:])
        return Size(self.cell, self.cell)

    def _on(self, voice: Voice, space: Space) -> Iterator[Piece | Mark]:
        """What its values name, and then whoever stands on it."""
        state, spot = voice.state, self.spot(space)
        if spot.place and (text := self._plain(voice, space)):
            yield Label(spot, text)
        room = self._room(spot)
        for name in space.slots:
            if tokens := self._tokens(name, many := state.get(space, name)):
                for number in range(min(many, 4)):
                    at = spot._replace(dx=room.width * (0.28 - number / 5), dy=-0.28 * room.height)
                    yield from self._marker(voice, tokens[0], name, at, 0.4)
                if many > 4:
                    yield Label(at, str(many))
        covered = any(type(p) is Pile and state.piles[p.index] for p in vars(space).values())
        corner = spot._replace(dx=0.27 * room.width, dy=0.27 * room.height)
        for name in space.slots:  # the first piece has the space, and others its corner
            at, share = (corner, 0.4) if covered else (spot, 0.9)
            yield from (marks := list(self._marker(voice, state.get(space, name), name, at, share)))
            covered = covered or bool(marks)
        holders: list[Holder] = [*self.setup.players, self.setup.table]
        here = [(h, name) for h in holders for name in h.slots if state.get(h, name) is space]
        here = [(holder, name) for holder, name in here if is_told(holder, name)]
        for number, (holder, name) in enumerate(here):
            at = spot._replace(
                dy=room.height / 10, dx=room.width * ((number + 0.5) / len(here) - 0.5) * 0.8
            )
            yield from self._marker(voice, holder, name, at, 0.8 / sqrt(len(here)))

    def _marker(
        self, voice: Voice, value: Any, name: str, at: Spot, share: float
    ) -> Iterator[Piece | Mark]:
        if isinstance(value, Player):
            value = self._design(voice.state, value, name) or Label(at, str(value.seat + 1))
        elif value is self.setup.table:
            named = self._named(name)
            value = named[0] if named else Label(at, name[:1].upper())
        if isinstance(value, Label):
            yield value
        elif isinstance(value, Card | Design):
            design = value.design if isinstance(value, Card) else value
            size, room = self.game.components[design.component].size, self._room(at)
            scale = min(1, share * room.width / size.width, share * room.height / size.height)
            if isinstance(value, Card):
                yield self._piece(voice, value, at, scale)._replace(name=None)
            else:
                yield Piece(design.component, design.id, at, scale=scale)

    def _heaps(self, voice: Voice, pile: Pile) -> list[list[Card]]:
        """From left to right."""
        state = voice.state
        cards = state.piles[pile.index]
        choosing = voice.viewer == state.player and any(
            state.cards.where[card.index] is pile for card in state.seen(state.options)
        )
        if not choosing and (pile not in self.boxes or self.stacked(pile)):
            return [[card] for card in cards[:1]]
        heaps: dict[Any, list[Card]] = {}
        for card in reversed(cards):
            alone = card.slots or not self.heaped(pile)
            heaps.setdefault(card if alone else id(card.design), []).insert(0, card)
        return list(heaps.values())

    def _cards(self, voice: Voice, pile: Pile) -> Iterator[Piece | Area | Mark]:
        heaps, spot = self._heaps(voice, pile), self.spot(pile)
        room = Size(*self.boxes[pile][2:]) if pile in self.boxes else self._room(spot)
        for number, (card, *under) in enumerate(heaps):
            size = self.game.components[card.design.component].size
            fit = (room.width - PAD) / size.width, (room.height - PAD) / size.height
            scale = min(self.scale(pile), *fit)
            width = size.width * scale
            free = max(room.width - width - 2 * PAD, 0)
            pitch = min(width + PAD, free / max(len(heaps) - 1, 1))
            at = spot._replace(dx=number * pitch - free / 2)
            piece = self._piece(voice, card, at, scale)
            if self._in_tray(pile, voice.viewer):  # face up twice, it would look like two hands
                turned = not card.slots and bool(self.game.components[piece.component].back)
                piece = piece._replace(name=None, back=piece.back or turned)
            if piece.back and not self.game.components[piece.component].back:
                yield Area(_name(voice.state, card), at, width, size.height * scale, text="?")
            else:
                yield piece
            if under:
                corner = at._replace(dx=at.dx - width / 2 + 7, dy=size.height * scale / 2 - 5)
                yield Label(corner, f"×{len(under) + 1}")

    def _piece(self, voice: Voice, card: Card, at: Spot, scale: float) -> Piece:
        state, design, name = voice.state, card.design, _name(voice.state, card)
        if not voice.knows(card):
            # Its own back might tell it from the rest of its pool.
            pools = state.cards.pools
            alike = (c for c in self.setup.cards if pools[c.index] == pools[card.index])
            component = next(c.design.component for c in alike if not voice.knows(c))
            return Piece(component, None, at, name, back=True, scale=scale)
        shown = state.get(card, "face") if card.slots else None
        face = design.faces.index(shown) if shown in design.faces else 0
        return Piece(design.component, design.id, at, name, face=face, scale=scale)

    def clicks(self, state: PositionData, option: Any) -> list[Spot]:
        spots, voice = [], Voice(state, state.player)
        for part in option if type(option) is tuple else (option,):
            if isinstance(part, Card):
                pile = state.cards.where[part.index]
                if self._in_tray(pile, state.player):
                    spots.append(Spot(_name(state, part)))
                elif pile in self.boxes or self.spot(pile).on != f"pile {pile.index}":
                    top, *_ = next(heap for heap in self._heaps(voice, pile) if part in heap)
                    spots.append(Spot(_name(state, top)))
            elif isinstance(part, Space) or (isinstance(part, Pile) and part in self.boxes):
                spots.append(self.spot(part))
            elif isinstance(part, str) and part in self.places:
                spots.append(Spot(f"board {self.places[part]}", part))
        return spots


def _name(state: PositionData, card: Card) -> str:
    """By where it lies, which gives nothing away."""
    pile = state.cards.where[card.index]
    return f"card {pile.index} {state.piles[pile.index][::-1].index(card)}"
