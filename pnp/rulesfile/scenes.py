"""Any rules file's position, laid out in the game's own printed pieces."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import sqrt
from random import Random
from typing import Any, NamedTuple

from pnp.content import Box, Fault, Game, Size
from pnp.content.scene import Area, Label, Mark, Piece, Scene, Spot
from pnp.engine import Seat, Seeded
from pnp.engine.protocol import COLOURS
from pnp.rulesfile.grids import Grid, Space
from pnp.rulesfile.narration import Voice, capital, is_idle, is_told, label, values_of
from pnp.rulesfile.pieces import Card, Design, Designs, Holder, Pile, Player, bit
from pnp.rulesfile.position import Position
from pnp.rulesfile.standing import Standing
from pnp.rulesfile.world import World

GAP, PAD, TITLE = 8, 2, 10  # mm between things, round a card, and above a thing for its title
COUNTER = Size(44, 24)
WIDEST = 6  # cards side by side before they overlap


class Slot(NamedTuple):
    """Room on the table for one thing, all game long."""

    thing: Any  # a pile, a grid, a component's id, or the name of one of the table's values
    size: Size


class Stage:
    """A few random games show how much room each pile needs."""

    def __init__(self, game: Game, world: World) -> None:
        self.game, self.world = game, world
        self.most, self.kinds = Counter[Pile](), Counter[Pile]()  # cards, and different ones
        self.sizes: dict[Pile, Size] = {}
        self.picked: set[Pile] = set()  # those that players choose from
        self.lessens: set[Pile] = set()
        self.die: str | None = None
        for seed in range(6):
            with suppress(Fault):
                self._rehearse(Position(world, Seeded(seed), None), Random(seed))
        boards = [each for each in game.components.values() if each.kind == "board"]
        self.places = {name: each.id for each in reversed(boards) for name in each.places}
        self.boards = {
            grid: next((b.id for b in boards if all(s.name in b.places for s in grid.spaces)), None)
            for grid in world.grids
        }
        sides = [max(size) for pile, size in self.sizes.items() if isinstance(pile.owner, Space)]
        self.cell = max(sides, default=30) + 2 * PAD
        self.boxes = self._arrange([board.id for board in boards])

    def _rehearse(self, state: Standing, random: Random) -> None:
        before = state.piles[:]
        for _ in range(400):
            for pile, cards in zip(self.world.piles, state.piles, strict=True):
                if not {*before[pile.index]} <= {*cards}:
                    self.lessens.add(pile)
                self.most[pile] = max(self.most[pile], len(cards))
                self.kinds[pile] = max(self.kinds[pile], len({card.design for card in cards}))
                if cards and not is_idle(self.world, state, pile):
                    size = self.game.components[cards[0].design.component].size
                    self.sizes[pile] = Size(*map(max, size, self.sizes.get(pile, size)))
            self.picked |= {state.cards.where[card.index] for card in state.seen(state.options)}
            self.die = state.rolled[0].component if state.rolled else self.die
            if state.result:
                break
            before = state.piles[:]
            state.apply(random.choice(state.actions()))

    def _stacked(self, pile: Pile) -> bool:
        """Only its top card shows: a deck, or a heap of what is spent."""
        if any(each.refill is pile for each in self.world.piles):
            return True
        spent = self.kinds[pile] > 2 * WIDEST and pile.viewers == -1
        return pile not in self.picked and (spent or not pile.viewers)

    def _sorted(self, pile: Pile) -> bool:
        """Equal cards lie on one another, where there are too many to keep their order in sight."""
        if pile.viewers != -1:
            return False
        return self.kinds[pile] == 1 or self.most[pile] > 10

    def _scale(self, pile: Pile) -> float:
        """What a player holds or has is smaller than what is in the middle."""
        size = self.sizes.get(pile, COUNTER)
        return 0.6 if isinstance(pile.owner, Player) and size.height > 50 else 1

    def _slot(self, pile: Pile) -> Slot:
        width, height = (side * self._scale(pile) for side in self.sizes.get(pile, COUNTER))
        across = float(
            self.kinds[pile] if self._sorted(pile) and not self.world.dice else self.most[pile]
        )
        across = 1 if self._stacked(pile) else min(max(across, 1), WIDEST)
        if not pile.owner and pile not in self.lessens:
            across = min(across, 2.5)
        if isinstance(pile.owner, Player):
            across = 1 + (across - 1) / 4 if pile.viewers != -1 and height > 30 else across
        return Slot(pile, Size(max(across * (width + PAD) + PAD, 36), height + 2 * PAD))

    def _arrange(self, boards: list[str]) -> dict[Any, Box]:
        """In rows, with each player's things kept together, to come out nearest to 3 by 2."""
        world, components = self.world, self.game.components
        loose = [
            p for p in world.piles if p in self.sizes and (p.owner or p.name not in self.places)
        ]
        shared = [Slot(("board", id), components[id].size) for id in boards]
        shared += [Slot(grid, self._extent(grid)) for grid in world.grids if not self.boards[grid]]
        shared += [self._slot(pile) for pile in loose if pile.owner is None]
        shared += [Slot(name, COUNTER) for name in world.table.slots if is_told(world.table, name)]
        if self.die:
            shared.append(Slot(("die", self.die), Size(30, 30)))
        groups = [[slot] for slot in shared]
        groups += [[self._slot(p) for p in loose if p.owner is each] for each in world.players]
        area = sum(
            (slot.size.width + GAP) * (slot.size.height + TITLE) for g in groups for slot in g
        )
        tries = [_shelve(groups, len(shared), sqrt(area) * share / 10) for share in range(8, 24)]

        def bulk(boxes: dict[Any, Box]) -> float:
            right = max((box.x + box.width for box in boxes.values()), default=0)
            return max(right / 1.45, max((box.y + box.height for box in boxes.values()), default=0))

        return min(tries, key=bulk)

    def _extent(self, grid: Grid) -> Size:
        xs, ys = zip(*(self._offset(space) for space in grid.spaces), strict=True)
        return Size(max(xs) + self.cell / 2, max(ys) + self.cell / 2)

    def _offset(self, space: Space) -> tuple[float, float]:
        column, row, pitch = float(space.column), space.row, self.cell + PAD
        if space.grid.shape == "track":
            row, column = divmod(space.index, 10)
            return column * pitch + self.cell / 2, row * (self.cell + TITLE) + self.cell / 2
        column += (space.grid.shape == "hex") * (row % 2) / 2
        return column * pitch + self.cell / 2, row * pitch + self.cell / 2

    def spot(self, thing: Space | Pile) -> Spot:
        if isinstance(thing, Space):
            board = self.boards[thing.grid]
            named = f"space {self.world.grids.index(thing.grid)} {thing.name}"
            return Spot(f"board {board}", thing.name) if board else Spot(named)
        if isinstance(thing.owner, Space):
            return self.spot(thing.owner)
        if not thing.owner and thing.name in self.places:
            return Spot(f"board {self.places[thing.name]}", thing.name)
        return Spot(f"pile {thing.index}")

    def seats(self, state: Standing) -> list[Seat]:
        voice, seats = Voice(state, -1), []
        for player in self.world.players:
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

    def _design(self, state: Standing, player: Player, value: str) -> Design | None:
        """The player's `piece`, or its fellow in a component that is named after the value."""
        own = state.get(player, "piece") if "piece" in player.slots else None
        own = own.design if isinstance(own, Card) and state.knows(-1, own) else own
        if named := self._named(value):
            fellows = (each for each in named if isinstance(own, Design) and each.id == own.id)
            return next(fellows, named[player.seat % len(named)])  # type: ignore[no-any-return]
        return own if isinstance(own, Design) else None

    def scene(self, state: Standing, viewer: int | None) -> Scene:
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
                    said = voice.value(state.get(self.world.table, thing))[:40]
                    laid.append(
                        Area(f"value {thing}", centre, *COUNTER, capital(label(thing)), said)
                    )
        for grid in self.world.grids:
            for space in grid.spaces:
                laid += self._on(voice, space)
        hand: list[Piece] = []
        for pile in self.world.piles:
            if self._in_tray(pile, viewer):
                cards = sorted(state.piles[pile.index], key=lambda card: card.index)
                hand += (self._piece(voice, card, Spot(), 1) for card in cards)
            if pile in self.boxes or self.spot(pile).on != f"pile {pile.index}":
                laid += self._cards(voice, pile)
        pieces = tuple(each for each in laid if isinstance(each, Piece | Area))
        marks = tuple(each for each in laid if not isinstance(each, Piece | Area))
        return Scene(pieces or (Area("table", Spot(), *COUNTER),), marks, hand=tuple(hand))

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
        components = self.world.script.components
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
        x, y = self._offset(space)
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
        for name in space.slots:
            yield from self._marker(voice, state.get(space, name), name, spot, 0.9)
        holders: list[Holder] = [*self.world.players, self.world.table]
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
        elif value is self.world.table:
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
        if not choosing and (pile not in self.boxes or self._stacked(pile)):
            return [[card] for card in cards[:1]]
        heaps: dict[Any, list[Card]] = {}
        for card in reversed(cards):
            alone = card.slots or not self._sorted(pile)
            heaps.setdefault(card if alone else id(card.design), []).insert(0, card)
        return list(heaps.values())

    def _cards(self, voice: Voice, pile: Pile) -> Iterator[Piece | Area | Mark]:
        heaps, spot = self._heaps(voice, pile), self.spot(pile)
        room = Size(*self.boxes[pile][2:]) if pile in self.boxes else self._room(spot)
        for number, (card, *under) in enumerate(heaps):
            size = self.game.components[card.design.component].size
            fit = (room.width - PAD) / size.width, (room.height - PAD) / size.height
            scale = min(self._scale(pile), *fit)
            width = size.width * scale
            free = max(room.width - width - 2 * PAD, 0)
            pitch = min(width + PAD, free / max(len(heaps) - 1, 1))
            at = spot._replace(dx=number * pitch - free / 2)
            piece = self._piece(voice, card, at, scale)
            if self._in_tray(pile, voice.viewer):
                piece = piece._replace(name=None)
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
            alike = (c for c in self.world.cards if pools[c.index] == pools[card.index])
            component = next(c.design.component for c in alike if not voice.knows(c))
            return Piece(component, None, at, name, back=True, scale=scale)
        shown = state.get(card, "face") if card.slots else None
        face = design.faces.index(shown) if shown in design.faces else 0
        return Piece(design.component, design.id, at, name, face=face, scale=scale)

    def clicks(self, state: Standing, option: Any) -> list[Spot]:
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


