"""Reports on games whose answers are known. `make bench ARGS=calibration` has the slow ones."""

import json
import shlex
from pathlib import Path

import pytest

from tests.support import pnp

CASES = Path(__file__).parent
QUICKLY = "--jobs", 1


def figures(*arguments):
    run = pnp(*arguments, *QUICKLY, "--format", "json", cwd=CASES)
    assert run.code == 0, run.err
    return json.loads(run.out)


@pytest.fixture
def report(tmp_path):
    def made(game, games, *options):
        (it,) = figures("report", game, "--games", games, "--out", tmp_path, *options)["reports"]
        return it | {"verdicts": {card["id"]: card["verdict"] for card in it["cards"]}}

    return made


def outliers(report):
    return {id: each for id, each in report["verdicts"].items() if each in ("strong", "weak")}


def test_a_card_is_credited_to_whoever_takes_it_and_its_fix_can_be_tested(report):
    found = report("jackpot", 400, "--bots", "random")
    assert found["cards"][0]["id"] == "jackpot" and found["cards"][0]["verdict"] == "strong"
    assert found["cards"][0]["worth"]["low"] > 0.2
    text = next(each["text"] for each in found["findings"] if "Jackpot is strong" in each["text"])
    _, *command = shlex.split(text.partition("To test a fix: ")[2])
    changes = figures(*command, "--games", 300, "--bots", "random")["differences"]
    *_, fixed = (each for each in changes if each["name"] == "card_jackpot_wins")
    assert fixed["before"]["value"] == 1 and fixed["verdict"] == "found"


def test_a_card_is_not_credited_because_leaders_can_afford_it(report):
    found = report("rich-buyer", 900, "--bots", "random")
    assert outliers(found) == {} and all(card["worth"] for card in found["cards"])


def test_a_lot_is_credited_to_whoever_wins_the_auction(report):
    assert outliers(report("auction", 400, "--bots", "random")) == {
        "crown": "strong",
        "fake": "weak",
    }


def test_measures_use_the_true_scores():
    measures = figures("simulate", "false-lead", "--games", 40, "--bots", "random")["measures"]
    assert (measures["halfway_leader_wins"]["value"], measures["lead_changes"]["value"]) == (1, 0)


@pytest.mark.parametrize(
    ("edge", "games", "verdict", "favoured"),
    [(560, 200, "undecided", None), (300, 200, "uneven", 1), (500, 3000, "even", None)],
)
def test_a_seat_edge_is_found_ruled_out_or_undecided(report, edge, games, verdict, favoured):
    found = report("seat-edge", games, "--bots", "random", "--set", f"rules.edge={edge}")
    assert found["seats"] == [{"players": 2, "verdict": verdict, "favoured": favoured}]


def test_tune_does_not_pass_a_target_that_it_cannot_decide():
    options = "tune", "seat-edge", "--games", 200, "--bots", "random"
    found = figures(*options)
    assert (found["met"], found["targets"][0]["status"]) == (False, "undecided")
    assert pnp(*options, "--strict", *QUICKLY, cwd=CASES).code == 1
