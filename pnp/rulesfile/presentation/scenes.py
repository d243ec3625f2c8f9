"""A position laid out in the game's own printed pieces, as one viewer may see it."""

from collections.abc import Iterator
from typing import Any

from pnp.content import Box, Size
from pnp.content.scene import Area, Contents, Label, Piece, Scene, Spot
from pnp.engine import ONLOOKER, Seat
from pnp.engine.protocol import COLOURS
from pnp.rulesfile.presentation import packing
from pnp.rulesfile.presentation.grammar import capital, label
from pnp.rulesfile.presentation.layout import (
    COUNTER,
    LETTER,
    Board,
    Layout,
    Site,
    Value,
    centre,
    entry_size,
)
from pnp.rulesfile.presentation.overview import holdings
from pnp.rulesfile.presentation.piles import lay_pile
from pnp.rulesfile.presentation.spaces import cells, lay_space
from pnp.rulesfile.presentation.tokens import colour_of, named_like, piece_of, token_for
from pnp.rulesfile.presentation.viewer import Laid, Viewer, moved
from pnp.rulesfile.presentation.voice import Voice, is_tally, pile_label, told_values
from pnp.rulesfile.runtime.grids import Grid, Space
from pnp.rulesfile.runtime.pieces import Design, Pile, Player
from pnp.rulesfile.runtime.position_data import PositionData


def seats(layout: Layout, state: PositionData) -> list[Seat]:
    voice, setup, found = Voice(state, ONLOOKER), layout.setup, []
    for player in setup.players:
        design = piece_of(setup, state, player)
        colour = colour_of(design) or COLOURS[player.seat % len(COLOURS)]
        piece = Piece(design.component, design.id) if design else None
        groups = {p: layout.look(p).field for p in layout.piles if p.owner is player}
        found.append(Seat(voice.name(player), colour, piece, holdings(player, voice, groups)))
    return found


