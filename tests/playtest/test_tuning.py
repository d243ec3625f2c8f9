"""`pnp tune`, on a race so simple that what each number does is known beforehand."""

import json

import pytest

from pnp.playtest import lab
from tests.support import edit, pnp, write

GAME = """\
format: 1
title: Race
players: {min: 2, max: 2}
engine: play.py
rules:
  goal:   60  # points to win
  toll: 1
  colour: 3
targets:
  rounds: [5, 7]
  paid: [0, 100]
components:
  cards:
    kind: card
    size: poker
    front: card.svg.j2
    items: cards.yaml
    defaults: {bonus: 0}
"""
CARDS = "- {id: boots}  # they add to every roll\n- {id: hat, bonus: 2}\n"
RULES = """\
each.points = 0
def play():
    while max(player.points for player in players) < rules.goal:
        for player in players:
            begin_turn(player)
            choose(player, ["left", "right"])
            player.points += roll(6) + components.cards["boots"].bonus
    count("paid", rules.toll * roll(10))
def score(player):
    return player.points
def hint(player, options):
    return "left"
"""
EVERYTHING = (
    "--vary",
    "rules.goal=10..70",
    "--vary",
    "rules.toll=0..4",
    "--vary",
    "rules.colour=1..5",
)
BONUSES = "--vary", "components.cards.items.*.bonus=0..9"


@pytest.fixture
def race(tmp_path):
    files = {"game.yaml": GAME, "cards.yaml": CARDS, "play.py": RULES}
    write(tmp_path / "content/race", files)
    return write(tmp_path, {"templates/card.svg.j2": "<g/>"})


def tune(project, *options):
    quickly = "--games", 60, "--jobs", 1, "--bots", "random"
    return pnp("tune", "race", *quickly, *options, cwd=project)


def text_of(project, name):
    return (project / "content/race" / name).read_text()


def test_with_nothing_to_vary_it_tests_the_targets(race):
    missed, met = tune(race), tune(race, "--set", "rules.goal=20")
    assert (missed.code, met.code) == (1, 0)
    assert "Missed: rounds with 2 players. Add --vary" in missed.out
    assert met.out.endswith("Every target is met.\n")


def test_a_new_game_comes_with_targets_to_test(tmp_path):
    pnp("new", "party", cwd=tmp_path)
    run = pnp(
        "tune", "party", "--games", 50, "--jobs", 1, "--bots", "random", cwd=tmp_path / "party"
    )
    assert "rounds with 4 players" in run.out


def test_it_says_what_each_number_does_and_changes_only_the_one_that_it_must(race, monkeypatch):
    seeds = []

    def noting(play):
        def run(trials, *rest):
            seeds.append({n for each in trials for n in range(each.first, each.first + each.games)})
            return play(trials, *rest)

        return run

    monkeypatch.setattr(lab, "run_until_decided", noting(lab.run_until_decided))
    found = json.loads(tune(race, *EVERYTHING, "--format", "json").out)

    (change,) = found["changes"]
    assert (change["path"], change["from"]) == ("rules.goal", 60)
    rounds = found["targets"][0]
    assert rounds["before"]["low"] > 7 > rounds["after"]["value"] > 5
    *search, confirmation = seeds
    assert confirmation.isdisjoint(set().union(*search))

    effects = {(e["path"], e["measure"]): e["value"] / e["step"] for e in found["effects"]}
    assert effects == {
        ("rules.goal", "rounds"): pytest.approx(1 / 3.5, rel=0.15),
        ("rules.toll", "paid"): pytest.approx(5.5, rel=0.15),
    }
    assert text_of(race, "game.yaml") == GAME


def test_write_changes_the_number_and_no_other_byte(race):
    run = tune(race, *EVERYTHING, "--write")
    assert "Adding 5 to rules.goal\n    raises rounds with 2 players by about 1." in run.out
    assert "A small change to rules.colour did nothing" in run.out
    goal = run.out.partition("rules.goal: 60 → ")[2].split()[0]
    assert text_of(race, "game.yaml") == GAME.replace("60", goal)
    assert (run.code, tune(race, "--seed", 2).code) == (0, 0)


def test_write_keeps_a_files_mode(race):
    (spec := race / "content/race/game.yaml").chmod(0o640)
    mode = spec.stat().st_mode
    assert tune(race, "--vary", "rules.goal=10..70", "--write").code == 0
    assert spec.read_text() != GAME and spec.stat().st_mode == mode


def test_write_refuses_what_it_could_write_only_in_part(race):
    run = tune(race, *BONUSES, "--set", "rules.goal=40", "--write")
    assert run.code == 2 and "only part of what was tested" in run.err
    assert text_of(race, "cards.yaml") == CARDS


