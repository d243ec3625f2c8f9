"""Sheet layout without a PDF."""

from dataclasses import replace
from itertools import combinations, pairwise
from math import dist

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pnp.content import Box, Fault, Size
from pnp.content.model import Seams
from pnp.content.outline import Outline
from pnp.press.geometry import edges, mapped
from pnp.press.imposition import marks
from pnp.press.imposition.blocks import Footprint
from pnp.press.imposition.layout import Grid, Setup, lay_out_cards, lay_out_mixed
from pnp.press.imposition.run import plan
from pnp.press.imposition.tiling import tiles
from pnp.press.paper import paper_named
from tests.press.imposition.pieces import A4, LETTER, PARTS, POKER, grids, lengths, order, setups

NEAR = 1e-3


def outline(run, placement, bleed=0):
    """On the page. That of a net is the rectangle round it."""
    blank = run.blanks[placement.piece]
    size, shape, _ = blank.footprint
    points = Outline("rect" if shape == "net" else shape, *size).points(bleed)
    if bleed and shape in ("circle", "hex"):
        points = blank.net.panels[0].clip
    return np.array(placement.matrix.transformPoints(points))


def beside(line, points):
    """How far each point is to one side of an endless line."""
    (x0, y0), (x1, y1) = line
    return (points - (x0, y0)) @ (y1 - y0, x0 - x1) / dist(*line)


def overlap(a, b, by=NEAR):
    """Of two convex polygons, or a polygon and a segment: whether no edge's line parts them."""
    a, b = np.array(a), np.array(b)
    if (a.min(0) > b.max(0) - by).any() or (b.min(0) > a.max(0) - by).any():
        return False
    for edge in (each for each in (*edges(tuple(a)), *edges(tuple(b))) if dist(*each)):
        ours, theirs = beside(edge, a), beside(edge, b)
        if ours.min() > theirs.max() - by or theirs.min() > ours.max() - by:
            return False
    return True


def inside(points, box):
    return (points > np.subtract(box[:2], NEAR)).all() and (
        points < np.add(box[:2], box[2:]) + NEAR
    ).all()


def assert_well_placed(run):
    """Every piece is there once at full size, inside the margins, clear of every other's bleed."""
    setup, placed = run.setup, [front.piece for page in run.pages for front in page.fronts]
    assert sorted(placed) == list(range(len(run.blanks)))
    for page in run.pages:
        for piece, cut, matrix in (*page.fronts, *page.backs):
            assert mapped(Box(0, 0, *run.blanks[piece].net.size), matrix) == pytest.approx(cut)
            assert matrix.xx * matrix.yy - matrix.xy * matrix.yx == 1  # not scaled, not mirrored
            assert min(cut.x, setup.paper.width - cut.x - cut.width) >= 6 - NEAR
            assert min(cut.y, setup.paper.height - cut.y - cut.height) >= 6 - NEAR
        bled = [outline(run, each, setup.bleed) for each in (*page.fronts, *page.backs)]
        # A circle is a polygon, whose corners stand a little proud.
        assert not any(overlap(a, b, 0.1) for a, b in combinations(bled, 2))


def assert_backs_behind_fronts(run):
    setup, pages = run.setup, run.pages
    front_of = {p.piece: (number, p) for number, page in enumerate(pages) for p in page.fronts}
    backs = [(number, back) for number, page in enumerate(pages) for back in page.backs]
    left_out = run.part == "cards" and setup.layout == "fronts"
    wanted = [index for index, blank in enumerate(run.blanks) if blank.reverse and not left_out]
    assert sorted(back.piece for _, back in backs) == wanted
    assert [page.is_reverse for page in pages] == [run.duplex and n % 2 for n in range(len(pages))]
    for number, back in backs:
        front_number, front = front_of[back.piece]
        assert number == front_number + run.duplex
        if run.duplex:
            axis = int(setup.flip == "short")
            at = setup.paper[1 + axis] / 2
        else:
            [(upright, at)] = [b.crease for b in pages[number].blocks if front.cut in b.cells]
            axis = int(not upright)
        width, height = run.blanks[back.piece].net.size
        # Turned over left to right, the back's top left corner is behind the front's top right.
        for x, y in (0, 0), (width, 0), (0, height):
            lands = list(back.matrix.transformPoint((x, y)))
            lands[axis] = 2 * at - lands[axis]
            assert lands == pytest.approx(front.matrix.transformPoint((width - x, y)))


def cut_in_two(papers, cut):
    """The papers in hand after a cut, which must run from edge to edge of one of them."""
    (x0, y0), (x1, y1) = cut
    for x, y, width, height in papers:
        if y0 == y1 and y < y0 < y + height and (x0, x1) == pytest.approx((x, x + width)):
            halves = (x, y, width, y0 - y), (x, y0, width, y + height - y0)
        elif x0 == x1 and x < x0 < x + width and (y0, y1) == pytest.approx((y, y + height)):
            halves = (x, y, x0 - x, height), (x0, y, x + width - x0, height)
        else:
            continue
        return [*(paper for paper in papers if paper != (x, y, width, height)), *halves]
    return pytest.fail(f"{cut} does not cross any of {papers}")


