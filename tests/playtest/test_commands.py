import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.support import ROOT, copy_game, edit, pnp


def figures(*arguments):
    run = pnp(*arguments, "--format", "json")
    assert run.code == 0, run.err
    return json.loads(run.out)


def test_a_seed_gives_the_same_figures_on_any_number_of_cores():
    few = "--games", 60, "--bots", "random", "--set", "rules.logos_to_win=4"
    runs = [figures("simulate", "drop-off", *few, "--jobs", jobs) for jobs in (1, 2, 3)]
    other = figures("simulate", "drop-off", *few, "--jobs", 1, "--seed", 2)
    for run in runs:
        assert run.pop("seconds") > 0
    assert runs[0] == runs[1] == runs[2]
    assert other["seats"] != runs[0]["seats"]


def test_the_figures_add_up():
    run = figures(
        "simulate", "drop-off", "--games", 100, "--bots", "random", "--set", "rules.turn_limit=40"
    )
    assert (run["games"], run["players"], run["bots"]) == (100, 4, ["random"] * 4)
    assert sum(seat["win_rate"] for seat in run["seats"]) == pytest.approx(1)
    assert all(seat["low"] < seat["win_rate"] < seat["high"] for seat in run["seats"])
    assert 0 < run["unfinished"] == 100 - sum(run["endings"].values())
    assert run["turns"]["median"] <= run["turns"]["p99"] <= run["turns"]["max"] == 40


def test_simulate_names_its_measures():
    run = figures("simulate", "drop-off", "--games", 100, "--jobs", 1)
    measures = run["measures"]
    assert all(each["low"] <= each["value"] <= each["high"] for each in measures.values())
    assert 0 <= measures["rounds"]["value"] - run["turns"]["mean"] / 4 < 1
    assert measures["seat_2_wins"]["value"] == run["seats"][1]["win_rate"]
    assert measures["ending_logos"]["value"] == run["endings"]["logos"] / 100
    assert 0.4 < measures["halfway_leader_wins"]["value"] < 0.8
    assert measures["duels"]["value"] > 5


def test_a_missing_template_is_found_before_the_games_are_played(tmp_path):
    project = copy_game(ROOT, "drop-off", tmp_path)
    (project / "templates/drop-off/board.svg.j2").unlink()
    run = pnp("report", "--games", 10**9, "--jobs", 1, cwd=project)  # which would take days
    assert run.code == 1 and "board.svg.j2" in run.err


def test_a_better_bot_is_seen_to_win():
    run = pnp("simulate", "drop-off", "--games", 120, "--bots", "random,heuristic", "--jobs", 1)
    assert [line.split()[2] for line in run.out.splitlines() if "above an even" in line] == [
        "heuristic"
    ]


def test_compare_finds_what_an_option_does():
    vary = "--vary", "rules.usps_penalty=false,true"
    run = figures("compare", "drop-off", *vary, "--games", 80, "--jobs", 1)
    usps = next(each for each in run["differences"] if each["measure"] == "wins of USPS")
    assert usps["significant"] and usps["difference"]["high"] < 0
    assert usps["difference"]["value"] == pytest.approx(
        usps["after"]["value"] - usps["before"]["value"]
    )


def test_compare_names_the_copy_that_lacks_the_game():
    run = pnp("compare", "drop-off", "--against", "tests/example")
    assert run.code == 2
    assert "--against: tests/example has no game called 'drop-off'." in run.err


def test_compare_against_another_copy(tmp_path):
    copy = copy_game(ROOT, "drop-off", tmp_path)
    against = "compare", "drop-off", "--against", copy, "--jobs", 1
    same = figures(*against, "--games", 10)
    assert {each["difference"]["value"] for each in same["differences"]} == {0}
    edit(copy / "content/drop-off/game.yaml", "logos_to_win: 9", "logos_to_win: 5")
    longer = figures(*against, "--games", 30)
    turns = next(each for each in longer["differences"] if each["measure"] == "turns")
    assert turns["significant"] and turns["difference"]["low"] > 0


@pytest.mark.parametrize(
    "arguments",
    [
        "simulate drop-off --games 0",
        "simulate drop-off --players 9",
        "simulate drop-off --bots human",
        "simulate drop-of",
        "compare drop-off",
        "compare drop-off --vary rules.detuor=true,false",
        "compare drop-off --vary nonsense",
    ],
)
def test_a_bad_command_line_exits_2(arguments):
    assert pnp(*arguments.split()).code == 2


def test_a_game_with_no_engine_cannot_be_simulated(market):
    run = pnp("simulate", "night-market", cwd=market)
    assert run.code == 1 and "no-engine" in run.err


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="needs Linux's /proc")
@pytest.mark.parametrize(("stop", "code"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_a_stopped_simulation_leaves_no_process(stop, code):
    command = [
        sys.executable,
        "-m",
        "pnp",
        "simulate",
        "drop-off",
        "--games",
        "9999999",
        "--jobs",
        "2",
    ]
    with subprocess.Popen(
        command, cwd=ROOT, stderr=subprocess.PIPE, text=True, process_group=0
    ) as run:
        children = Path(f"/proc/{run.pid}/task/{run.pid}/children")
        while run.poll() is None and len(children.read_text().split()) < 2:
            time.sleep(0.05)
        time.sleep(0.3)
        (os.killpg if stop == signal.SIGINT else os.kill)(run.pid, stop)
        # The workers share the pipe, so it closes only when the last has gone.
        _, errors = run.communicate(timeout=60)
    assert run.returncode == code and "Traceback" not in errors


def test_solo_play_is_not_taken_for_a_game_of_luck(tmp_path):
    solo = "--set", "players.min=1", "--set", "rules.fair_start_supplies={1: [0], 2: [0, 1]}"
    options = *solo, "--set", "players.max=2", "--jobs", 1, "--out", tmp_path
    run = pnp("report", "chocks-away", "--players", 1, "--games", 5, *options)
    assert "rounds with 1 player." in run.out
    assert not {"luck", "lead", "seat", "style"} & set(run.out.split())

    assert pnp("report", "chocks-away", "--games", 1, "--ladder", *options).code == 0
    page = (tmp_path / "chocks-away/chocks-away-report.html").read_text(encoding="utf-8")
    assert "search bot against 1 heuristic bot" in page
