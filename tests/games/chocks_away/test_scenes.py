"""Scenes show the position that the engine holds, and the rulebook's examples are true."""

from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest

from pnp.content import Fault, Project
from pnp.content.scene import Piece, Spot
from pnp.engine import ONLOOKER, Seeded
from pnp.games.chocks_away import ChocksAway
from pnp.games.chocks_away.views import layout, scenes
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
        pieces = [piece for piece in pieces if isinstance(piece, Piece)]
        shown = {name: [p for p in pieces if p.component == name] for name in components}
        assert Counter(piece.item for piece in shown["planes"]) == planes
        assert len(shown["tier-tokens"]) == components["tier-tokens"].total
        supplies = sum(worth[piece.item] for piece in shown["supplies"])
        assert supplies == sum(pilot.supplies for pilot in state.pilots)
        assert [piece.back for piece in shown["drop-zones"]] == [not m.open for m in state.missions]
        face_up = len(state.store) + bool(state.discards)
        face_up += sum(len(m.cards) for m in state.missions) + sum(
            len(p.hand) + len(p.lasting) for p in state.pilots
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


def test_the_example_of_a_flight_has_one_plane_and_no_attached_card(engine):
    shown = [piece.component for piece in engine.examples()["flight"]().pieces]
    assert sorted(shown) == ["drop-zones", "flight-paths", "planes"]


def test_an_example_that_cannot_happen_is_reported():
    with pytest.raises(Fault, match="no sample game has one"):
        load("rules.upgrades_per_turn=0", "rules.turn_limit=8").examples()["upgrade"]()


def positions(engine, seed):
    state, random = engine.start(4, Seeded(seed)), Random(seed)
    while not state.result:
        yield state
        state.apply(engine.bots()["heuristic"](state.actions(), state.copy, random))


def test_on_a_mission_no_plane_covers_a_rivals_and_no_card_covers_an_edge(engine):
    plane, card = (engine.game.components[name] for name in ("planes", "tactical"))
    edge, crowds, stacks = card.places["edge"], 0, 0
    for state in positions(engine, 3):
        for index, mission in enumerate(state.missions):
            pieces = scenes.mission(state, index, Spot("airspace", f"path-{index + 1}"))
            planes = [piece for piece in pieces if piece.component == "planes"]
            for a, b in combinations(planes, 2):
                if a.item != b.item and a.at.on == b.at.on and abs(a.at.dy - b.at.dy) < 4:
                    crowds += 1
                    assert abs(a.at.dx - b.at.dx) >= plane.size.width
            laid = [piece for piece in pieces if piece.component == "tactical"]
            assert [piece.item for piece in laid] == [each.id for each in mission.cards]
            for lower, upper in pairwise(laid):
                stacks += 1
                assert upper.at.dy - lower.at.dy >= edge.y + edge.height
    assert min(crowds, stacks) > 20


def test_a_player_sees_only_their_own_hand_and_can_click_every_choice():
    engine = load("rules.draw_from_store=true")
    for state in positions(engine, 1):
        scene = engine.scene_for(state, state.player)
        assert [piece.item for piece in scene.hand] == [card.id for card in state.pilot.hand]
        named = {piece.name for piece in (*scene.pieces, *scene.hand)}
        for action in state.actions():
            for step in engine.clicks(state, action):
                assert {spot.on for spot in (step if type(step) is frozenset else [step])} <= named
            assert engine.clicks(state, action) or action.name == "pass"
        assert not state.actions()[0].name.startswith("recall")
        assert engine.prompt(state)

        def face_up(position):
            pieces = engine.scene_for(position, ONLOOKER).pieces
            return [piece for piece in pieces if not getattr(piece, "back", False)]

        if state.turn % 5 == 0:
            assert face_up(state) == face_up(state.view(ONLOOKER, Seeded(1)))


def test_seats_go_by_their_planes(engine):
    state = engine.start(2, Seeded(1))
    first, second = engine.seating(state)
    assert (first.name, second.name, second.piece.item) == ("Biplane", "Floatplane", "floatplane")
    assert second.status == "0 supplies (+2 a turn), 1/1 planes free, 2 cards"
    assert "Floatplane: 0 reputation" in state.draw(0)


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
