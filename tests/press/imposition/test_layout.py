"""Sheet layout without a PDF."""

from itertools import combinations, pairwise

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from pnp.content import Box, Size
from pnp.content.model import Seams
from pnp.press.geometry import grow, mapped
from pnp.press.imposition import marks
from pnp.press.imposition.layout import Footprint, Setup, card_fits, lay_out_cards, lay_out_flat
from pnp.press.imposition.tiling import tiles
from pnp.press.paper import PAPERS

POKER = Size(63.5, 88.9)
A4, LETTER = PAPERS["a4"], PAPERS["letter"]


def lengths(least, most):
    return st.integers(least * 10, most * 10).map(lambda tenths: tenths / 10)


setups = st.builds(
    Setup,
    st.sampled_from([A4, LETTER]),
    st.sampled_from(["duplex", "fold", "fronts"]),
    st.sampled_from(["long", "short"]),
    st.sampled_from([0, 0.5, 2, 3.175, 10]),
)
sizes = st.builds(Size, lengths(15, 190), lengths(15, 190)) | st.just(POKER)
decks = st.lists(st.tuples(sizes, st.booleans(), st.integers(1, 20)), min_size=1, max_size=3)


def fronts(page):
    return [placement for block in page.fronts for placement in block]


def overlap(a, b):
    across = min(a.x + a.width, b.x + b.width) - max(a.x, b.x)
    down = min(a.y + a.height, b.y + b.height) - max(a.y, b.y)
    return across > 1e-3 and down > 1e-3


def assert_well_placed(pages, sizes, setup):
    """Every piece is there once at full size, inside the margins, clear of every other's bleed."""
    assert sorted(p.piece for page in pages for p in fronts(page)) == list(range(len(sizes)))
    for page in pages:
        placed = [*fronts(page), *page.backs]
        for piece, cut, matrix in placed:
            assert mapped(Box(0, 0, *sizes[piece]), matrix) == pytest.approx(cut)
            assert matrix.xx * matrix.yy - matrix.xy * matrix.yx == 1  # neither scaled nor mirrored
            assert min(cut.x, setup.paper.width - cut.x - cut.width) >= 6 - 1e-4
            assert min(cut.y, setup.paper.height - cut.y - cut.height) >= 6 - 1e-4
        bled = [grow(placement.cut, setup.bleed) for placement in placed]
        assert not any(overlap(a, b) for a, b in combinations(bled, 2))


def lands(point, page, setup):
    """Where a point printed as a back ends up on the front, once the paper is flipped or folded."""
    x, y = point
    if page.fold:
        (x0, y0), (x1, _) = page.fold
        return (2 * x0 - x, y) if x0 == x1 else (x, 2 * y0 - y)
    return (setup.paper.width - x, y) if setup.flip == "long" else (x, setup.paper.height - y)


@settings(max_examples=250)
@given(decks, setups)
def test_every_card_is_placed_once_with_its_own_back_upright_behind_it(decks, setup):
    cards = [Footprint(size, backed) for size, backed, count in decks for _ in range(count)]
    assume(all(card_fits(card, setup) for card in cards))
    pages = lay_out_cards(cards, setup)

    assert_well_placed(pages, [card.size for card in cards], setup)
    front_of = {p.piece: (number, p) for number, page in enumerate(pages) for p in fronts(page)}
    backs = [(number, back) for number, page in enumerate(pages) for back in page.backs]
    wanted = [i for i, card in enumerate(cards) if card.two_sided and setup.layout != "fronts"]
    assert sorted(back.piece for _, back in backs) == wanted
    for number, back in backs:
        front_number, front = front_of[back.piece]
        assert number == front_number + (setup.layout == "duplex")
        width, height = cards[back.piece].size
        # Turned over left to right, the back's top left corner is behind the front's top right.
        for x, y in (0, 0), (width, 0), (0, height):
            behind = lands(back.matrix.transformPoint((x, y)), pages[number], setup)
            assert behind == pytest.approx(front.matrix.transformPoint((width - x, y)))
    duplex = setup.layout == "duplex" and bool(wanted)
    assert [page.is_reverse for page in pages] == [duplex and n % 2 for n in range(len(pages))]


@pytest.mark.parametrize("paper", [A4, LETTER])
@pytest.mark.parametrize(
    ("layout", "bleed", "count", "sideways"),
    [("duplex", 2, 8, True), ("duplex", 0, 9, False), ("fold", 2, 4, True)],
)
def test_poker_cards_to_a_sheet(paper, layout, bleed, count, sideways):
    first = lay_out_cards([Footprint(POKER, True)] * 20, Setup(paper, layout, bleed=bleed))[0]
    assert [p.cut.width > p.cut.height for p in fronts(first)] == [sideways] * count


