"""Components of every kind and shape, made without any files."""

from hypothesis import strategies as st

from pnp.content import Component, Fields, Item, Size, Source
from pnp.content.outline import box_for
from pnp.press.imposition.layout import Grid, Setup
from pnp.press.imposition.run import PrintOrder
from pnp.press.paper import PAPERS, paper_named

POKER = Size(63.5, 88.9)
A4, LETTER = PAPERS["a4"], PAPERS["letter"]


def order(kind, size, shape="rect", backed=False, copies=1, **more):
    written = Fields({}, Source("game.yaml"))
    item = Item("one", copies, written)
    back = "back.svg" if backed else None
    component = Component(
        kind, kind, Size(*size), "front.svg", back, (item,), {}, written, shape=shape, **more
    )
    return PrintOrder(component, item, copies)


def box(card, cards, sleeved=False):
    *size, depth = box_for([(card, cards)], sleeved)
    return order("box", size, depth=depth, holds=("deck",))


def lengths(least, most):
    return st.integers(least * 10, most * 10).map(lambda tenths: tenths / 10)


def sizes(least, most):
    return st.builds(Size, lengths(least, most), lengths(least, most))


def orders(kind, size, shape=None, backed=None, most=1):
    shape = st.just(shape) if shape else st.sampled_from(["rect", "circle", "hex"])
    backed = st.booleans() if backed is None else st.just(backed)
    return st.builds(order, st.just(kind), size, shape, backed, st.integers(1, most))


papers = st.sampled_from(["a4", "letter", "a3", "legal", "tabloid", "250x280", "9x12in"])
setups = st.builds(
    Setup,
    papers.map(paper_named),
    st.sampled_from(["duplex", "fold", "fronts"]),
    st.sampled_from(["long", "short"]),
    st.sampled_from([0, 0.5, 2, 3.175, 10]),
)
grids = st.builds(Grid, st.integers(1, 4), st.integers(1, 5), st.sampled_from([0, 1, 3, 8]))
boxes = st.builds(box, sizes(30, 90), st.integers(1, 130), st.booleans())
# What may share a file.
PARTS = {
    "cards": orders("card", sizes(20, 115) | st.sampled_from([POKER, POKER[::-1]]), most=14),
    "sheets": orders("sheet", sizes(60, 195), most=4),
    "box": boxes,
    "boards": st.one_of(
        orders("token", sizes(10, 110), most=12),
        orders("token", sizes(10, 30), most=20),
        orders("board", sizes(60, 420), backed=False),
        orders("standee", sizes(12, 60), "rect", most=4),
        orders("die", lengths(10, 40).map(lambda side: (side, side)), "rect", False, most=3),
    ),
}
