"""Sheet layout: pure functions from the footprints of pieces to their places on pages.

Fronts are laid out first, and backs.py then puts each back behind its front.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Literal, NamedTuple

from fontTools.misc.transform import Transform

from pnp.content import Box, Size
from pnp.press.geometry import EPSILON, bounds, into, turn
from pnp.press.imposition.backs import Flip, flipped, place_back
from pnp.press.imposition.blocks import Block, Crease, Footprint, Placement, n_ups
from pnp.press.imposition.packing import pack, ways_to_pack
from pnp.press.paper import MARGIN, Paper

Layout = Literal["duplex", "fold", "fronts", "backs"]

LABEL_MARGIN = 15.0  # leaves room for crop marks and the sheet's label
LABEL = 7.0  # of the room: without it the label is too near the edge for most printers
SPINE = 2.0  # from a fold-over sheet's cards to its fold, even without bleed


class Grid(NamedTuple):
    """The cards of a pre-cut sheet, which lie in its middle, `gap` mm apart."""

    columns: int
    rows: int
    gap: float = 0.0

    def size(self, card: Size) -> Size:
        columns, rows, gap = self
        return Size(columns * (card.width + gap) - gap, rows * (card.height + gap) - gap)

    def cells(self, card: Size) -> tuple[Box, ...]:
        across, down = card.width + self.gap, card.height + self.gap
        places = product(range(self.rows), range(self.columns))
        return tuple(Box(column * across, row * down, *card) for row, column in places)


@dataclass(frozen=True)
class Setup:
    """All that decides where a piece goes."""

    paper: Paper
    layout: Layout = "duplex"
    flip: Flip = "long"
    bleed: float = 2.0
    back_offset: tuple[float, float] = (0.0, 0.0)
    grid: Grid | None = None  # for cards; otherwise as many as fit

    @property
    def room(self) -> Size:
        return Size(self.paper.width - 2 * MARGIN, self.paper.height - 2 * MARGIN)

    @property
    def gutter(self) -> float:
        return 2 * self.bleed


class Page(NamedTuple):
    sheet: int  # counted from 1
    blocks: tuple[Block, ...] = ()  # of the sheet's front
    fronts: tuple[Placement, ...] = ()
    backs: tuple[Placement, ...] = ()
    overleaf: Transform | None = None  # from the sheet's front to this page, if it is the reverse

    @property
    def is_reverse(self) -> bool:
        return self.overleaf is not None


_Sheet = list[tuple[Block, list[Placement]]]


def card_fits(card: Footprint, setup: Setup) -> bool:
    return _full_sheet(_as_laid(card, setup), setup) is not None


def lay_out_cards(cards: Sequence[Footprint], setup: Setup) -> list[Page]:
    """Put cards on centred sheets, in order. Those of one size and shape, either way up, share."""
    decks: dict[Footprint, list[int]] = defaultdict(list)
    for index, card in enumerate(cards):
        decks[_as_laid(card._replace(size=Size(*sorted(card.size))), setup)].append(index)
    sheets: list[_Sheet] = []
    for deck in decks.values():
        if not (full := _full_sheet(_as_laid(cards[deck[0]], setup), setup)):
            raise ValueError(f"{cards[deck[0]]} does not fit {setup}")
        for start in range(0, len(deck), len(full.cells)):
            fronts = []
            for index, cell in zip(deck[start : start + len(full.cells)], full.cells, strict=False):
                crosswise = cards[index].size != full.footprint.size  # to the deck's first card
                fronts.append(Placement(index, cell, into(cell, full.turned != crosswise)))
            # On pre-cut stock the marks keep off the spare cards too.
            block = full if setup.grid else full._replace(cells=full.cells[: len(fronts)])
            sheets.append([(block, fronts)])
    # One back page missing would put every later back behind the wrong sheet.
    overleaf = None
    if setup.layout in ("duplex", "backs") and any(card.two_sided for card in cards):
        overleaf = flipped(setup.paper, setup.flip, setup.back_offset)
    pages = _pages(sheets, cards, overleaf)
    return [page for page in pages if page.is_reverse or setup.layout != "backs"]


def lay_out_mixed(
    pieces: Sequence[Footprint],
    setup: Setup,
    boards: Iterable[int] = (),
    folding: Iterable[int] = (),
) -> list[Page]:
    """Pieces of any footprints that fit, on one side of the paper.

    `boards` share with smaller pieces only if that saves a sheet. Those `folding` never share with
    the rest, which may be mounted on thick board, and they come last.
    """
    large, last = set(boards), sorted(folding)
    flat = sorted(set(range(len(pieces))).difference(last))
    sheets = _packed(pieces, flat, setup)
    if 0 < len(large) < len(flat):
        small = [index for index in flat if index not in large]
        apart = _packed(pieces, sorted(large), setup) + _packed(pieces, small, setup)
        sheets = min(apart, sheets, key=len)
    return list(_pages(sheets + _packed(pieces, last, setup), pieces, None))


def _pages(
    sheets: Iterable[_Sheet], pieces: Sequence[Footprint], overleaf: Transform | None
) -> Iterator[Page]:
    def backs(fronts: Iterable[Placement], mirror: Transform) -> list[Placement]:
        backed = (front for front in fronts if pieces[front.piece].two_sided)
        return [place_back(front, pieces[front.piece].size.width, mirror) for front in backed]

    for number, sheet in enumerate(sheets, 1):
        blocks = tuple(block for block, _ in sheet)
        fronts = tuple(front for _, own in sheet for front in own)
        folded = (back for b, own in sheet if b.crease for back in backs(own, b.crease.mirror))
        yield Page(number, blocks, fronts, tuple(folded))
        if overleaf is not None:
            yield Page(number, blocks, (), tuple(backs(fronts, overleaf)), overleaf)


def _as_laid(card: Footprint, setup: Setup) -> Footprint:
    """A back takes room beside its front only on a fold-over sheet."""
    return card._replace(two_sided=card.two_sided and setup.layout == "fold")


def _full_sheet(card: Footprint, setup: Setup) -> Block | None:
    """The most fronts that fit: in the middle of the page, or up against its fold."""
    if setup.grid:
        return _pre_cut(card, setup.grid, setup)
    (width, height), room, spine = setup.paper[1:], setup.room, max(setup.bleed, SPINE)
    down, across = Crease(True, width / 2), Crease(False, height / 2)
    halves = [
        (Size(room.width / 2 - spine, room.height), down),
        (Size(room.width, room.height / 2 - spine), across),
    ]
    spaces: Sequence[tuple[Size, Crease | None]] = halves if card.two_sided else [(room, None)]
    options = []
    for space, crease in spaces:
        for way in n_ups(card, space, setup.gutter):
            block = Block(card, way.turned, tuple(way.cells()))
            used = block.box
            x = width / 2 - (spine + used.width if crease is down else used.width / 2)
            y = height / 2 - (spine + used.height if crease is across else used.height / 2)
            options.append(block.moved(x, y)._replace(crease=crease))
    return max(options, key=lambda block: len(block.cells), default=None)


def _pre_cut(card: Footprint, grid: Grid, setup: Setup) -> Block | None:
    """The grid in the middle of the page. Its cards lie sideways only if they must."""
    for turned in False, True:
        width, height = grid.size(cell := turn(card.size, turned))
        if width <= setup.room.width + EPSILON and height <= setup.room.height + EPSILON:
            block = Block(card, turned, grid.cells(cell))
            return block.moved((setup.paper.width - width) / 2, (setup.paper.height - height) / 2)
    return None


def _packed(pieces: Sequence[Footprint], indices: Sequence[int], setup: Setup) -> list[_Sheet]:
    queues: dict[Footprint, list[int]] = defaultdict(list)
    for index in indices:
        queues[pieces[index]].append(index)
    waiting = {footprint: iter(queue) for footprint, queue in queues.items()}
    sheets = []
    counts, labelled = (
        Counter(pieces[i] for i in indices),
        Size(setup.room[0], setup.room[1] - LABEL),
    )
    packed = pack(counts, setup.room, setup.gutter)
    crowded = any(b.box.y + b.box.height > labelled.height for sheet in packed for b in sheet)
    if crowded and all(ways_to_pack(footprint, labelled, setup.gutter) for footprint in counts):
        packed = min(pack(counts, labelled, setup.gutter), packed, key=len)
    for blocks in packed:
        used = bounds(block.box for block in blocks)
        x, y = _inset(setup.paper.width - used.width), _inset(setup.paper.height - used.height)
        moved = (block.moved(x, y) for block in blocks)
        sheets.append([(block, block.place(waiting[block.footprint])) for block in moved])
    return sorted(sheets, key=lambda sheet: min(own[0].piece for _, own in sheet))


def _inset(spare: float) -> float:
    """The top or left margin: small, to leave one useful offcut and room for the label."""
    return min(max(MARGIN, spare - LABEL_MARGIN), LABEL_MARGIN)
