import re

import pytest

from tests.support import edit, pnp

SEATED = "play", "drop-off", "--seed", 3, "--bots", "human,heuristic"


def test_a_sample_game_is_told_from_the_goal_to_the_win():
    run = pnp("play", "drop-off", "--seed", 1, "--set", "rules.logos_to_win=7")
    assert run.code == 0
    for words in (
        "logos on 7 Neighborhoods",
        "roll to start",
        "must duel",
        "lays a logo",
        "gains 1 logo (now 7)",
    ):
        assert words in run.out


def test_without_a_seed_the_game_says_how_to_see_it_again():
    first = pnp("play", "drop-off").out
    assert pnp("play", "drop-off", "--seed", re.search(r"seed (\d+)", first)[1]).out == first


def test_a_person_plays_a_whole_game_by_number():
    run = pnp(*SEATED, typed="1\n" * 200)
    assert run.code == 0
    assert re.search(r"\d\. Drive to c1 \(Lincoln School\) and ", run.out)
    assert "The game ends by logos" in run.out


def test_a_person_may_mistype_name_a_space_and_leave_with_the_game_saved(tmp_path):
    place = re.search(r"2\. Drive to (\w+)", pnp(*SEATED).out)[1]
    file = tmp_path / "game.json"
    run = pnp(*SEATED, "--record", file, typed=f"0\n\n²\n{place.upper()}\nq\n")
    assert run.out.count("not one of the choices") == 3
    for out in (run.out, pnp("replay", file).out):
        assert re.search(rf"drives from \w+ to {place}", out)
        assert "stopped unfinished in turn 3" in out


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["--players", 5], "2 to 4 players"),
        (["--bots", "serch"], "'search'"),
        (["--bots", "random,random", "--players", 3], "2 bots"),
    ],
)
def test_a_table_that_cannot_be_seated_is_a_usage_error(options, complaint):
    run = pnp("play", "drop-off", *options)
    assert run.code == 2
    assert complaint in " ".join(run.err.replace("│", "").split())


def test_a_game_with_no_engine_cannot_be_played(market):
    run = pnp("play", "night-market", cwd=market)
    assert run.code == 1
    assert "[no-engine]" in run.err


def test_a_name_cannot_command_the_terminal():
    name = r'components.logos.items.usps.name="\e[2J[red]"'
    out = pnp("play", "drop-off", "--seed", 1, "--set", name).out
    assert "[2J[red]" in out
    assert "\x1b" not in out


@pytest.mark.parametrize(("bots", "handovers"), [("human,random", False), ("human", True)])
def test_people_see_only_their_own_secrets(pig, bots, handovers):
    code = pig / "pig/pig.py"
    edit(code, 'return f"Banked', 'return f"[seen by {viewer}] Banked')
    edit(code, 'return f"Player', 'return f"[told to {viewer}] Player')
    options = "--players", 2, "--seed", 1, "--bots", bots
    out = pnp("play", "pig", *options, cwd=pig, typed="2\n" * 12).out
    assert set(re.findall(r"told to (\S+)]", out)) == {"-1" if handovers else "0"}
    assert set(re.findall(r"seen by (\S+)]", out)) == ({"0", "1", "-1"} if handovers else {"0"})
    assert ("Player 2: when the others look away" in out) == handovers
