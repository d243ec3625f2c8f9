from random import Random

from pnp.engine import Seating
from tests.games.drop_off.positions import engine, play, position


def choices(town):
    return {engine().heuristic(town.actions(), town.copy, Random(seed)).name for seed in range(30)}


def test_it_prefers_an_unclaimed_space_to_its_own_logo():
    assert choices(position("# u\nu", rolls=[1])) == {"move b2"}


def test_it_seeks_an_even_duel_but_not_with_a_rival_one_logo_from_winning():
    mixed = ["delivered"] * 3 + ["misdelivered"]
    assert choices(position("#\n. U . C", rolls=[1], deck=mixed)) == {"move c2"}
    threat = "#\n. U . C\n.\n. . . . . c\nc c c c c c"
    assert "move c2" not in choices(position(threat, rolls=[1], deck=mixed))


def test_it_picks_the_safer_of_two_duels():
    town = position("# . T\n. U . C\n.\n. . . . . c\nc c c c c c", rolls=[1])
    play(town, "move c2")
    assert choices(town) == {"duel c1"}


def test_it_beats_random_play():
    table = Seating(engine(), ["random", "heuristic"])
    assert sum(table.play(seed).result.winners == (1,) for seed in range(300)) > 180
