"""Where each pile, board and value of a rules file lies on the table, all game long."""

import re
from collections import defaultdict
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache
from math import ceil
from typing import NamedTuple

from pnp.content import Box, Component, Game, Size
from pnp.content.scene import Spot
from pnp.rulesfile.presentation import packing
from pnp.rulesfile.presentation.moves import is_discard
from pnp.rulesfile.presentation.packing import PAD, TITLE, Block
from pnp.rulesfile.presentation.rehearsal import Rehearsal
from pnp.rulesfile.presentation.voice import pile_label, told_values
from pnp.rulesfile.runtime.grids import Grid, Map, Space
from pnp.rulesfile.runtime.pieces import EVERYONE, Holder, Pile, Player
from pnp.rulesfile.runtime.setup import Setup

_ASPECT, _ABOVE_A_HAND = 1.4, 1.7  # the shape of the table, and with a hand shown below it
COUNTER = Size(44, 24)
ENDLESS = Size(370, 350)  # the box in which a grid with no edge grows
_LARGEST_BOARD, _LARGEST_MAT = 360, 230
LETTER = 3.6  # mm for each in a title or a counter
_ROW = 8  # cards, before a second row begins
_FAN = 0.6  # of a card's height, that the rest of a group adds to it


class Style(Enum):
    """How a pile lies."""

    STACK = auto()  # only its top card shows
    FAN = auto()  # overlapping, as a hand of backs does
    SPREAD = auto()  # every card whole, in order
    HEAPS = auto()  # equal cards on one another, with their number
    GROUPS = auto()  # a fan for each value of a field


class Look(NamedTuple):
    style: Style
    size: Size  # of its largest piece
    scale: float
    field: str = ""  # to group by


class Site(NamedTuple):
    """Room on the table: a place of a board, or a box that is outlined for it."""

    spot: Spot
    size: Size


class Board(NamedTuple):
    """A board on the table. With an `owner` it is that player's mat."""

    id: str
    owner: Player | None = None

    @property
    def name(self) -> str:
        return f"mat {self.id} {self.owner.seat}" if self.owner else f"board {self.id}"


class Value(NamedTuple):
    holder: Holder
    name: str


def _plain(name: str) -> str:
    """A name as it is matched to a place's."""
    return re.sub(r"[-_ ]+", " ", name.lower())


