"""Each check, tripped by a faulty edit of the shipped content and reported at that line."""

import re
import shutil

import pytest

from pnp.content import Fault, Project
from pnp.engine import Seeded, load_engine
from tests.games.chocks_away.positions import shipped
from tests.support import ROOT, edit

FOLDER = "content/chocks-away"


@pytest.fixture
def root(tmp_path):
    shutil.copytree(ROOT / FOLDER, tmp_path / FOLDER)
    return tmp_path


def change(root, file, after, field, value):
    """Give a new value to the first `field` that follows the text `after`; return its place."""
    path = root / FOLDER / f"{file}.yaml"
    text = path.read_text(encoding="utf-8")
    old = r'".*"|\[.*?\]|[^,}\n]*' if field != "effects" else ".*"
    found = re.compile(rf"\b{field}: ({old})").search(text, text.index(after))
    path.write_text(text[: found.start(1)] + str(value) + text[found.end(1) :], encoding="utf-8")
    return f"{FOLDER}/{file}.yaml:{text.count(chr(10), 0, found.start()) + 1}"


def line_of(root, file, text):
    return f"{FOLDER}/{file}.yaml:{edit(root / FOLDER / f'{file}.yaml', text, text)}"


def engine_at(root):
    return load_engine(Project.at(root).load("chocks-away"))


def findings(root):
    try:
        found = list(engine_at(root).checks())
    except Fault as fault:
        found = fault.diagnostics
    return {(each.code, str(each.source)): f"{each.message} {each.hint}" for each in found}


def test_the_shipped_content_is_sound():
    assert list(load_engine(shipped()).checks()) == []


@pytest.mark.parametrize(
    ("code", "words", "file", "after", "field", "value"),
    [
        ("negative-cost", "Windsock", "tactical", "id: windsock", "cost", -1),
        ("negative-cost", "sale value", "tactical", "id: machete", "sale", -1),
        ("negative-cost", "Price 2", "airbase", "id:", "plane_prices", "[3, -4, 5]"),
        ("cost-above-limit", "more than 20", "tactical", "id: dawn-calm", "cost", 21),
        ("cost-above-limit", "Lost Temple", "drop-zones", "id: lost-temple", "supplies", 21),
        ("cost-above-limit", "Price 3", "airbase", "id:", "income_prices", "[3, 4, 25]"),
        ("upgrade-track", "max_income is 5", "airbase", "id:", "income", "[2, 3, 4, 6]"),
        ("upgrade-track", "start_income is 2", "airbase", "id:", "income", "[1, 3, 4, 5]"),
        ("bad-value", "3 steps but 2 prices", "airbase", "id:", "plane_prices", "[3, 4]"),
        ("bad-value", "gives no more", "airbase", "id:", "planes", "[1, 2, 2, 4]"),
        ("strictly-worse-card", "Weather Balloon", "tactical", "id: windsock", "cost", 9),
        ("endless-card", "Wireless Hut", "tactical", "id: wireless-hut", "cost", 0),
        ("unknown-colour", "'green'?", "drop-zones", "id: river-ferry", "accuracy", "[red, gren]"),
        ("unknown-colour", "mauve", "tactical", "id: river-mist", "effects", "accuracy -mauve"),
        ("impossible-mission", "wind of 7", "flight-paths", "id: condor-pass", "wind", 7),
        ("tier-order", "longer", "flight-paths", "id: condor-pass", "spaces", 2),
        ("tier-order", "dearer", "drop-zones", "id: river-ferry", "supplies", 12),
        ("tier-order", "harder", "flight-paths", "id: river-run", "wind", 6),
        ("tier-order", "better paid", "flight-paths", "id: heron-marsh", "reputation", 30),
        ("bad-value", "'legend'?", "flight-paths", "id: condor-pass", "tier", "legends"),
        ("bad-value", "'wind'?", "tactical", "id: windsock", "effects", "wnid -1"),
        ("bad-value", "like 'wind -1'", "tactical", "id: windsock", "effects", "wind 1"),
        ("bad-value", "separate cards", "tactical", "id: windsock", "effects", "wind -1, draw 1"),
        ("bad-value", "twice", "tactical", "id: windsock", "effects", "gain 1, gain 2"),
        ("bad-value", "$n", "game", "phrases:", "gain", '"Gain $amount."'),
        ("too-few-pieces", "needs 5 planes", "game", "{id: trimotor", "copies", 4),
        ("too-few-pieces", "needs 8", "game", "{id: marker", "copies", 7),
        ("too-few-pieces", "3 Rookie tokens", "game", "tier: rookie", "copies", 2),
        ("too-few-supplies", "16 tokens worth 1", "game", "{id: one", "copies", 15),
        ("too-few-supplies", "16 tokens worth 5", "game", "{id: five", "copies", 15),
        ("fair-start-table", "3 players", "game", "fair_start_supplies:", "3", "[0, 1]"),
    ],
)
def test_a_faulty_value_is_reported_at_its_line(root, code, words, file, after, field, value):
    where = change(root, file, after, field, value)
    assert words in findings(root)[code, where]


def test_an_action_that_does_less_for_more_is_strictly_worse(root):
    change(root, "tactical", "id: supercharger", "effects", "advance 2")
    change(root, "tactical", "id: tailwind", "effects", "advance 1")
    where = change(root, "tactical", "id: tailwind", "cost", 9)
    assert "Supercharger" in findings(root)["strictly-worse-card", where]


def test_a_card_that_repays_its_cost_and_draws_is_endless(root):
    where = change(root, "tactical", "id: river-barge", "cost", 3)
    change(root, "tactical", "id: river-barge", "effects", "gain 2, draw 1")
    assert ("endless-card", where) not in findings(root)
    change(root, "tactical", "id: river-barge", "effects", "gain 3, draw 1")
    assert ("endless-card", where) in findings(root)


def test_the_tactical_deck_must_set_up_a_full_table(root):
    change(root, "game", "rules:", "start_cards", 20)
    assert "deals 83" in findings(root)["too-few-cards", line_of(root, "game", "tactical.yaml")]


def test_each_tier_must_fill_its_missions(root):
    for _ in range(4):
        edit(root / FOLDER / "drop-zones.yaml", "tier: rookie", "tier: hot-shot")
    assert "are 2" in findings(root)["too-few-cards", line_of(root, "game", "drop-zones.yaml")]


def test_a_missing_tier_is_reported_and_stops_play(root):
    for _ in range(3):
        edit(root / FOLDER / "flight-paths.yaml", "tier: legend", "tier: hot-shot")
    assert "Legend" in findings(root)["missing-tier", line_of(root, "game", "flight-paths.yaml")]
    with pytest.raises(Fault, match="Legend Flight Paths"):
        engine_at(root).start(2, Seeded(1))


def test_a_missing_phrase_is_named(root):
    edit(root / FOLDER / "game.yaml", " steal:", " stael:")
    [((code, _), words)] = findings(root).items()
    assert (code, "needs the phrase 'steal'" in words) == ("missing-key", True)


def test_a_missing_component_is_named_with_the_other_faults(root):
    edit(root / FOLDER / "game.yaml", "\n  wind-die:", "\n  gust-die:")
    where = change(root, "tactical", "id: windsock", "cost", "dear")
    found = findings(root)
    assert ("bad-value", where) in found
    assert any(code == "missing-component" and "wind-die" in found[code, at] for code, at in found)
