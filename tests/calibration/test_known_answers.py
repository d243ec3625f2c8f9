"""Reports on games whose answers are known. `make bench ARGS=calibration` has the slow ones."""

import json
import shlex
import shutil
from pathlib import Path

import pytest

from tests.support import edit, pnp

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


def test_a_card_that_could_be_had_next_turn_instead_is_still_found_strong(report):
    assert outliers(report("supply", 150)) == {"key": "strong"}


def test_to_name_a_card_in_a_guess_is_not_to_get_it(report):
    page = Path(report("sleuth", 60, "--bots", "random")["file"]).read_text("utf-8")
    assert "Chosen: “Name a card.”" in page and "Taken: “Name a card.”" not in page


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


def test_bots_that_had_no_time_to_learn_give_no_verdict(report):
    found = report("twenty", 100, "--training", 0.05)
    assert "too slow for the bots to learn" in found["findings"][0]["text"]
    assert found["seats"][0]["verdict"] == "undecided"
    run = pnp("simulate", "twenty", "--games", 5, "--training", 0.05, *QUICKLY, cwd=CASES)
    assert "Do not trust these figures" in run.err


def test_a_stronger_bot_has_the_last_word_on_the_seats(tmp_path):
    """Of six matches the second player gets the last if both take one, but the first can win."""
    rules = shutil.copytree(CASES / "content/twenty", tmp_path / "content/twenty") / "play.py"
    shutil.copytree(CASES / "templates", tmp_path / "templates")
    edit(rules, "matches = 20", "matches = 6")
    rules.write_text(f"{rules.read_text()}def hint(player, options):\n    return 1\n")
    (found,) = figures("-C", tmp_path, "report", "--games", 40, "--ladder")["reports"]
    assert found["seats"] == [{"players": 2, "verdict": "uneven", "favoured": 0}]
    warnings = [each["text"].partition(".")[0] for each in found["findings"] if each["warning"]]
    assert "Found: better play shifts the seats' wins" in warnings
    assert "Found: the bots are far from the best play that this game allows" in warnings


@pytest.mark.parametrize("game", sorted(each.name for each in (CASES / "content").iterdir()))
def test_every_case_can_be_played(game):
    assert figures("simulate", game, "--games", 1, "--bots", "random")["decisions"]


SKIRMISH = """
deck = Pile(components.cards, seen_by=NOBODY)
fallen = Pile()
each.hand = Pile(seen_by=OWNER)
each.army = Pile()
each.luck = 0
def play():
    shuffle(deck)
    for player in players:
        draw(deck, player.hand, 4)
        player.luck = roll(6)
        for _ in range(2):
            move(choose(player, player.hand, verb="play"), player.army)
    for player in players:
        move(choose(player, after(player).army, verb="kill"), fallen)
def score(player):
    return player.luck + sum(card.value for card in player.army)
def hint(player, options):
    return max(options, key=lambda card: card.value)
"""


def test_killing_a_rivals_card_is_not_getting_it_and_one_that_nobody_plays_is_weak(tmp_path):
    game = shutil.copytree(CASES / "content/jackpot", tmp_path / "content/jackpot")
    shutil.copytree(CASES / "templates", tmp_path / "templates")
    (game / "play.py").write_text(SKIRMISH)
    edit(game / "game.yaml", "{name: Jackpot, value: 100}", "{name: Dud, value: 0, copies: 2}")
    edit(game / "game.yaml", "value: 1, copies: 8", "value: 1, copies: 5")
    (found,) = figures("-C", tmp_path, "report", "--games", 700)["reports"]
    said = "Found: Dud is weak. The bots choose it"
    assert any(each["text"].startswith(said) for each in found["findings"])
    page = Path(found["file"]).read_text("utf-8")
    assert "Chosen: “kill”" in page and "Taken: “kill”" not in page