class Layout:
    """`boxes` has everything that lies on the bare table, in the order in which to lay it."""

    def __init__(self, game: Game, setup: Setup) -> None:
        self.game, self.setup, self.rehearsal = game, setup, Rehearsal(setup)
        self.piles = [pile for pile in setup.piles if not isinstance(pile.owner, Space)]
        self.look, self.sorts = cache(self._look), cache(self._sorts)
        self.scales: dict[Board, float] = {}
        self._places: dict[tuple[Holder | None, str], Site] = {}
        for board in game.components.values():
            if board.kind == "board":
                self._lay(board)
        self.boards = {grid: self._board_under(grid) for grid in setup.grids}
        hands = any(pile.owner and pile.viewers > 0 for pile in self.piles)
        self._aspect = _ABOVE_A_HAND if hands else _ASPECT
        self.boxes = self._arrange().boxes

    def _lay(self, board: Component) -> None:
        mat = self._is_mat(board)
        scale = min(1, (_LARGEST_MAT if mat else _LARGEST_BOARD) / max(board.size))
        for owner in self.setup.players if mat else [None]:
            self.scales[laid := Board(board.id, owner)] = scale
            for name in board.places:
                self._places.setdefault((owner, _plain(name)), self.site_on(laid, name))

    def _is_mat(self, board: Component) -> bool:
        """Whether there is a copy for each player, and not just a choice of several boards."""
        player = self.setup.players[0]
        names = [*player.slots, *(pile.name for pile in self.piles if pile.owner is player)]
        theirs = not {*map(_plain, names)}.isdisjoint(map(_plain, board.places))
        theirs |= any(g.owner and g.spaces[0].name in board.places for g in self.setup.grids)
        enough = self.game.players and board.total >= self.game.players.max
        return bool(enough and (theirs or len(board.items) < board.total))

    def _board_under(self, grid: Grid) -> Board | None:
        if isinstance(grid, Map):
            return next((each for each in self.scales if each.id == grid.board), None)
        for board in () if grid.endless else self.scales:
            places = self.game.components[board.id].places
            if board.owner is grid.owner and all(space.name in places for space in grid.spaces):
                return board
        return None

    def site_on(self, board: Board, place: str) -> Site:
        _, _, width, height = self.game.components[board.id].places[place]
        scale = self.scales[board]
        return Site(Spot(board.name, place), Size(width * scale, height * scale))

    def place(self, holder: Holder | None, name: str) -> Site | None:
        """The place of that name on a player's mat, or for the table on a shared board."""
        return self._places.get((holder if isinstance(holder, Player) else None, _plain(name)))

    def entry_place(self, value: Value, key: object) -> Site | None:
        """For an entry of a tally: the place `gems-ruby`, or just `ruby`."""
        key = getattr(key, "id", key)
        return self.place(value.holder, f"{value.name} {key}") or self.place(value.holder, str(key))

    def site(self, thing: Pile | Value) -> Site | None:
        if isinstance(thing, Pile):
            holder, name = thing.owner, f"pile {thing.index}"
        else:
            holder, name = thing.holder, f"value {thing.holder.slots[thing.name]}"
        if box := self.boxes.get(thing):
            return Site(Spot(name), Size(box.width, box.height))
        return self.place(holder, thing.name)

    def _size(self, pile: Pile) -> Size:
        """Of the largest piece that may lie there."""
        designs = self.rehearsal.use(pile).designs or [c.design for c in self.setup.cards[:1]]
        sizes = [self.game.components[each].size for each in {d.component for d in designs}]
        return Size(*map(max, zip(*sizes, strict=True))) if sizes else COUNTER

    def _look(self, pile: Pile) -> Look:
        """What is chosen from is full size, and what is only kept or is hidden is smaller."""
        use, size = self.rehearsal.use(pile), self._size(pile)
        style, field = self._style(pile)
        if not use.designs:
            share = 0.48
        elif pile.owner is None and style is not Style.STACK and pile.viewers:
            share = 1 if use.picked or use.shrinks or pile.spread else 0.6
        elif style is Style.STACK or style is Style.FAN:
            share = 0.6 if use.changes and pile.owner is None else 0.48
        else:
            share = 0.75 if pile.spread or use.picked else 0.62
        # Small pieces are shrunk less, and enlarged where they are in the middle of things.
        longest = max(size)
        least = 24 if longest <= 30 else 40 if share < 1 else min(1.35 * longest, 88)
        return Look(style, size, max(share, least / longest), field)

    def _style(self, pile: Pile) -> tuple[Style, str]:
        use = self.rehearsal.use(pile)
        if pile.group_by or pile.spread:
            return (Style.GROUPS if pile.group_by else Style.SPREAD), pile.group_by
        if any(design.faces for design in use.designs):
            return Style.SPREAD, ""
        if pile.viewers != EVERYONE:
            held = pile.viewers or use.picked or (pile.owner and use.most <= 5 and not pile.refill)
            return (Style.FAN if held else Style.STACK), ""
        if is_discard(self.setup, pile):
            return Style.STACK, ""
        if use.kinds == 1 or (use.most > 10 and use.kinds <= _ROW):
            return Style.HEAPS, ""
        if use.most > 12 and not use.picked:
            if pile.owner is None:
                return Style.STACK, ""
            if field := self._sort_of(pile):
                return Style.GROUPS, field
        return Style.SPREAD, ""

    def _sort_of(self, pile: Pile) -> str:
        """A field of text, such as a suit, that parts a pile's cards into a few sorts."""
        designs = list(self.rehearsal.use(pile).designs)
        for field in designs[0].fields:
            values = [design.fields.get(field) for design in designs]
            words = all(isinstance(each, str) and each for each in values)
            if words and field in self.setup.compiled.attributes and 2 <= len({*values}) <= 6:
                return field
        return ""

    def _sorts(self, pile: Pile) -> list[str]:
        """The values by which a pile is grouped, in the order of the content."""
        met, field = self.rehearsal.use(pile).designs, self.look(pile).field
        designs = (
            each for component in self.setup.compiled.components.values() for each in component
        )
        return list(dict.fromkeys(str(each.fields.get(field)) for each in designs if each in met))

    def _room(self, pile: Pile, upright: bool) -> Size:
        """With `upright`, a short row of square tiles becomes a column."""
        use, (style, size, scale, _) = self.rehearsal.use(pile), self.look(pile)
        size = Size(size.width * scale, size.height * scale)
        if style is Style.GROUPS:
            sorts = len(self.sorts(pile))
            return packing.room_for(sorts, size._replace(height=size.height * (1 + _FAN)), _ROW)
        if style is Style.FAN:
            return packing.room_for(1, size._replace(width=size.width * _fan(use.most)), 1)
        count = {Style.STACK: 1, Style.HEAPS: use.kinds}.get(style, use.most)
        if pile.owner is None and not (use.picked or use.shrinks or pile.spread):
            count = min(count, 4)
        column = upright and count <= 5 and size.width == size.height
        return packing.room_for(min(count, 2 * _ROW), size, 1 if column else _ROW)

    def _block(self, thing: Pile | Value, size: Size) -> Block:
        title = f"{pile_label(thing)}: 10" if isinstance(thing, Pile) else thing.name
        return packing.single(thing, size._replace(width=max(size.width, LETTER * len(title))))

    def _is_shown(self, pile: Pile) -> bool:
        """Not if it keeps the players' pieces, or cards only pass through it out of sight."""
        use = self.rehearsal.use(pile)
        passage = use.designs and not use.peaks and pile.viewers != EVERYONE
        return not (use.idle or passage or self.place(pile.owner, pile.name))

    def _blocks(self, holder: Holder) -> Iterator[Block]:
        """The table's boards, piles and values, or a player's."""
        owner = holder if isinstance(holder, Player) else None
        for board, scale in self.scales.items():
            if board.owner is owner:
                width, height = self.game.components[board.id].size
                yield packing.single(board, Size(width * scale, height * scale), PAD)
        for grid in self.setup.grids:
            if grid.owner is owner and not self.boards[grid]:
                yield packing.single(grid, ENDLESS if grid.endless else self._extent(grid), PAD)
        piles = [pile for pile in self.piles if pile.owner is owner and self._is_shown(pile)]
        upright = not owner and any(grid.endless for grid in self.setup.grids)  # to stand beside it
        yield from self._pile_blocks(piles, upright)
        for name in told_values(self.setup.values, holder):
            value, keys = Value(holder, name), self.rehearsal.keys.get((type(holder), name))
            if self.place(holder, name):
                continue
            if keys and not all(self.entry_place(value, key) for key in keys):
                yield self._block(
                    value, packing.room_for(min(len(keys), _ROW), entry_size(holder), _ROW)
                )
            elif not keys and not owner:  # a player's numbers are shown with their name
                width = LETTER * min(self.rehearsal.letters[name], 40)
                yield self._block(value, COUNTER._replace(width=max(COUNTER.width, width)))
        if self.rehearsal.die and not owner:
            yield packing.single("die", Size(34, 30))

    def _pile_blocks(self, piles: list[Pile], upright: bool) -> Iterator[Block]:
        """Piles made as a list stay together, and two such lists of one length lie row by row."""
        families = defaultdict[str, list[Block]](list)
        for pile in piles:
            families[pile.name.partition(" ")[0]].append(
                self._block(pile, self._room(pile, upright))
            )
        lists = defaultdict[int, list[list[Block]]](list)
        for family in families.values():
            lists[len(family)].append(family)
        alone = [blocks[0] for blocks in lists.pop(1, [])]
        for length, alike in lists.items():
            even = [
                [each._replace(width=max(b.width for b in blocks)) for each in blocks]
                for blocks in alike
            ]
            lines = [packing.row(each) for each in zip(*even, strict=True)]
            tries = (packing.rows(lines, across) for across in range(1, min(length, 20) + 1))
            yield min(tries, key=self._bulk)
        yield from alone

    def _arrange(self) -> Block:
        """What is shared, with a panel for each player below it, to its right, or round it."""
        shared = sorted(self._blocks(self.setup.table), key=lambda block: -block.height)
        players = self.setup.players
        ways = [packing.flows(list(self._blocks(player))) for player in players]
        panels = [
            [packing.framed(p, block) for p, block in zip(players, way, strict=True) if block.boxes]
            for way in zip(*ways, strict=True)
        ]
        seatings = _distinct(
            packing.rows(each, across)
            for each in panels
            for across in {ceil(len(players) / down) for down in range(1, len(players) + 1)}
        )
        middles = _distinct(iter(packing.flows(shared)))
        tries = [
            join([middle, seating])
            for middle in middles
            for seating in seatings
            for join in (packing.column, packing.row)
        ]
        tidy = min(tries, key=self._bulk)
        few = {each[0][:2]: each for each in panels if 0 < len(each) <= 6}.values()
        mixed = (way for each in few for block in middles for way in packing.flows([block, *each]))
        tight = min(mixed, key=self._bulk, default=tidy)
        # A ragged table has to be a good deal smaller to be worth it.
        return tight if self._bulk(tight)[0] < 0.87 * self._bulk(tidy)[0] else tidy

    def _bulk(self, block: Block) -> tuple[float, float]:
        """The height of the window that would show it, and then its area."""
        return max(block.width / self._aspect, block.height), block.width * block.height

    def cell(self, grid: Grid) -> Size:
        """The size of a space that no board prints: that of its tiles, if it has any."""
        sizes = [self._size(p) for p in grid.spaces[0].piles if self.rehearsal.use(p).designs]
        width, height = map(max, zip(*sizes, strict=True)) if sizes else (34, 34)
        if grid.shape == "square" and self.setup.compiled.rotates:
            width = height = max(width, height)
        return Size(width, height)

    def offset(self, space: Space, cell: Size) -> tuple[float, float]:
        """Where the centre of a space is, from that of the first."""
        column, row = float(space.column), float(space.row)
        if is_listed(space.grid):
            row, column = divmod(space.index, 10)
            return column * (cell.width + PAD), row * (cell.height + TITLE)
        if space.grid.shape == "hex":
            column, row = column + space.row % 2 / 2, row * 0.75
        return column * cell.width, row * cell.height

    def _extent(self, grid: Grid) -> Size:
        cell = self.cell(grid)
        xs, ys = zip(*(self.offset(space, cell) for space in grid.spaces), strict=True)
        return Size(max(xs) + cell.width, max(ys) + cell.height + TITLE * is_listed(grid))


def entry_size(holder: Holder) -> Size:
    """The room for an entry of a tally. The table's are larger, since they are taken from."""
    return Size(32, 46) if isinstance(holder, Player) else Size(40, 54)


def is_listed(grid: Grid) -> bool:
    """Whether, with no board under it, its spaces lie in rows of ten with their names."""
    return grid.shape in ("track", "map")


def _fan(cards: int) -> float:
    """The width of a fan of so many cards, in cards."""
    return 1 + (min(max(cards, 1), 8) - 1) / 4


def _distinct(blocks: Iterator[Block]) -> list[Block]:
    return list({(block.width, block.height): block for block in blocks}.values())


def centre(box: Box) -> Spot:
    return Spot(None, None, *box.centre)
