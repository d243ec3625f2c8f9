"""Scenes show the position that the engine holds, and the rulebook's examples are true."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from pnp.content import Fault, Project
from pnp.engine import Seeded
from pnp.games.chocks_away import ChocksAway
from pnp.games.chocks_away.views import layout
from pnp.render import Renderer
from tests.support import ROOT


def load(*overrides):
    return ChocksAway(Project.at(ROOT).load("chocks-away", overrides))


@pytest.fixture(scope="module")
def engine():
    return load()


@pytest.mark.parametrize("players", [2, 4])
def test_every_position_of_a_game_shows_each_piece_once(engine, players):
    state, random = engine.start(players, Seeded(3)), Random(3)
    components = engine.game.components
    planes = {item.id: item.copies for item in components["planes"].items[:players]}
    worth = {item.id: item.fields["value"] for item in components["supplies"].items}
    while not state.result:
        state.apply(engine.bots()["heuristic"](state.actions(), state.copy, random))
        pieces = state.scene().pieces
        shown = {name: [p for p in pieces if p.component == name] for name in components}
        assert Counter(piece.item for piece in shown["planes"]) == planes
        assert len(shown["tier-tokens"]) == components["tier-tokens"].total
        supplies = sum(worth[piece.item] for piece in shown["supplies"])
        assert supplies == sum(pilot.supplies for pilot in state.pilots)
        assert [piece.back for piece in shown["drop-zones"]] == [not m.open for m in state.missions]
        face_up = len(state.store) + bool(state.discards)
        face_up += sum(len(m.cards) for m in state.missions) + sum(
            len(p.hand) for p in state.pilots
        )
        assert sum(not piece.back for piece in shown["tactical"]) == face_up
    drawing = Renderer(engine.game, engine).scene(state.scene())
    assert drawing.width > components["airspace"].size.width


def test_the_set_up_is_shown_before_the_first_turn(engine):
    pieces = engine.examples()["setup"]().pieces + engine.examples()["player"]().pieces
    assert not [piece for piece in pieces if piece.component == "supplies"]
    face_down = sum(piece.back for piece in pieces if piece.component == "tactical")
    assert face_down == 1 + engine.kit.rules.start_cards


@pytest.mark.parametrize(("name", "lands"), [("failure", False), ("success", True)])
def test_the_dice_in_an_example_are_those_of_its_caption(engine, name, lands):
    scene = engine.examples()[name]()
    faces = {piece.component: piece.face for piece in scene.pieces}
    wind = engine.kit.dice.wind[faces["wind-die"]]
    colour = engine.kit.dice.accuracy[faces["accuracy-die"]]
    terms = scene.facts["terms"]
    assert (wind, colour) == (scene.facts["wind"], scene.facts["colour"])
    assert (wind >= terms["wind"] and colour in terms["colours"]) == lands
    assert scene.crop, "a whole Mission is too tall for its page of the rulebook"


def test_an_example_that_cannot_happen_is_reported():
    with pytest.raises(Fault, match="no sample game has one"):
        load("rules.upgrades_per_turn=0", "rules.turn_limit=8").examples()["upgrade"]()


def test_no_two_flight_paths_have_the_same_route(engine):
    paths = [path for tier in engine.kit.paths.values() for path in tier]
    assert len({tuple(layout.route(engine.game, path)) for path in paths}) == len(set(paths))


@pytest.mark.parametrize("last", [20, 59, 65])
def test_the_reputation_track_runs_from_neighbour_to_neighbour(engine, last):
    spaces = layout.track(engine.game, last)
    assert len(set(spaces)) == last + 1
    for a, b in pairwise(spaces):
        assert a.x == b.x or a.y == b.y
        assert a.width < abs(a.x - b.x) + abs(a.y - b.y) < 2 * a.width


@pytest.mark.parametrize(
    ("override", "example", "cause"),
    [
        ("players.max=5", "unlock", "there are too few pieces"),
        ("rules.store_size=4", "setup", "there is no 'store-4'"),
    ],
)
def test_a_diagram_that_lacks_a_piece_is_a_fault(override, example, cause):
    engine = load(override)
    with pytest.raises(Fault) as caught:
        Renderer(engine.game, engine).scenes.example(example)
    (fault,) = caught.value.diagnostics
    assert fault.message == f"A diagram cannot be drawn: {cause}."


def test_templates_see_a_spreadsheets_lists_and_numbers_as_the_engine_does():
    def airbase(income, planes):
        track = f"components.airbase.items.airbase.income={income}"
        engine = load(track, f"rules.max_planes={planes}")
        component = engine.game.components["airbase"]
        renderer = Renderer(engine.game, engine)
        return renderer.face(component, component.items[0]).key, renderer.view["rules"][
            "max_planes"
        ]

    assert airbase("2, 3, 4, 5", "+4") == airbase("[2, 3, 4, 5]", "4")
