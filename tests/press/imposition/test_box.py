"""A tuck box, folded up from its net."""

from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pnp.content import Fault
from pnp.press.geometry import edges
from pnp.press.imposition.layout import Setup
from pnp.press.imposition.run import plan
from tests.press.imposition.pieces import A4, LETTER, POKER, box, setups, sizes

X, Y, Z = np.eye(3)  # to the right, down and away, for someone who faces the box's front


def upright(width, height, depth):
    """Where each panel's top left corner must be, and which ways its x and y must run."""
    return {
        "front": (0 * X, X, Y),
        "right": (width * X, Z, Y),
        "back": (width * X + depth * Z, -X, Y),
        "left": (depth * Z, -Z, Y),
        "top": (depth * Z, X, -Z),
        "bottom": (height * Y, X, Z),
    }


def corners(panel):
    width, height = panel.face.size
    return np.array(
        panel.matrix.transformPoints([(0, 0), (width, 0), (0, height), (width, height)])
    )


def hinge(net, a, b):
    """The two corners that two parts share, if a fold is marked between them."""
    shared = [point for point in a if np.isclose(b, point).all(axis=1).any()]
    for fold in net.folds if len(shared) == 2 else ():
        if np.allclose(fold, shared) or np.allclose(fold[::-1], shared):
            return shared
    return None


def fold_away(place, edge, part):
    """`place` maps the paper on one side of a fold to space. This maps `part`, beyond it."""
    start, along = edge[0], (edge[1] - edge[0]) / np.linalg.norm(edge[1] - edge[0])
    across = np.array([-along[1], along[0]])
    across *= np.sign((part.mean(axis=0) - start) @ across)
    behind = np.cross(place(start + X[:2]) - place(start), place(start + Y[:2]) - place(start))
    return lambda p: place(start + ((p - start) @ along) * along) + ((p - start) @ across) * behind


def fold_up(net, first):
    """Each panel's place in space, given that of the net's first, and the corners of each tab."""
    origin, right, down = first
    corner = corners(net.panels[0])[0]
    places = {net.panels[0]: lambda p: origin + (p - corner) @ np.array([right, down])}
    for _ in net.panels:
        for a, b in [(a, b) for a in places for b in net.panels if b not in places]:
            if edge := hinge(net, corners(a), corners(b)):
                places[b] = fold_away(places[a], edge, corners(b))
    tabs = [
        np.array([*map(fold_away(place, edge, tab), tab)])
        for tab in map(np.array, net.tabs)
        for panel, place in places.items()
        if (edge := hinge(net, corners(panel), tab))
    ]
    assert len(tabs) == len(net.tabs)
    return {p.face.name: [*map(place, corners(p))] for p, place in places.items()}, tabs


def crosses(a, b):
    def turn(p, q, r):
        return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])

    return turn(*a, b[0]) * turn(*a, b[1]) < -1e-9 and turn(*b, a[0]) * turn(*b, a[1]) < -1e-9


@settings(max_examples=25)
@given(sizes(30, 90), st.integers(1, 130), st.booleans(), setups)
def test_a_net_folds_into_a_closed_box_that_holds_its_deck(card, cards, sleeved, setup):
    wanted = box(card, cards, sleeved)
    size = *wanted.component.size, wanted.component.depth
    poses, panels, tabs = upright(*size), {}, []
    for net in (blank.net for blank in plan("box", [wanted], setup).blanks):
        own, flaps = fold_up(net, poses[net.panels[0].face.name])
        panels, tabs = panels | own, tabs + flaps
        assert not any(crosses(a, b) for a, b in combinations(edges(net.outline), 2))
        assert np.ptp(net.outline, axis=0) == pytest.approx(net.size)

    assert panels.keys() == poses.keys()
    for name, (origin, right, down) in poses.items():
        far = origin + right * (abs(right) @ size) + down * (abs(down) @ size)
        assert np.allclose(panels[name][0], origin), name
        assert np.allclose(panels[name][1], origin + right * (abs(right) @ size)), name
        assert np.allclose(panels[name][3], far), name
    for tab in tabs:  # flat against a wall, and within it
        assert ((tab > -1e-6) & (tab < np.add(size, 1e-6))).all()
        assert (np.isclose(tab, 0).all(axis=0) | np.isclose(tab, size).all(axis=0)).any()
    deck = min(card) + 3 * sleeved, max(card) + 3 * sleeved, cards * (0.6 if sleeved else 0.3)
    assert (np.subtract(size, deck) > 1.99).all()


@pytest.mark.parametrize("paper", [A4, LETTER])
def test_a_box_comes_in_halves_only_if_it_must(paper):
    def blanks(cards):
        return len(plan("box", [box(POKER, cards)], Setup(paper)).blanks)

    assert (blanks(54), blanks(120), blanks(300), blanks(5000)) == (1, 1, 2, 2)
    with pytest.raises(Fault, match="half of 'box'"):
        plan("box", [box((150, 200), 200)], Setup(paper))
