import shutil
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from pnp.content import Fault, Project
from pnp.engine import IllegalAction, Result, Seating, Seeded, load_engine
from tests.games.drop_off.positions import (
    Loaded,
    engine,
    logos,
    names,
    pile,
    play,
    position,
    stops,
    value,
    van,
)
from tests.support import ROOT, edit

WALLED_IN = """
    # c
    c c
"""
NEIGHBOURS = """
    # . . .
    . U . C
"""
EIGHT_EACH = """
    # u u u . #
    u U . C c c
    u u u c c c
    . . . c c .
"""


def test_the_deck_is_24_delivered_and_8_misdelivered():
    deck = pile(engine().start(2, Seeded(1)), "deck")
    assert Counter(deck) == {"delivered": 24, "misdelivered": 8}


def test_vans_start_on_homebases_of_their_own_and_two_take_opposite_corners():
    town = engine().start(2, Loaded(6))
    assert [van(town, 0), van(town, 1)] == ["a1", "f6"]


def test_the_first_organizations_play_and_are_dealt_to_corners_at_random():
    towns = [engine().start(3, Seeded(seed)) for seed in range(40)]
    dealt = {(value(town, s, "piece").key, van(town, s)) for town in towns for s in range(3)}
    assert dealt == {(o, c) for o in ("usps", "comet", "tortoise") for c in ("a1", "f1", "f6")}


def test_the_highest_roll_starts_and_play_goes_clockwise():
    town = engine().start(4, Loaded(2, 3, 5, 4))
    order = []
    for _ in range(5):
        order.append(value(town, town.player, "_home").name)
        town.apply(town.actions()[0])
    assert order == ["f6", "a6", "a1", "f1", "f6"]


def test_only_those_tied_roll_again():
    town = engine().start(4, Loaded(5, 2, 1, 5, 1, 2, 6))
    assert (van(town, 0), town.rolled[1]) == ("a6", 5)


def test_the_ninth_logo_wins_at_once():
    town = position(EIGHT_EACH, rolls=[2])
    play(town, "move b4")
    assert town.result == Result((0,), "logos")
    assert not town.actions()


def test_a_duel_can_win_on_another_players_turn():
    town = position(EIGHT_EACH, rolls=[1, 2, 5])
    play(town, "move c2")
    assert town.result == Result((1,), "logos")


def test_a_duel_that_would_give_a_tenth_logo_wins_just_the_same():
    town = position(EIGHT_EACH, rolls=[1, 5, 2])
    play(town, "move c2")
    assert town.result == Result((0,), "logos")
    assert town.scores() == (9, 7, 0, 0)


def test_a_step_goes_to_any_of_the_eight_touching_spaces():
    assert stops(position("#\n.\n. . U", rolls=[1])) == "b2 c2 d2 b3 d3 b4 c4 d4"


def test_the_whole_roll_is_used_and_a_van_may_turn_and_come_back():
    corridor = """
        # c c c c
        c U . . .
        c c c t t
    """
    assert stops(position(corridor, rolls=[1])) == "c2"
    assert stops(position(corridor, rolls=[2])) == "b2 d2"


def test_no_step_wraps_round_the_edge():
    assert stops(position("#\n.\n. . . . . U", rolls=[1])) == "e2 f2 e3 e4 f4"


def test_moves_agree_with_walking_square_by_square():
    random = Random(1)
    squares = [(x, y) for y in range(6) for x in range(6)]
    corners = {(0, 0), (5, 0), (0, 5), (5, 5)}
    for _ in range(200):
        start, *walls = random.sample([s for s in squares if s not in corners], 17)
        marks = {start: "U"} | {wall: "cth"[i % 3] for i, wall in enumerate(walls)}
        picture = "\n".join(" ".join(marks.get((x, y), ".") for x in range(6)) for y in range(6))
        here, roll = {start}, random.randint(1, 6)
        for _ in range(roll):
            here = {
                (x, y)
                for x, y in squares
                if (x, y) not in walls and any(max(abs(x - a), abs(y - b)) == 1 for a, b in here)
            }
        ends = [f"{'abcdef'[x]}{y + 1}" for x, y in squares if (x, y) in here - corners]
        assert stops(position(picture, rolls=[roll])) == (" ".join(ends) or "stay")


def test_a_van_crosses_and_stops_on_its_own_logos_but_not_a_rivals():
    lane = """
        # u . c
        c c c c
    """
    assert stops(position(lane, rolls=[1])) == "b1"
    assert stops(position(lane, rolls=[2])) == "c1"