def assert_safe_to_cut(run, page):
    """Make the numbered cuts in order, then carry every straight mark right across its offcut."""
    bleed, papers = run.setup.bleed, [Box(0, 0, *run.setup.paper[1:])]
    parting = marks.parting(page.blocks, papers[0], bleed)
    for cut in parting.cuts:
        papers = cut_in_two(papers, cut)
        assert not any(overlap(cut, outline(run, p, bleed)) for p in (*page.fronts, *page.backs))

    fronts = [outline(run, front) for front in page.fronts]
    for block, offcut in parting.offcuts.items():
        ticks, guides = marks.ticks(block, offcut, bleed), marks.guides(block, bleed, 0.15)
        [paper] = [paper for paper in papers if inside(np.array([block.cells[0].centre]), paper)]
        assert all(inside(np.array(mark), paper) for mark in (*ticks, *guides))
        # A block with a crease is folded first, which puts each back under its front.
        pieces = [piece for piece in fronts if inside(piece, paper)]
        assert len(pieces) == len(block.cells)
        if block.footprint.shape == "circle":
            rings = marks.rims(block, 0.15)
            assert not any(overlap(a, b) for a, b in combinations([r[1:] for r in rings], 2))
        if block.footprint.shape not in ("rect", "hex"):
            continue
        straight = ticks + [mark for mark in guides if len(mark) == 2]
        corners, marked = np.array(pieces), False
        for line in straight:
            sides = beside(line, corners)
            assert ((sides.max(1) < NEAR) | (sides.min(1) > -NEAR)).all(), "a cut crosses a piece"
            on_line = abs(sides) < NEAR
            marked |= on_line & np.roll(on_line, 1, axis=1)
        assert marked.all(), "an edge has no mark"
        lines = *ticks, *guides, *marks.rims(block, 0.15)
        for mark in (segment for line in lines for segment in pairwise(line)):
            assert not any(overlap(mark, piece) for piece in pieces)


@pytest.mark.parametrize(
    ("part", "examples"), [("cards", 50), ("boards", 50), ("sheets", 15), ("box", 15)]
)
def test_every_kind_and_shape_is_placed_once_backed_upright_and_safe_to_cut(part, examples):
    @settings(max_examples=examples)
    @given(st.lists(PARTS[part], min_size=1, max_size=5 if part == "boards" else 2), setups)
    def holds(orders, setup):
        run = plan(part, orders, setup)
        assert_well_placed(run)
        assert_backs_behind_fronts(run)
        for page in (page for page in run.pages if not page.is_reverse):
            assert_safe_to_cut(run, page)
            if part == "boards":  # what folds is never on a sheet that might be mounted
                assert {run.blanks[front.piece].folds for front in page.fronts} == {run.folds(page)}

    holds()


@settings(max_examples=40)
@given(st.lists(PARTS["cards"], min_size=1, max_size=2), setups, grids)
def test_a_grid_is_centred_with_its_gap_or_is_refused(orders, setup, grid):
    setup = replace(setup, layout=setup.layout.replace("fold", "duplex"), grid=grid)

    def fits(card):
        return all(np.subtract(setup.room, grid.size(Size(*card))) > -NEAR)

    if not all(fits(each.component.size) or fits(each.component.size[::-1]) for each in orders):
        with pytest.raises(Fault, match=f"A grid of {grid.columns}x{grid.rows}"):
            plan("cards", orders, setup)
        return
    run = plan("cards", orders, setup)
    assert_well_placed(run)
    assert_backs_behind_fronts(run)
    for page in run.pages:
        for slot, (_, cut, _) in enumerate(page.fronts):
            steps = np.subtract(divmod(slot, grid.columns)[::-1], np.subtract(grid[:2], 1) / 2)
            middle = np.divide(setup.paper[1:], 2) + steps * np.add(cut[2:], grid.gap)
            assert cut.centre == pytest.approx(middle)


@settings(max_examples=25)
@given(st.lists(PARTS["cards"], max_size=2), setups, st.none() | st.just(Grid(1, 2, 3)))
def test_the_fronts_and_the_backs_alone_are_the_two_sides_of_the_duplex(orders, setup, grid):
    orders = [*orders, order("card", POKER, backed=True)]
    duplex, fronts, backs = (
        plan("cards", orders, replace(setup, layout=layout, grid=grid))
        for layout in ("duplex", "fronts", "backs")
    )
    assert_backs_behind_fronts(duplex)
    assert (fronts.pages, backs.pages) == (duplex.pages[::2], duplex.pages[1::2])
    assert not backs.duplex and backs.sheets == fronts.sheets


