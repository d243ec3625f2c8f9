"""Sample games. Most are of Drop-off!, with its templates swapped for blank ones."""

import shlex

import pytest

from pnp.check.samples import sample_games
from pnp.content import Project
from pnp.engine import Seating, load_engine
from pnp.games.chocks_away.rules import ground, turn
from pnp.games.chocks_away.rules.actions import Resolve
from pnp.rulesfile.runtime.position import Position
from tests.support import ROOT, edit, pnp, write

GAME = "content/drop-off/game.yaml"


@pytest.fixture
def town(tmp_path):
    game = Project.at(ROOT).load("drop-off")
    faces = [name for each in game.components.values() for name in (each.front, each.back) if name]
    blank = '<svg xmlns="http://www.w3.org/2000/svg"/>'
    write(tmp_path / "templates", dict.fromkeys([*faces, *game.icons.values()], blank))
    write(tmp_path, {GAME: (ROOT / GAME).read_bytes(), "content/drop-off/rules.md": "# Go"})
    edit(tmp_path / GAME, "languages: [fr]", "")
    return tmp_path


@pytest.fixture
def check(check):
    """Blank templates read no field, and that is noted."""

    def without_notes(*given):
        found, ok = check(*given)
        return [each for each in found if each["severity"] != "note"], ok

    return without_notes


def replayed(found, root):
    _, _, command = found["hint"].partition(": pnp ")
    return pnp(*shlex.split(command), cwd=root)


def test_a_game_that_does_not_end_comes_with_its_command(town, check):
    found, ok = check(town, "--set", "rules.turn_limit=5")
    line = edit(town / GAME, "\nrules:", "\nrules:") + 1
    assert not ok
    assert [(each["code"], each["file"], each["line"]) for each in found] == [
        ("game-never-ends", GAME, line)
    ] * 3
    for players, each in enumerate(found, 2):
        assert f"--players {players}" in each["hint"]
        assert "unfinished in turn 5" in replayed(each, town).out
    assert check(town, "--set", "rules.turn_limit=5", "--games", "0") == ([], True)


def test_a_broken_invariant_is_replayed_by_its_command(town, check, monkeypatch):
    monkeypatch.setattr(
        Position, "violations", lambda state: ["A van is lost."] * (state.turn == 7)
    )
    found = check(town)[0][0]
    assert (found["code"], "turn 7: A van is lost." in found["message"]) == (
        "broken-invariant",
        True,
    )
    assert "turn 7: A van is lost." in replayed(found, town).out


def test_an_engine_that_raises_is_reported(town, check, monkeypatch):
    monkeypatch.setattr(Position, "violations", lambda state: 1 / 0)
    assert {each["code"] for each in check(town)[0]} == {"engine-failed"}


def test_an_engines_own_checks_run_and_its_errors_stop_play(town, check):
    found, _ = check(town, "--set", "rules.logos_to_win=10", "--set", "rules.turn_limit=5")
    assert {each["code"] for each in found} == {"too-few-logos"}


def test_an_engines_warning_can_be_allowed(town, check):
    options = "--strict", "--games", "0", "--set", "rules.penalty=6"
    assert [each["code"] for each in check(town, *options)[0]] == ["penalty-too-high"]
    assert check(town, *options, "--set", "allow=penalty-too-high") == ([], True)


def chocks_away(*overrides):
    return load_engine(Project.at(ROOT).load("chocks-away", overrides))


def samples(engine, games):
    return list(sample_games(engine, games, "pnp play chocks-away"))


def test_a_card_that_no_sensible_pilot_wants_is_played_too(monkeypatch):
    def resolve(state, choice):
        assert choice.card != "tailwind"
        ground.resolve(state, choice)

    monkeypatch.setitem(turn.PERFORM, Resolve, resolve)
    card = "components.tactical.items.tailwind"
    engine = chocks_away(f"{card}.effects=[gain 1]", f"{card}.cost=3")
    assert samples(engine, 1) == []
    found = samples(engine, 5)
    assert len(found) == 3
    assert "--bots reckless" in found[0].hint


def test_reckless_pilots_may_dawdle():
    engine = chocks_away("rules.turn_limit=75")
    assert any(Seating(engine, ["reckless"]).play(seed).result is None for seed in range(2, 11))
    assert samples(engine, 10) == []