def _name(state: Standing, card: Card) -> str:
    """By where it lies, which gives nothing away."""
    pile = state.cards.where[card.index]
    return f"card {pile.index} {state.piles[pile.index][::-1].index(card)}"


def _shelve(groups: Sequence[Sequence[Slot]], shared: int, width: float) -> dict[Any, Box]:
    """Each group goes as high as it can, then as far left. Players come below what is shared."""
    boxes: dict[Any, Box] = {}
    taken: list[Box] = []
    floor = 0.0
    for index, group in enumerate(groups):
        if not group:
            continue
        wide = sum(slot.size.width + GAP for slot in group) + GAP * (index >= shared)
        high = max(slot.size.height for slot in group) + TITLE + PAD
        lefts = {0.0, *(box.x + box.width for box in taken)}
        tops = {floor, *(box.y + box.height for box in taken)}
        corners = sorted((y, x) for x in lefts for y in tops if y >= floor)
        y, x = next(
            (y, x)
            for y, x in corners
            if (not x or x + wide <= width)
            and not any(_meet(Box(x, y, wide, high), b) for b in taken)
        )
        taken.append(Box(x, y, wide, high))
        if index == shared - 1:
            floor = y + high
        for slot in group:
            boxes[slot.thing] = Box(x, y + TITLE, *slot.size)
            x += slot.size.width + GAP
    return boxes


def _meet(a: Box, b: Box) -> bool:
    across = min(a.x + a.width, b.x + b.width) - max(a.x, b.x)
    return across > 0.01 and min(a.y + a.height, b.y + b.height) - max(a.y, b.y) > 0.01