@pytest.mark.parametrize("layout", ["duplex", "fold"])
@pytest.mark.parametrize("shape", ["rect", "hex"])
def test_upright_and_landscape_cards_share_sheets(layout, shape):
    orders = [order("card", size, shape, backed=True) for size in (POKER, POKER[::-1])]
    run = plan("cards", orders, Setup(A4, layout))
    assert_well_placed(run)
    assert_backs_behind_fronts(run)
    assert_safe_to_cut(run, run.pages[0])
    assert run.sheets == 1


@pytest.mark.parametrize(("paper", "count"), [("a4", 4), ("a3", 2), ("600x600", 1), ("176x250", 6)])
def test_a_board_keeps_only_the_seams_that_suit_its_paper(paper, count):
    board = order("board", (372, 450), seams=Seams(x=(186,), y=(226,)))
    run = plan("boards", [board], Setup(paper_named(paper)))
    assert_well_placed(run)
    assert len(run.blanks) == count


@pytest.mark.parametrize("paper", [A4, LETTER])
@pytest.mark.parametrize(
    ("layout", "bleed", "count", "sideways"),
    [("duplex", 2, 8, True), ("duplex", 0, 9, False), ("fold", 2, 4, True)],
)
def test_poker_cards_to_a_sheet(paper, layout, bleed, count, sideways):
    first = lay_out_cards(
        [Footprint(POKER, two_sided=True)] * 20, Setup(paper, layout, bleed=bleed)
    )[0]
    assert [p.cut.width > p.cut.height for p in first.fronts] == [sideways] * count


def test_the_back_offset_moves_only_the_backs_right_and_down():
    cards = [Footprint(POKER, two_sided=True)]
    for flip in "long", "short":
        plain = lay_out_cards(cards, Setup(A4, flip=flip))
        moved = lay_out_cards(cards, Setup(A4, flip=flip, back_offset=(1.5, -1)))
        assert moved[0] == plain[0]
        x, y = plain[1].backs[0].matrix.transformPoint((0, 0))
        assert moved[1].backs[0].matrix.transformPoint((0, 0)) == pytest.approx((x + 1.5, y - 1))


def test_small_pieces_join_a_board_only_to_save_a_sheet():
    def sheets(tokens):
        orders = order("board", (190, 200)), order("token", (18, 18), copies=tokens)
        return [len(page.fronts) for page in plan("boards", orders, Setup(A4)).pages]

    assert (sheets(20), sheets(60)) == ([21], [1, 60])


def test_hexes_without_bleed_touch_corner_to_corner():
    run = plan("boards", [order("token", (40, 34.6), "hex", copies=32)], Setup(A4, bleed=0))
    [page] = run.pages
    assert [front.cut.x - page.fronts[0].cut.x for front in page.fronts[3:6]] == [120, 20, 60]


@settings(max_examples=40)
@given(st.builds(Size, lengths(20, 2000), lengths(20, 900)), setups)
def test_tiles_cover_their_board_once_and_fit_the_paper(board, setup):
    found = tiles(board, None, setup.room, setup.gutter)

    boxes = [tile.box for tile in found]
    assert sum(box.width * box.height for box in boxes) == pytest.approx(board[0] * board[1])
    corners = [[(x, y), (x + w, y), (x + w, y + h), (x, y + h)] for x, y, w, h in boxes]
    assert not any(overlap(a, b) for a, b in combinations(corners, 2))
    assert len({tile.name for tile in found}) == len(found)
    for tile in found:
        last_across = tile.box.x + tile.box.width == pytest.approx(board.width)
        last_down = tile.box.y + tile.box.height == pytest.approx(board.height)
        assert (tile.flap_right, tile.flap_below) == (10 * (not last_across), 10 * (not last_down))
    assert_well_placed(plan("boards", [order("board", board)], setup))


@pytest.mark.parametrize(
    ("board", "sheets"),
    [((198, 285), 1), ((360, 120), 1), ((386, 285), 2), ((387, 285), 3), ((560, 386), 4)],
)
def test_a_board_takes_the_fewest_sheets(board, sheets):
    setup = Setup(A4)
    found = tiles(Size(*board), None, setup.room, setup.gutter)
    assert len(lay_out_mixed([Footprint(tile.size) for tile in found], setup)) == sheets


def test_a_board_is_divided_at_its_own_seams():
    found = tiles(Size(300, 200), Seams(x=(120,), y=(50,)), Setup(A4).room, 4)
    assert {tile.name: tile.box for tile in found} == {
        "1": (0, 0, 120, 50),
        "2": (120, 0, 180, 50),
        "3": (0, 50, 120, 150),
        "4": (120, 50, 180, 150),
    }