def test_a_van_crosses_a_homebase_even_with_a_van_on_it_but_never_stops_there():
    nook = """
        # . . t U #
        . . . t t t
    """
    assert stops(position(nook, rolls=[2])) == "e1"


def test_a_van_with_no_legal_move_stays_and_draws_no_card():
    town = position(WALLED_IN, rolls=[4])
    assert names(town) == ["stay"]
    play(town, "stay")
    assert (van(town, 0), pile(town, "discards"), town.player) == ("a1", [], 1)


def test_a_van_that_can_move_may_not_stay():
    with pytest.raises(IllegalAction, match="move b1, move a2, move b2"):
        position(rolls=[1]).apply("stay")


def test_a_van_that_rolls_0_stays_but_still_duels():
    town = position("#\n. U C", rolls=[1, 6, 1], rules=["usps_penalty=true"])
    play(town, "stay")
    assert (logos(town, 0), van(town, 1)) == ("b2 c2", "f1")


def test_a_van_beside_a_rival_must_duel_but_diagonals_do_not_count():
    beside, diagonal = position(NEIGHBOURS, rolls=[1, 6, 1]), position(NEIGHBOURS, rolls=[1, 6, 1])
    play(beside, "move c2")
    play(diagonal, "move c3")
    assert (van(beside, 1), van(diagonal, 1)) == ("f1", "d2")


def test_nobody_duels_a_van_on_its_homebase():
    town = position(rolls=[4])
    play(town, "move e1")
    assert pile(town, "discards") == ["delivered"]


def test_a_mover_still_at_home_does_not_duel():
    town = position("# C\nc c", rolls=[1, 6, 1])
    play(town, "stay")
    assert (van(town, 1), town.scores()) == ("b1", (0, 3, 0, 0))


def test_passing_a_rival_on_the_way_starts_no_duel():
    town = position("# . . .\nt C t t", rolls=[3])
    play(town, "move d1")
    assert (van(town, 1), pile(town, "discards")) == ("b2", ["delivered"])


def test_beside_several_rivals_the_mover_picks_one():
    town = position("# . T .\n. U . C", rolls=[1, 6, 1])
    play(town, "move c2")
    assert (town.player, names(town)) == (0, ["duel d2", "duel c1"])
    play(town, "duel c1")
    assert (logos(town, 0), van(town, 1), town.player) == ("c1 b2 c2", "d2", 1)


def test_the_winner_claims_both_spaces_and_the_loser_goes_home_with_its_logo():
    town = position(NEIGHBOURS, rolls=[1, 4, 3])
    play(town, "move c2")
    assert (logos(town, 0), logos(town, 1), town.scores()[1]) == ("b2 c2 d2", "", 0)
    assert (van(town, 0), van(town, 1)) == ("c2", "f1")
    assert (pile(town, "discards"), town.player) == ([], 1)


def test_a_mover_that_loses_on_its_own_logo_loses_that_logo():
    town = position("#\n. U u C", rolls=[1, 3, 4])
    play(town, "move c2")
    assert (logos(town, 0), logos(town, 1)) == ("b2", "c2 d2")
    assert (van(town, 0), van(town, 1)) == ("a1", "d2")


def test_ties_are_rolled_again():
    town = position(NEIGHBOURS, rolls=[1, 6, 6, 2, 2, 1, 2])
    play(town, "move c2")
    assert van(town, 0) == "a1"
    assert town.chance.faces == []


def test_delivered_mail_lays_a_logo():
    town = position(rolls=[1], deck=["delivered"])
    play(town, "move b2")
    assert (logos(town, 0), van(town, 0), pile(town, "discards")) == ("b2", "b2", ["delivered"])


def test_misdelivered_mail_sends_the_van_home():
    town = position(NEIGHBOURS, rolls=[1], deck=["misdelivered"])
    play(town, "move b3")
    assert (logos(town, 0), van(town, 0)) == ("b2", "a1")


def test_a_van_on_its_own_logo_draws_nothing():
    town = position("# u", rolls=[1])
    play(town, "move b1")
    assert (van(town, 0), pile(town, "discards")) == ("b1", [])


def test_the_discards_are_shuffled_into_a_new_deck_when_it_runs_out():
    town = position(rolls=[1, 1, 1], deck=["delivered", "misdelivered"])
    play(town, "move b2", "move e2", "move e5")
    assert town.chance.shuffled == [["delivered", "misdelivered"]]
    assert (pile(town, "deck"), pile(town, "discards")) == (["delivered"], ["misdelivered"])