class Stage(Viewer):
    """Makes one `scene`, and keeps where it put the spaces and the entries of tallies."""

    def __init__(self, layout: Layout, state: PositionData, seat: int | None) -> None:
        super().__init__(layout, state, seat)
        self.spaces: dict[Space, Site] = {}
        self.entries: dict[tuple[Value, Any], Spot] = {}
        laid = list(self._lay())
        things = tuple(each for each in laid if not isinstance(each, Label))
        held = (state.piles[pile.index] for pile in layout.piles if self.in_tray(pile))
        hand = (card for cards in held for card in sorted(cards, key=lambda card: card.index))
        self.scene = Scene(
            things or (Area("table", Spot(), *COUNTER),),
            tuple(each for each in laid if isinstance(each, Label)),
            hand=tuple(map(self.piece, hand)),
            piles=tuple(self._contents()),
        )

    def _lay(self) -> Laid:
        layout, state = self.layout, self.state
        for thing, box in layout.boxes.items():
            yield from self._ground(thing, box)
        for grid, board in layout.boards.items():
            if board:
                self.spaces |= {space: layout.site_on(board, space.name) for space in grid.spaces}
        for pile in layout.piles:
            if site := layout.site(pile):
                yield from lay_pile(self, pile, site)
        for holder in self.setup.table, *self.setup.players:
            for name, held in told_values(state.values, holder).items():
                yield from self._value(Value(holder, name), held)
        for space, site in self.spaces.items():
            yield from lay_space(self, space, site)

    def _ground(self, thing: object, box: Box) -> Laid:
        """A board, or the outline in which something lies."""
        at, size = centre(box), Size(box.width, box.height)
        match thing:
            case Board(id, owner):
                copies = [each.id for each in self.components[id].items for _ in range(each.copies)]
                item = copies[owner.seat] if owner else None
                yield Piece(id, item, at, thing.name, scale=self.layout.scales[thing])
            case Player():
                yield Area(f"seat {thing.seat}", at, *size, self.voice.name(thing), seat=thing.seat)
            case Grid():
                yield from cells(self, thing, box, self.spaces)
            case Pile():
                count = len(self.state.piles[thing.index])
                title = capital(pile_label(thing, bare=True)) + (f": {count}" if count > 1 else "")
                yield Area(f"pile {thing.index}", at, *size, title)
            case Value(holder, name):
                value, title = self.state.get(holder, name), capital(label(name))
                text = "" if is_tally(value) else self.voice.value(value)
                if len(text) > (most := int(box.width / LETTER)):
                    text = text[: most - 1] + "…"
                seat = value.seat if isinstance(value, Player) else None
                if seat is not None and piece_of(self.setup, self.state, value, name):
                    title, text = f"{title}: {text}", ""
                yield Area(f"value {holder.slots[name]}", at, *size, title, text, seat)
            case "die":
                yield Area("die", at, *size, "Last roll")
                if self.state.rolled:
                    die, side = self.state.rolled
                    yield self.fitted(die, Site(at, size), 0.85, 2)._replace(face=side)

    def _contents(self) -> Iterator[Contents]:
        """The piles that are worth opening: those with a card that is known, or is on offer."""
        layout = self.layout
        sites = {pile: layout.site(pile) for pile in layout.piles}
        for space, under in self.spaces.items():
            sites |= {pile: under for pile in space.piles if len(self.state.piles[pile.index]) > 1}
        for pile, site in sites.items():
            cards, idle = self.state.piles[pile.index], layout.rehearsal.use(pile).idle
            if any(card in self.offered or (self.shows(card) and not idle) for card in cards):
                title, seat = capital(self.voice.name(pile)), getattr(pile.owner, "seat", None)
                yield Contents(title, tuple(map(self.piece, cards)), site and site.spot, seat)

    def _value(self, value: Value, held: Any) -> Laid:
        """What lies in a value's box or on its place, beyond the words in its outline."""
        setup, site = self.setup, self.layout.site(value)
        piece = piece_of(setup, self.state, held, value.name) if isinstance(held, Player) else None
        if is_tally(held):
            yield from self._tally(value, held, site)
        elif site and piece:
            yield self.fitted(piece, site, 0.9)
        elif site and site.spot.place and held is not None:
            if type(held) is int and held > 0 and (tokens := named_like(setup, value.name)):
                yield from self._counted(tokens[0], held, site)
            else:
                yield Label(site.spot, self.voice.value(held)[:12])

    def _counted(self, token: Design, count: float, site: Site, name: str | None = None) -> Laid:
        """A token and its number: at its corner on a printed place, and elsewhere below it."""
        spot, (width, height) = site
        if spot.place:
            at = moved(spot, 0.4 * width, 0.4 * height)
        else:
            at, spot = moved(spot, 0, 0.36 * height), moved(spot, 0, (width - height) / 2)
        yield self.fitted(token, site._replace(spot=spot), 0.95, 2)._replace(name=name)
        yield Label(at, f"{count:g}")

    def _tally(self, value: Value, held: dict[Any, float], site: Site | None) -> Laid:
        """Each entry as its token and a number, or else as its name and a number."""
        sites = {key: self.layout.entry_place(value, key) for key in held}
        if site and (loose := [key for key in held if not sites[key]]):
            size = entry_size(value.holder)
            scale, centres = packing.side_by_side(len(loose), size, site.size, 1)
            size = Size(size.width * scale, size.height * scale)
            for key, (x, y) in zip(loose, centres, strict=True):
                sites[key] = Site(moved(site.spot, x, y), size)
        for number, (key, count) in enumerate(held.items()):
            if not (own := sites[key]):
                continue
            name = f"entry {value.holder.slots[value.name]} {number}"
            self.entries[value, key] = Spot(name)
            token, (spot, (width, height)) = token_for(self.setup, value.name, key), own
            if token and count > 0:
                yield from self._counted(token, count, own, name)
            elif token or spot.place:
                yield Area(name, spot, 0.6 * width, 0.6 * min(width, height), text=f"{count:g}")
            else:
                at, title = moved(spot, 0, height / 5), capital(self.voice.value(key))
                yield Area(name, at, width, 0.6 * height, title, f"{count:g}")
