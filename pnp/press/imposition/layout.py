"""Sheet layout: pure functions from the sizes of pieces to their places on pages.

Fronts are laid out first, and backs.py then puts each back behind its front.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal, NamedTuple

from fontTools.misc.transform import Transform

from pnp.content import Size
from pnp.press.geometry import Line, bounds, into, mirror_x, mirror_y
from pnp.press.imposition.backs import Flip as Flip
from pnp.press.imposition.backs import flipped, place_back
from pnp.press.imposition.packing import CLEARANCE, Block, Placement, grids, pack
from pnp.press.paper import MARGIN, Paper

Layout = Literal["duplex", "fold", "fronts"]

LABEL_MARGIN = 15.0  # leaves room for crop marks and the sheet's label


@dataclass(frozen=True)
class Setup:
    """All that decides where a piece goes."""

    paper: Paper
    layout: Layout = "duplex"
    flip: Flip = "long"
    bleed: float = 2.0
    back_offset: tuple[float, float] = (0.0, 0.0)

    @property
    def room(self) -> Size:
        return Size(self.paper.width - 2 * MARGIN, self.paper.height - 2 * MARGIN)

    @property
    def gutter(self) -> float:
        return 2 * self.bleed


class Footprint(NamedTuple):
    size: Size
    two_sided: bool = False


class Page(NamedTuple):
    sheet: int  # counted from 1
    fronts: tuple[tuple[Placement, ...], ...] = ()  # block by block
    backs: tuple[Placement, ...] = ()
    fold: Line | None = None

    @property
    def is_reverse(self) -> bool:
        return not self.fronts


class _Crease(NamedTuple):
    mirror: Transform
    line: Line


class _Sheet(NamedTuple):
    fronts: tuple[tuple[Placement, ...], ...]
    crease: _Crease | None = None


def card_fits(card: Footprint, setup: Setup) -> bool:
    return _card_grid(card.size, _folds(card, setup), setup) is not None


def lay_out_cards(cards: Sequence[Footprint], setup: Setup) -> list[Page]:
    """Cards of one size share sheets, in the order given, on a centred grid. Each must fit."""
    decks: dict[tuple[Size, bool], list[int]] = defaultdict(list)
    for index, card in enumerate(cards):
        decks[card.size, _folds(card, setup)].append(index)
    sheets = []
    for (size, folds), deck in decks.items():
        if not (grid := _card_grid(size, folds, setup)):
            raise ValueError(f"{size} does not fit {setup}")
        block, crease = grid
        for start in range(0, len(deck), block.pieces):
            sheets.append(_Sheet((_place(block, deck[start : start + block.pieces]),), crease))
    return list(_impose(sheets, cards, setup))


def lay_out_flat(sizes: Sequence[Size], setup: Setup, apart: Iterable[int] = ()) -> list[Page]:
    """One-sided pieces of any sizes that fit. Those `apart` share only if that saves a sheet."""
    everything, some = range(len(sizes)), set(apart)
    sheets = _packed(sizes, everything, setup)
    if 0 < len(some) < len(sizes):
        others = [index for index in everything if index not in some]
        separate = _packed(sizes, sorted(some), setup) + _packed(sizes, others, setup)
        sheets = min(separate, sheets, key=len)
    return list(_impose(sheets, [Footprint(size) for size in sizes], setup))


def _impose(sheets: Iterable[_Sheet], pieces: Sequence[Footprint], setup: Setup) -> Iterator[Page]:
    # One back page missing would put every later back behind the wrong sheet.
    duplex = setup.layout == "duplex" and any(piece.two_sided for piece in pieces)
    overleaf = flipped(setup.paper, setup.flip, setup.back_offset)
    for number, (fronts, crease) in enumerate(sheets, 1):
        if crease:
            yield Page(number, fronts, _backs(fronts, pieces, crease.mirror), crease.line)
        else:
            yield Page(number, fronts)
        if duplex:
            yield Page(number, backs=_backs(fronts, pieces, overleaf))


def _backs(
    fronts: Iterable[Iterable[Placement]], pieces: Sequence[Footprint], mirror: Transform
) -> tuple[Placement, ...]:
    return tuple(
        place_back(front, pieces[front.piece].size.width, mirror)
        for block in fronts
        for front in block
        if pieces[front.piece].two_sided
    )


def _place(block: Block, indices: Iterable[int]) -> tuple[Placement, ...]:
    cells = zip(indices, block.cells, strict=False)
    return tuple(Placement(index, cell, into(cell, block.turned)) for index, cell in cells)


def _folds(card: Footprint, setup: Setup) -> bool:
    return card.two_sided and setup.layout == "fold"


def _card_grid(size: Size, folds: bool, setup: Setup) -> tuple[Block, _Crease | None] | None:
    """The fullest sheet of fronts: in the middle of the page, or up against its fold."""
    (width, height), room = setup.paper[1:], setup.room
    spine = max(setup.bleed, CLEARANCE / 2)
    down = _Crease(mirror_x(width / 2), ((width / 2, 0), (width / 2, height)))
    across = _Crease(mirror_y(height / 2), ((0, height / 2), (width, height / 2)))
    halves = [
        (Size(room.width / 2 - spine, room.height), down),
        (Size(room.width, room.height / 2 - spine), across),
    ]
    spaces: Sequence[tuple[Size, _Crease | None]] = halves if folds else [(room, None)]
    options = []
    for space, crease in spaces:
        for grid in grids(size, space, setup.gutter):
            block = Block(0, 0, size, grid.turned, grid.columns, grid.slots, setup.gutter)
            used = block.box
            x = width / 2 - (spine + used.width if crease is down else used.width / 2)
            y = height / 2 - (spine + used.height if crease is across else used.height / 2)
            options.append((block._replace(x=x, y=y), crease))
    return max(options, key=lambda option: option[0].pieces, default=None)


def _packed(sizes: Sequence[Size], indices: Sequence[int], setup: Setup) -> list[_Sheet]:
    queues: dict[Size, list[int]] = defaultdict(list)
    for index in indices:
        queues[sizes[index]].append(index)
    waiting = {size: iter(queue) for size, queue in queues.items()}
    sheets = []
    for blocks in pack(Counter(sizes[index] for index in indices), setup.room, setup.gutter):
        used = bounds(block.box for block in blocks)
        spare_x, spare_y = setup.paper.width - used.width, setup.paper.height - used.height
        x, y = _inset(spare_x), _inset(spare_y)
        moved = (block._replace(x=block.x + x, y=block.y + y) for block in blocks)
        fronts = tuple(_place(b, islice(waiting[b.size], b.pieces)) for b in moved)
        sheets.append(_Sheet(fronts))
    return sorted(sheets, key=lambda sheet: sheet.fronts[0][0].piece)


def _inset(spare: float) -> float:
    """Near the top left, which leaves one useful offcut, and room for the label if there is any."""
    return min(max(MARGIN, spare - LABEL_MARGIN), LABEL_MARGIN)