def test_an_item_that_took_a_default_gets_a_value_of_its_own(race):
    run = tune(race, *BONUSES, "--write")
    bonus = run.out.partition("boots.bonus: 0 → ")[2].split()[0]
    assert text_of(race, "cards.yaml") == CARDS.replace("boots", f"boots, bonus: {bonus}")
    assert text_of(race, "game.yaml") == GAME


def test_it_admits_that_a_target_is_out_of_reach_and_writes_nothing(race):
    run = tune(race, "--vary", "rules.goal=45..70", "--write")
    assert run.code == 1
    assert "The nearest that was found\n  rules.goal: 60 → 45" in run.out
    assert "out of reach" in run.out
    assert text_of(race, "game.yaml") == GAME


def test_it_finds_a_number_whose_small_steps_do_nothing(race):
    edit(race / "content/race/play.py", "< rules.goal", "< min(rules.goal, 40)")
    run = tune(race, "--vary", "rules.goal=10..70")
    assert run.code == 0 and "rules.goal: 60 → " in run.out


def test_a_value_far_from_its_fellows_is_brought_back_however_far(race):
    """Its steps do nothing until the last few, which a leap at random would seldom hit."""
    others = "".join(f"- {{id: odd-sock-{n}, bonus: {n % 3}}}\n" for n in range(5))
    write(race / "content/race", {"cards.yaml": "- {id: boots, bonus: 990}\n" + others})
    edit(race / "content/race/game.yaml", "rounds: [5, 7]", "rounds: [8, 20]")
    run = tune(race, "--vary", "components.cards.items.*.bonus=0..1000", "--format", "json")
    (change,) = json.loads(run.out)["changes"]
    assert change["path"] == "components.cards.items.boots.bonus" and change["to"] < 5


def test_odd_values_that_hide_one_another_are_mended_together_and_a_harmless_one_stays(race):
    odd = "- {id: boots, bonus: 90}\n- {id: hat, bonus: 80}\n- {id: cane, bonus: 70}\n"
    others = "".join(f"- {{id: odd-sock-{n}, bonus: {n % 3}}}\n" for n in range(6))
    write(race / "content/race", {"cards.yaml": odd + others})
    edit(
        race / "content/race/play.py",
        '"boots"].bonus',
        '"boots"].bonus + components.cards["hat"].bonus',
    )
    edit(race / "content/race/game.yaml", "rounds: [5, 7]", "rounds: [6, 20]")
    run = tune(race, "--vary", "components.cards.items.*.bonus=0..99", "--format", "json")
    changed = [each["path"].split(".")[-2] for each in json.loads(run.out)["changes"]]
    assert (run.code, changed) == (0, ["boots", "hat"])


def test_a_search_of_a_long_game_gives_up_sooner(race, monkeypatch):
    def games():
        return json.loads(tune(race, "--vary", "rules.goal=45..70", "--format", "json").out)[
            "games"
        ]

    unhurried = games()
    monkeypatch.setattr("pnp.playtest.tuning.tuner.PATIENCE", 1)
    assert games() < unhurried


def test_targets_that_are_met_change_nothing(race):
    run = tune(race, *EVERYTHING, "--set", "rules.goal=20", "--format", "json")
    assert (run.code, json.loads(run.out)["changes"]) == (0, [])


@pytest.mark.parametrize(
    ("target", "cause", "remedy"),
    [
        ("round: [5, 7]", "no measure called 'round'", "Did you mean 'rounds'"),
        ("seat_3_wins: [0, 1]", "no measure called 'seat_3_wins'", "Did you mean"),
        ("seat_1_wins: [40, 60]", "is a share", "0.4"),
        ("rounds: [7, 5]", "7 is more than 5", "Swap"),
        ("rounds: 6", "two numbers", "[low, high]"),
        ("rounds: {two: [5, 7]}", "not a number of players", "for each count"),
        ("ending_the_edn: [0, 0.1]", "no measure called", "'ending_the_end'"),
    ],
)
def test_a_bad_target_is_named_with_its_line_and_a_remedy(race, target, cause, remedy):
    line = edit(race / "content/race/game.yaml", "rounds: [5, 7]", target)
    run = tune(race)
    assert (run.code, run.out) == (1, "")
    assert f"content/race/game.yaml:{line}" in run.err
    assert cause in run.err and remedy in run.err


def test_a_target_for_a_table_that_the_game_lacks_is_noted(race):
    line = edit(race / "content/race/game.yaml", "rounds: [5, 7]", "rounds: {5: [5, 7]}")
    run = tune(race)
    assert run.code == 0
    assert f"game.yaml:{line}: note: This game is not for 5 players" in run.err


@pytest.mark.parametrize(
    ("vary", "said"),
    [
        ("rules.gaol=1..5", "rules.goal"),
        ("rules.goal=9..1", "LOW..HIGH"),
        ("rules.goal=60..60", "no number free"),
    ],
)
def test_a_bad_range_is_refused(race, vary, said):
    run = tune(race, "--vary", vary)
    assert run.code == 2 and said in run.err
