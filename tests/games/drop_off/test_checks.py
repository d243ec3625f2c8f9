import pytest

from pnp.content import Fault, Project
from pnp.engine import load_engine
from tests.support import ROOT, edit, write

FILE = "content/hamlet/game.yaml"
HAMLET = """\
format: 1
title: Hamlet
players: {min: 2, max: 2}
engine: drop-off
rules:
  grid: 3
  logos_to_win: 3
  usps_penalty: false
  penalty: 1
  penalised: usps
  detour: false
  gridlock_rounds: 10
  turn_limit: 200
components:
  board:
    kind: board
    size: [150, 150]
    front: blank.svg
    places:
      a1: {x: 0, y: 0, width: 50, height: 50}
      b1: {x: 50, y: 0, width: 50, height: 50}
      c1: {x: 100, y: 0, width: 50, height: 50}
      a2: {x: 0, y: 50, width: 50, height: 50}
      b2: {x: 50, y: 50, width: 50, height: 50}
      c2: {x: 100, y: 50, width: 50, height: 50}
      a3: {x: 0, y: 100, width: 50, height: 50}
      b3: {x: 50, y: 100, width: 50, height: 50}
      c3: {x: 100, y: 100, width: 50, height: 50}
  mail:
    kind: card
    size: poker
    front: blank.svg
    items: [{id: delivered, copies: 6}, {id: misdelivered, copies: 2}]
  reference: {kind: card, size: poker, front: blank.svg, items: [{id: aid, copies: 2}]}
  logos:
    kind: token
    size: [44, 44]
    front: blank.svg
    items:
      - {id: usps, copies: 3}
      - {id: comet, copies: 3}
  vans:
    kind: standee
    size: [40, 26]
    front: blank.svg
    items:
      - {id: usps}
      - {id: comet}
  die: {kind: die, size: [18, 18], front: blank.svg, items: [{faces: [1, 2, 3, 4, 5, 6]}]}
"""


@pytest.fixture
def hamlet(tmp_path):
    return write(tmp_path, {FILE: HAMLET, "templates/blank.svg": "<svg/>"})


def problems(root, game="hamlet"):
    content = Project.at(root).load(game)
    try:
        return list(load_engine(content).checks())
    except Fault as fault:
        return list(fault.diagnostics)


def test_sound_content_is_clean(hamlet):
    assert problems(hamlet) == problems(ROOT, "drop-off") == []


@pytest.mark.parametrize(
    ("old", "new", "code", "blamed"),
    [
        ("comet, copies: 3", "comet, copies: 2", "too-few-logos", None),
        ("logos_to_win: 3", "logos_to_win: 6", "too-few-neighborhoods", None),
        ("logos_to_win: 3", "logos_to_win: 0", "bad-value", None),
        ("detour: false", "detuor: false", "unknown-key", None),
        ("grid: 3", "grid: 4", "grid-mismatch", None),
        ("c3: {", "d3: {", "grid-mismatch", None),
        ("b2: {x: 50", "b2: {x: 40", "space-out-of-place", None),
        ("b2: {x: 50, y: 50", "b2: {x: 50, y: 0", "space-out-of-place", None),
        ("size: [44, 44]", "size: [44, 51]", "does-not-fit", None),
        ("size: [40, 26]", "size: [52, 26]", "does-not-fit", None),
        ("comet, copies", "comit, copies", "organization-mismatch", None),
        ("{id: comet}", "{id: comit}", "organization-mismatch", None),
        ("copies: 6", "copies: 0", "no-deliveries", None),
        ("id: misdelivered", "id: lost", "unknown-card", None),
        ("penalised: usps", "penalised: ups", "unknown-organization", None),
        ("  penalty: 1", "  penalty: 6", "penalty-too-high", None),
        ("[1, 2, 3, 4, 5, 6]", "[3, 3, 3, 3, 3, 3]", "bad-value", None),
        ("[1, 2, 3, 4, 5, 6]", "[1, 2, 3, 4, 5, 1000000000]", "bad-value", None),
        ("aid, copies: 2", "aid, copies: 1", "too-few-pieces", None),
        ("max: 2", "max: 3", "too-few-pieces", "items:\n      - {id: usps, copies"),
        ("max: 2", "max: 5", "player-count", None),
        ("players: {min: 2, max: 2}", "", "missing-key", "engine:"),
        ("vans:", "trucks:", "missing-component", "components:"),
    ],
)
def test_a_faulty_edit_is_reported_at_its_line(hamlet, old, new, code, blamed):
    line = edit(hamlet / FILE, old, new)
    if blamed:
        line = HAMLET.count("\n", 0, HAMLET.index(blamed)) + 1
    assert (code, (FILE, line)) in [(each.code, each.source) for each in problems(hamlet)]
