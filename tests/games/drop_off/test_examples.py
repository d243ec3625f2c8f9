from itertools import pairwise

import pytest

from pnp.content import Fault
from pnp.content.scene import Ring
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
    assert held == win.facts["logos"] >= game.rules.numbers.logos_to_win


def test_a_position_that_the_rules_cannot_reach_is_refused_not_faked():
    with pytest.raises(Fault, match="no position for example 'duel'"):
        engine("rules.logos_to_win=1").examples()["duel"]()
