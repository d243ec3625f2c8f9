"""A position laid out in the game's own printed pieces, as one viewer may see it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import sqrt
from typing import Any

from pnp.content import Box, Size
from pnp.content.scene import Area, Contents, Label, Piece, Scene, Spot
from pnp.engine import ONLOOKER, Seat
from pnp.engine.protocol import COLOURS
from pnp.rulesfile.presentation import packing
from pnp.rulesfile.presentation.grammar import capital, label
from pnp.rulesfile.presentation.layout import (
    COUNTER,
    Board,
    Layout,
    Site,
    Style,
    Value,
    centre,
    token,
)
from pnp.rulesfile.presentation.options import picking
from pnp.rulesfile.presentation.overview import holdings
from pnp.rulesfile.presentation.packing import PAD, TITLE
from pnp.rulesfile.presentation.tokens import colour_of, named_like, piece_of, token_for
from pnp.rulesfile.presentation.voice import Voice, is_tally, is_told, pile_label
from pnp.rulesfile.runtime.grids import Grid, Space
from pnp.rulesfile.runtime.pieces import EVERYONE, Card, Design, Holder, Pile, Player, bit
from pnp.rulesfile.runtime.position_data import PositionData

_LARGEST_TILE = 1.4  # times its printed size, while a grid with no edge is still small
_COMPASS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


def seats(layout: Layout, state: PositionData) -> list[Seat]:
    voice, setup, found = Voice(state, ONLOOKER), layout.setup, []
    for player in setup.players:
        design = piece_of(setup, state, player)
        colour = colour_of(design) or COLOURS[player.seat % len(COLOURS)]
        piece = Piece(design.component, design.id) if design else None
        groups = {p: layout.look(p).field for p in layout.piles if p.owner is player}
        found.append(Seat(voice.name(player), colour, piece, holdings(player, voice, groups)))
    return found


def card_name(state: PositionData, card: Card) -> str:
    """Its name in a scene: by where it lies, which gives nothing away."""
    pile = state.cards.where[card.index]
    return f"card {pile.index} {state.piles[pile.index][::-1].index(card)}"


class Stage:
    """Makes one `scene`, and keeps where it put the spaces and the entries of tallies."""

    def __init__(self, layout: Layout, state: PositionData, viewer: int | None) -> None:
        self.layout, self.setup, self.state = layout, layout.setup, state
        self.voice, self._components = Voice(state, viewer), layout.game.components
        self.spaces: dict[Space, Site] = {}
        self.entries: dict[tuple[Value, Any], Spot] = {}
        asked = viewer == state.player
        self._offered = state.seen(state.options) if asked else {}
        self._picked = state.seen(picks.taken) if asked and (picks := picking(state)) else {}
        laid = list(self._lay())
        held = (card for pile in layout.piles if self._in_tray(pile) for card in self._sorted(pile))
        self.scene = Scene(
            tuple(each for each in laid if not isinstance(each, Label))
            or (Area("table", Spot(), *COUNTER),),
            tuple(each for each in laid if isinstance(each, Label)),
            hand=tuple(self.piece(card) for card in held),
            piles=tuple(self._contents()),
        )

    def _lay(self) -> Iterator[Piece | Area | Label]:
        layout, state = self.layout, self.state
        for thing, box in layout.boxes.items():
            yield from self._ground(thing, box)
        for grid, board in layout.boards.items():
            if board:
                self.spaces |= {space: layout.site_on(board, space.name) for space in grid.spaces}
        for pile in layout.piles:
            if site := layout.site(pile):
                yield from self._pile(pile, site)
        for holder in self.setup.table, *self.setup.players:
            for name in holder.slots:
                if is_told(holder, name):
                    yield from self._value(Value(holder, name), state.get(holder, name))
        for space, site in self.spaces.items():
            yield from self._space(space, site)

    def _ground(self, thing: object, box: Box) -> Iterator[Piece | Area]:
        """A board, or the outline in which something lies."""
        at, size = centre(box), Size(box.width, box.height)
        match thing:
            case Board(id, owner):
                copies = [
                    item.id for item in self._components[id].items for _ in range(item.copies)
                ]
                item = copies[owner.seat] if owner else None
                yield Piece(id, item, at, thing.name, scale=self.layout.scales[thing])
            case Player():
                yield Area(f"seat {thing.seat}", at, *size, self.voice.name(thing), seat=thing.seat)
            case Grid():
                yield from self._cells(thing, box)
            case Pile():
                count = len(self.state.piles[thing.index])
                title = capital(pile_label(thing, bare=True)) + (f": {count}" if count > 1 else "")
                yield Area(f"pile {thing.index}", at, *size, title)
            case Value(holder, name):
                value, title = self.state.get(holder, name), capital(label(name))
                text = "" if is_tally(value) else self.voice.value(value)[:40]
                seat = value.seat if isinstance(value, Player) else None
                if seat is not None and piece_of(self.setup, self.state, value, name):
                    title, text = f"{title}: {text}", ""
                yield Area(f"value {holder.slots[name]}", at, *size, title, text, seat)
            case "die":
                yield Area("die", at, *size, "Last roll")
                if self.state.rolled:
                    die, side = self.state.rolled
                    yield self._fitted(die, Site(at, size), 0.85, 2)._replace(face=side)

    def _cells(self, grid: Grid, box: Box) -> Iterator[Area]:
        """The spaces of a grid that no board prints. With no edge, they shrink to fit its box."""
        spaces = self.state.spaces(grid)
        if grid.endless:
            options = (p for o in self.state.options for p in (o if type(o) is tuple else (o,)))
            offered = self.state.options and self.voice.viewer == self.state.player
            spaces = [*spaces, *(p for p in options if offered and getattr(p, "grid", 0) is grid)]
        cell = self.layout.cell(grid)
        offsets = {space: self.layout.offset(space, cell) for space in spaces}
        xs, ys = zip(*offsets.values(), strict=True)
        width, height = max(xs) - min(xs) + cell.width, max(ys) - min(ys) + cell.height
        scale = min(box.width / width, box.height / height, _LARGEST_TILE) if grid.endless else 1
        size, track = Size(cell.width * scale, cell.height * scale), grid.shape == "track"
        middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys) - TITLE * track) / 2
        if grid.endless:
            yield Area(f"grid {grid.name}", centre(box), box.width, box.height)
        inset = 0.7 if grid.shape == "hex" else 0.94
        for space, (x, y) in offsets.items():
            at = _moved(centre(box), (x - middle[0]) * scale, (y - middle[1]) * scale)
            name = f"space {self.setup.grids.index(grid)} {space.name}"
            self.spaces[space] = Site(Spot(name), size)
            held = (self.state.get(space, name) for name in space.slots)
            seat = next((each.seat for each in held if isinstance(each, Player)), None)
            title, text = space.name if track else "", self._words_on(space)
            yield Area(name, at, size.width * inset, size.height * inset, title, text, seat)

    def _in_tray(self, pile: Pile) -> bool:
        """Whether it is the viewer's own, and for their eyes only."""
        viewer = self.voice.viewer
        own = isinstance(pile.owner, Player) and pile.owner.seat == viewer
        return own and pile.viewers != EVERYONE and bool(pile.viewers & bit(viewer or 0))

    def _sorted(self, pile: Pile) -> list[Card]:
        return sorted(self.state.piles[pile.index], key=lambda card: card.index)

    def _contents(self) -> Iterator[Contents]:
        stacked = [pile for space in self.spaces for pile in space.piles]
        for pile in [*self.layout.piles, *stacked]:
            cards, owner = self.state.piles[pile.index], pile.owner
            if isinstance(owner, Space):
                site = self.spaces[owner] if len(cards) > 1 else None
                if not site:
                    continue
            elif self.layout.rehearsal.use(pile).idle:
                continue
            else:
                site = self.layout.site(pile)
            if any(self._shows(card) or card in self._offered for card in cards):
                title, seat = capital(self.voice.name(pile)), getattr(owner, "seat", None)
                yield Contents(title, tuple(map(self.piece, cards)), site and site.spot, seat)

    def _shows(self, card: Card) -> bool:
        """Whether it is face up. Even for one who sees every hand, a deck is not."""
        if self.voice.viewer is None and not self.state.cards.where[card.index].viewers:
            return self.state.cards.known[card.index] > 0 or card in self._offered
        return self.voice.knows(card)

    def piece(self, card: Card, at: Spot = Spot(), scale: float = 1) -> Piece:  # noqa: B008
        state, design = self.state, card.design
        piece = Piece(design.component, design.id, at, card_name(state, card), scale=scale)
        piece = piece._replace(turn=state.cards.turned.get(card, 0), picked=card in self._picked)
        if not self._shows(card):
            has_back = self._components[design.component].back
            return piece._replace(back=True, item=design.id if has_back else None)
        shown = state.get(card, "face") if card.slots else None
        return piece._replace(face=design.faces.index(shown) if shown in design.faces else 0)

    def _card(self, card: Card, at: Spot, scale: float) -> Piece | Area:
        piece, component = self.piece(card, at, scale), self._components[card.design.component]
        if self._in_tray(self.state.cards.where[card.index]):  # face up twice, it would seem two
            piece = piece._replace(name=None, back=bool(component.back), picked=False)
        if piece.back and not component.back:
            width, height = (side * scale for side in component.size)
            return Area(card_name(self.state, card), at, width, height, text="?")
        return piece

    def _pile(self, pile: Pile, site: Site) -> Iterator[Piece | Area | Label]:
        cards, (spot, room) = self.state.piles[pile.index][::-1], site
        if not cards:
            return
        style, _, most, _ = self.layout.look(pile)
        sizes = [self._components[each].size for each in {c.design.component for c in cards}]
        size = Size(*map(max, zip(*sizes, strict=True)))
        if spot.place:  # a printed place has its own margin, and no title to give the count
            most, room = 1, Size(room.width + 2 * PAD, room.height + 2 * PAD)
        if style is Style.FAN:
            scale, _ = packing.side_by_side(1, size, room, most)
            width = size.width * scale
            across = packing.fanned(len(cards), width, room.width - 2 * PAD, width + PAD)
            for card, x in zip(cards, across, strict=True):
                yield self._card(card, _moved(spot, x, 0), scale)
            return
        if style is Style.GROUPS:
            yield from self._groups(pile, Site(spot, room), size, most)
            return
        heaps = self._heaps(cards, style)
        if style is not Style.STACK and any(self.state.cards.turned.get(c, 0) % 180 for c in cards):
            size = Size(max(size), max(size))
        scale, centres = packing.side_by_side(len(heaps), size, room, most)
        if size.width == size.height and style is not Style.STACK and len(heaps) > 1:
            scale *= 0.92  # or loose tiles would seem to be laid edge to edge
        for heap, (x, y) in zip(heaps, centres, strict=True):
            yield self._card(heap[-1], _moved(spot, x, y), scale)
            if len(heap) > 1 and (style is Style.HEAPS or spot.place):
                yield Label(_moved(spot, x, y + size.height * scale / 2 - 2 * PAD), f"×{len(heap)}")

    def _heaps(self, cards: Sequence[Card], style: Style) -> list[list[Card]]:
        """The cards, from the bottom, in the heaps in which they lie from left to right."""
        heaps = defaultdict[Any, list[Card]](list)
        for card in cards:
            alike = self._shows(card) and (id(card.design), self.state.cards.turned.get(card))
            heaps[{Style.STACK: None, Style.HEAPS: alike}.get(style, card)].append(card)
        return list(heaps.values())

    def _groups(
        self, pile: Pile, site: Site, size: Size, most: float
    ) -> Iterator[Piece | Area | Label]:
        """A column for each sort of card, which keeps its place while it is empty."""
        (spot, room), field = site, self.layout.look(pile).field
        groups: dict[str | None, list[Card]] = {sort: [] for sort in self.layout.sorts(pile)}
        for card in reversed(self.state.piles[pile.index]):
            sort = str(card.design.fields.get(field)) if self._shows(card) else None
            groups.setdefault(sort, []).append(card)
        pitch, tall = (room.width - PAD) / len(groups), room.height - 2 * PAD
        scale = min(most, max(pitch - PAD, 1) / size.width, tall / 1.3 / size.height)
        height = size.height * scale
        for column, cards in enumerate(groups.values()):
            x = (column - (len(groups) - 1) / 2) * pitch
            down = packing.fanned(len(cards), height, tall, height / 4)
            for card, y in zip(cards, down, strict=True):
                yield self._card(card, _moved(spot, x, y), scale)
            if len(cards) > 1:
                yield Label(_moved(spot, x, down[-1] + height / 2 - PAD), f"×{len(cards)}")

    def _fitted(self, design: Design, site: Site, share: float, most: float = 1) -> Piece:
        (at, room), size = site, self._components[design.component].size
        scale = min(most, share * room.width / size.width, share * room.height / size.height)
        return Piece(design.component, design.id, at, scale=scale)

    def _value(self, value: Value, held: Any) -> Iterator[Piece | Area | Label]:
        """What lies in a value's box or on its place, beyond the words in its outline."""
        site = self.layout.site(value)
        if is_tally(held):
            yield from self._tally(value, held, site)
        elif not site:
            return
        elif isinstance(held, Player) and (
            design := piece_of(self.setup, self.state, held, value.name)
        ):
            yield self._fitted(design, site, 0.9)
        elif site.spot.place and held is not None:
            tokens = named_like(self.setup, value.name) if type(held) is int and held > 0 else None
            if tokens:
                yield from self._counted(tokens[0], held, site)
            else:
                yield Label(site.spot, self.voice.value(held)[:12])

    def _counted(self, design: Design, count: float, site: Site) -> Iterator[Piece | Label]:
        yield self._fitted(design, site, 0.9, 1.7)
        corner = _moved(site.spot, site.size.width * 0.34, site.size.height * 0.34)
        yield Label(corner, f"{count:g}")

    def _tally(
        self, value: Value, held: dict[Any, float], site: Site | None
    ) -> Iterator[Piece | Area | Label]:
        """Each entry as its token and a number, or else as its name and a number."""
        sites = {key: self.layout.entry_place(value, key) for key in held}
        if site and (loose := [key for key in held if not sites[key]]):
            scale, centres = packing.side_by_side(
                len(loose), size := token(value.holder), site.size, 1
            )
            size = Size(size.width * scale, size.height * scale)
            sites |= {
                k: Site(_moved(site.spot, *at), size) for k, at in zip(loose, centres, strict=True)
            }
        for number, (key, count) in enumerate(held.items()):
            if not (own := sites[key]):
                continue
            name = f"entry {value.holder.slots[value.name]} {number}"
            if (design := token_for(self.setup, value.name, key)) and count > 0:
                piece, count_label = self._counted(design, count, own)
                yield from (piece._replace(name=name), count_label)  # type: ignore[call-arg]
            elif design or own.spot.place:
                yield Area(
                    name,
                    own.spot,
                    *Size(own.size.width * 0.6, own.size.height * 0.6),
                    text=f"{count:g}",
                )
            else:
                width, height = own.size
                at, title = _moved(own.spot, 0, height / 6), capital(self.voice.value(key))
                yield Area(name, at, width, height * 2 / 3, title, f"{count:g}")
            self.entries[value, key] = Spot(name)

    def _tokens_on(self, space: Space, name: str) -> Design | None:
        """The token that counts out a number on a space."""
        value = self.state.get(space, name)
        tokens = named_like(self.setup, name) if isinstance(value, int) and value > 0 else None
        return tokens[0] if tokens else None

    def _words_on(self, space: Space) -> str:
        """The values of a space that no piece stands for."""
        names = (n for n in space.slots if is_told(space, n) and not self._tokens_on(space, n))
        values = (self.state.get(space, name) for name in names)
        shown = (each for each in values if each and not isinstance(each, Player | Design | Card))
        return " ".join("●" if each is True else self.voice.value(each)[:12] for each in shown)

    def laid_on(self, space: Space, card: Card) -> Piece:
        """A card or a tile as it would lie on a space."""
        site = self.spaces[space]
        fitted = self._fitted(card.design, site, 1, 1 if site.spot.place else _LARGEST_TILE)
        return self.piece(card, site.spot, fitted.scale)

    def _space(self, space: Space, site: Site) -> Iterator[Piece | Area | Label]:
        """The top of its piles, what its values name, and then whoever stands on it."""
        state, (spot, room) = self.state, site
        tops = [cards[0] for pile in space.piles if (cards := state.piles[pile.index])]
        for number, card in enumerate(tops):
            yield self._card(card, spot, self.laid_on(space, card).scale * 0.6**number)
        if (spot.place or tops) and (text := self._words_on(space)):
            yield Label(spot, text)
        values = {name: state.get(space, name) for name in space.slots}
        for name, many in values.items():
            if design := self._tokens_on(space, name):
                for number in range(min(many, 4)):
                    at = _moved(spot, room.width * (0.28 - number / 5), -0.28 * room.height)
                    yield self._fitted(design, Site(at, room), 0.4)
                if many > 4:
                    yield Label(at, str(many))
        sides = (
            _COMPASS[each] for each in values.values() if type(each) is str and each in _COMPASS
        )
        x, y = next(sides, (0, 0) if tops else (0.9, 0.9))
        aside, covered = _moved(spot, 0.3 * x * room.width, 0.3 * y * room.height), bool(tops)
        for name, value in values.items():  # the first piece has the space, and the rest give way
            at, share = (aside, 0.4) if covered else (spot, 0.9)
            yield from (marks := list(self._marker(value, name, Site(at, room), share)))
            covered = covered or bool(marks)
        holders: list[Holder] = [*self.setup.players, self.setup.table]
        here = [
            (h, n) for h in holders for n in h.slots if state.get(h, n) is space and is_told(h, n)
        ]
        for number, (holder, name) in enumerate(here):
            at = _moved(
                spot, room.width * ((number + 0.5) / len(here) - 0.5) * 0.8, room.height / 10
            )
            yield from self._marker(holder, name, Site(at, room), 0.8 / sqrt(len(here)))

    def _marker(self, value: Any, name: str, site: Site, share: float) -> Iterator[Piece | Label]:
        if isinstance(value, Player):
            value = piece_of(self.setup, self.state, value, name) or Label(
                site.spot, str(value.seat + 1)
            )
        elif value is self.setup.table:
            named = named_like(self.setup, name)
            value = named[0] if named else Label(site.spot, name[:1].upper())
        if isinstance(value, Label):
            yield value
        elif isinstance(value, Design):
            yield self._fitted(value, site, share, _LARGEST_TILE)
        elif isinstance(value, Card):
            scale = self._fitted(value.design, site, share).scale
            yield self.piece(value, site.spot, scale)._replace(name=None)


def _moved(spot: Spot, dx: float, dy: float) -> Spot:
    return spot._replace(dx=spot.dx + dx, dy=spot.dy + dy)
