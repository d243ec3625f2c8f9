from itertools import pairwise

import numpy as np
import pytest

from pnp.content import Box, Fault
from pnp.content.scene import Arrow, Ring
from pnp.press.painter import Painter, pixels
from pnp.render import Renderer
from tests.games.drop_off.positions import engine

VARIANTS = [
    (),
    ("rules.logos_to_win=3",),
    ("rules.logos_to_win=12", "players.max=2"),
    ("rules.usps_penalty=true", "rules.detour=true"),
    ("components.mail.items.misdelivered.copies=0",),
]


def pieces(scene, component):
    return {piece.at.place: piece.item for piece in scene.pieces if piece.component == component}


def distance(a, b):
    return abs(ord(a[0]) - ord(b[0])), abs(int(a[1:]) - int(b[1:]))


@pytest.mark.parametrize("overrides", VARIANTS, ids=" ".join)
def test_each_picture_shows_what_its_facts_say(overrides):
    game = engine(*overrides)
    scenes = {name: make() for name, make in game.examples().items()}

    setup = scenes["setup"]
    assert pieces(setup, "vans") == {home["space"]: home["van"] for home in setup.facts["homes"]}
    assert not pieces(setup, "logos")

    move = scenes["move"]
    van, route = move.facts["van"], move.facts["route"]
    assert (pieces(move, "vans")[route[0]], route[-1]) == (van, move.facts["end"])
    assert [max(distance(a, b)) for a, b in pairwise(route)] == [1] * move.facts["roll"]
    assert all(pieces(move, "logos").get(place, van) == van for place in route)

    for scene in (scenes["blocked"], scenes["walled-in"]):
        barred = [mark.at.place for mark in scene.marks if isinstance(mark, Ring) and mark.barred]
        assert barred == scene.facts["barred"] != []
        assert all(pieces(scene, "logos")[place] != scene.facts["van"] for place in barred)

    delivery = scenes["delivery"]
    assert pieces(delivery, "logos")[delivery.facts["end"]] == delivery.facts["van"]

    duel, after = scenes["duel"], scenes["duel-after"]
    spaces = duel.facts["space"], duel.facts["rival_space"]
    assert duel.facts == after.facts
    assert sum(distance(*spaces)) == 1
    assert [pieces(duel, "vans")[each] for each in spaces] == [
        duel.facts[k] for k in ("van", "rival")
    ]
    assert {pieces(after, "logos")[each] for each in spaces} == {duel.facts["winner"]}
    assert pieces(after, "vans")[duel.facts["loser_home"]] == duel.facts["loser"]

    win = scenes["win"]
    held = list(pieces(win, "logos").values()).count(win.facts["van"])
    assert held == win.facts["logos"] >= game.kit.numbers.logos_to_win


@pytest.mark.parametrize("name", ["move", "blocked", "delivery", "duel", "duel-after", "walled-in"])
def test_a_close_up_holds_all_that_is_marked_in_a_third_of_the_board(name):
    scene = engine().examples()[name]()
    first, last = (spot.place for spot in scene.crop if spot.place)
    across, down = distance(first, last)
    assert (across + 1) * (down + 1) <= 12
    for mark in scene.marks:
        for spot in mark.through if isinstance(mark, Arrow) else [mark.at]:
            assert all(first[axis] <= spot.place[axis] <= last[axis] for axis in (0, 1))


def test_a_close_up_cuts_the_board_off_but_not_the_die_beside_it():
    game = engine()
    renderer = Renderer(game.game, game)
    drawing = renderer.scenes.draw(game.examples()["move"]())
    painter, box = Painter(renderer.fonts), Box(0, 0, drawing.width, drawing.height)
    ink = np.asarray(pixels(painter, drawing, box, 100, 100).convert("L")) < 240
    assert drawing.width < game.game.components["board"].size.width
    assert ink[:, :80].mean() > 0.5
    assert ink[:20, 88:].any() and not ink[30:, 88:].any()


def test_a_position_that_the_rules_cannot_reach_is_refused_not_faked():
    with pytest.raises(Fault, match="no position for example 'duel'"):
        engine("rules.logos_to_win=1").examples()["duel"]()