@pytest.mark.parametrize(("picture", "winners"), [("#\n.\n. . c", (1,)), ("#", (0, 1))])
def test_ten_rounds_with_no_logo_end_the_game_and_a_tie_is_shared(picture, winners):
    town = position(picture, rolls=[], deck=["misdelivered"], players=2)
    for _ in range(20):
        assert town.result is None
        town.apply(town.actions()[0])
    assert town.result == Result(winners, "gridlock")


def test_a_new_logo_starts_the_count_afresh():
    deck = ["misdelivered", "delivered", "misdelivered", "misdelivered"]
    town = position(rolls=[], deck=deck, players=2, rules=["gridlock_rounds=1"])
    play(town, "move b2", "move e5", "move b2")
    assert town.result is None
    play(town, "move d5")
    assert town.result == Result((1,), "gridlock")


def test_usps_takes_one_off_its_moves_and_nobody_else_does():
    penalty = ["usps_penalty=true"]
    assert stops(position(rolls=[2], rules=penalty)) == "b1 a2 b2"
    assert "c3" in stops(position(rolls=[2], rules=[*penalty, "penalised=comet"]))
    assert "c3" in stops(position(rolls=[2]))


@pytest.mark.parametrize(("who", "roll", "seat"), [("usps", 2, 0), ("comet", 1, 1)])
def test_the_penalty_counts_in_duels(who, roll, seat):
    town = position(NEIGHBOURS, rolls=[roll, 4, 4], rules=["usps_penalty=true", f"penalised={who}"])
    play(town, "move c2")
    assert van(town, seat) == value(town, seat, "_home").name


def test_the_penalty_counts_in_the_roll_to_start():
    town = engine("rules.usps_penalty=true").start(2, Loaded(6, 6))
    assert value(town, 0, "piece").key == "comet"


def test_a_walled_in_van_may_cross_rival_logos_but_not_stop_on_one():
    assert stops(position(WALLED_IN, rolls=[2], rules=["detour=true"])) == "c1 c2 a3 b3 c3"
    assert stops(position(WALLED_IN, rolls=[1], rules=["detour=true"])) == "stay"
    assert stops(position(WALLED_IN, rolls=[2])) == "stay"


def test_a_van_that_another_roll_could_move_gets_no_detour():
    assert stops(position("# . c\nc c c", rolls=[2], rules=["detour=true"])) == "stay"


def test_the_numbers_come_from_the_content():
    town = position(rolls=[1], rules=["logos_to_win=1"])
    play(town, "move b2")
    assert town.result == Result((0,), "logos")
    assert van(engine("rules.grid=8").start(2, Loaded(6)), 1) == "h8"


def test_between_turns_every_van_stands_at_home_or_on_its_own_logo():
    def look(town):
        for seat in range(town.players):
            held = logos(town, seat).split()
            assert van(town, seat) in (value(town, seat, "_home").name, *held)
            assert len(held) == value(town, seat, "logos") < 9

    for seed in range(20):
        assert Seating(engine(), ["random"]).play(seed, on_turn=look).result


def test_a_third_kind_of_mail_takes_a_content_edit_and_three_lines(tmp_path):
    folder = tmp_path / "content/drop-off"
    shutil.copytree(ROOT / "content/drop-off", folder)
    card = "      - {id: express, name: Express Mail, copies: 30}\n"
    edit(folder / "game.yaml", "      - id: misdelivered\n", f"{card}      - id: misdelivered\n")
    with pytest.raises(Fault, match="add its rule to deliver in play"):
        load_engine(Project.at(tmp_path).load("drop-off"))
    rule = """\
    elif card.id == "express":
        lay_logos(player, [player.van])
        player.van = player._home
"""
    edit(folder / "play.py", "    elif card.id ==", f"{rule}    elif card.id ==")
    game = load_engine(Project.at(tmp_path).load("drop-off"))
    towns = [game.start(2, Seeded(seed)) for seed in range(10)]
    town = next(town for town in towns if pile(town, "deck")[0] == "express")
    play(town, names(town)[0])
    assert (town.scores(), value(town, 0, "van")) == ((1, 0), value(town, 0, "_home"))


def test_a_copy_whose_names_have_all_changed_still_plays_and_says_why_it_has_no_diagrams():
    game = engine().game
    changed = load_engine(replace(game, rules_file=game.rules_file.replace(".van", ".truck")))
    assert Seating(changed).play(1).result == Seating(engine()).play(1).result
    with pytest.raises(Fault, match="a name that was changed"):
        changed.examples()["move"]()