def test_the_back_offset_moves_only_the_backs_right_and_down():
    cards = [Footprint(POKER, True)]
    for flip in "long", "short":
        plain = lay_out_cards(cards, Setup(A4, flip=flip))
        moved = lay_out_cards(cards, Setup(A4, flip=flip, back_offset=(1.5, -1)))
        assert moved[0] == plain[0]
        x, y = plain[1].backs[0].matrix.transformPoint((0, 0))
        assert moved[1].backs[0].matrix.transformPoint((0, 0)) == pytest.approx((x + 1.5, y - 1))


def comes_apart(cuts):
    """Whether cuts from edge to edge can part all the pieces."""
    if len(cuts) < 2:
        return True
    for axis in 0, 1:
        ordered, reach = sorted(cuts, key=lambda cut: cut[axis]), 0
        for index, cut in enumerate(ordered):
            if index and cut[axis] >= reach - 1e-6:
                return comes_apart(ordered[:index]) and comes_apart(ordered[index:])
            reach = max(reach, cut[axis] + cut[axis + 2])
    return False


@settings(max_examples=60)
@given(st.lists(st.tuples(sizes, st.integers(1, 12)), min_size=1, max_size=6), setups)
def test_mixed_pieces_part_with_straight_cuts_and_no_mark_is_on_one(groups, setup):
    sizes = [size for size, count in groups for _ in range(count)]
    pages = lay_out_flat(sizes, setup, apart=[0])

    assert_well_placed(pages, sizes, setup)
    for page in pages:
        cuts = [placement.cut for placement in fronts(page)]
        assert comes_apart(cuts)
        blocks = [[placement.cut for placement in block] for block in page.fronts]
        lines = [*marks.ticks(blocks, setup.bleed, Size(*setup.paper[1:]))]
        assert lines
        for line in (*lines, *marks.crosses(cuts, setup.bleed, 0.15)):
            for (x0, y0), (x1, y1) in pairwise(line):
                inked = Box(min(x0, x1), min(y0, y1), abs(x1 - x0), abs(y1 - y0))
                if inked.width:
                    inked = inked._replace(y=inked.y - 0.075, height=0.15)
                else:
                    inked = inked._replace(x=inked.x - 0.075, width=0.15)
                assert not any(overlap(inked, cut) for cut in cuts)


def test_small_pieces_join_a_board_only_to_save_a_sheet():
    board, token = Size(190, 200), Size(18, 18)
    assert len(lay_out_flat([board, *[token] * 20], Setup(A4), apart=[0])) == 1
    pages = lay_out_flat([board, *[token] * 60], Setup(A4), apart=[0])
    assert [len(fronts(page)) for page in pages] == [1, 60]


@settings(max_examples=100)
@given(st.builds(Size, lengths(20, 2000), lengths(20, 900)), setups)
def test_tiles_cover_their_board_once_and_fit_the_paper(board, setup):
    found = tiles(board, None, setup.room, setup.gutter)

    boxes = [tile.box for tile in found]
    assert sum(box.width * box.height for box in boxes) == pytest.approx(board[0] * board[1])
    assert not any(overlap(a, b) for a, b in combinations(boxes, 2))
    assert len({tile.name for tile in found}) == len(found)
    for tile in found:
        last_across = tile.box.x + tile.box.width == pytest.approx(board.width)
        last_down = tile.box.y + tile.box.height == pytest.approx(board.height)
        assert (tile.flap_right, tile.flap_below) == (10 * (not last_across), 10 * (not last_down))
    sizes = [tile.size for tile in found]
    assert_well_placed(lay_out_flat(sizes, setup), sizes, setup)


@pytest.mark.parametrize(
    ("board", "sheets"),
    [((198, 285), 1), ((360, 120), 1), ((386, 285), 2), ((387, 285), 3), ((560, 386), 4)],
)
def test_a_board_takes_the_fewest_sheets(board, sheets):
    setup = Setup(A4)
    found = tiles(Size(*board), None, setup.room, setup.gutter)
    assert len(lay_out_flat([tile.size for tile in found], setup)) == sheets


def test_a_board_is_divided_at_its_own_seams():
    found = tiles(Size(300, 200), Seams(x=(120,), y=(50,)), Setup(A4).room, 4)
    assert {tile.name: tile.box for tile in found} == {
        "1": (0, 0, 120, 50),
        "2": (120, 0, 180, 50),
        "3": (0, 50, 120, 150),
        "4": (120, 50, 180, 150),
    }
