import json

import pytest

from pnp.engine.replay import replay
from tests.support import ROOT, copy_game, edit, pnp

KEPT = sorted((ROOT / "tests/records").glob("*.json"))


@pytest.mark.parametrize("path", KEPT, ids=lambda path: path.stem)
def test_a_kept_record_still_replays(path, tmp_path):
    """Never regenerate these files: they stand for the records that users have saved."""
    finish = json.loads(path.read_bytes())["finish"]
    game = replay(path, tmp_path)
    assert game.outcome.result == (tuple(finish["winners"]), finish["ending"])
    assert list(game.steps[-1].state.scores()) == finish["scores"]
    assert game.steps[0].state.turn == 1
    assert game.steps[0].narration


def test_every_bundled_game_has_a_kept_record():
    games = {path.parent.name for path in ROOT.glob("content/*/game.yaml")}
    assert {json.loads(path.read_bytes())["game"] for path in KEPT} == games


def test_a_replay_is_exact_after_the_content_has_changed_or_gone(tmp_path):
    project, file = copy_game(ROOT, "drop-off", tmp_path / "project"), tmp_path / "game.json"
    play = "play", "drop-off", "--seed", 5, "--set", "rules.usps_penalty=true"
    played = pnp(*play, "--record", file, cwd=project)
    edit(project / "content/drop-off/game.yaml", "logos_to_win: 9", "logos_to_win: 4")
    assert pnp(*play, cwd=project).out != played.out
    assert pnp("replay", file, cwd=project).out == played.out
    assert pnp("replay", file, cwd=tmp_path).out == played.out


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda r: r.update(record=2), "in format 2"),
        (lambda r: r.pop("record"), "not a game record"),
        (lambda r: r.pop("chance"), "damaged in this record: 'chance'"),
        (lambda r: r.update(actions=[1]), "damaged in this record: 'actions'"),
        (lambda r: r.update(bots=[]), "cannot be played by 0"),
        (lambda r: r["actions"].insert(0, "move a1"), "in turn 1, 'move a1' is not a legal"),
        (lambda r: r["actions"].pop(), "does not end where"),
        (lambda r: r["actions"].append("move b2"), "does not end where"),
        (lambda r: r["finish"].update(winners=[]), "does not end where"),
        (lambda r: r["chance"].insert(1, 7), "a roll from 1 to 6 is due"),
        (lambda r: r["chance"][0].pop(), "at set-up, a shuffle is due"),
        (lambda r: r["content"].update(engine="chess"), "No installed engine"),
        (lambda r: r["content"].pop("engine"), "cannot be played"),
        (lambda r: r["content"]["rules"].update(grid="big"), "grid"),
        (lambda r: r.update(content={}), "format"),
    ],
)
def test_a_damaged_record_is_refused_with_the_reason(tmp_path, damage, complaint):
    record = json.loads((ROOT / "tests/records/drop-off.json").read_bytes())
    damage(record)
    (tmp_path / "bad.json").write_text(json.dumps(record))
    run = pnp("replay", "bad.json", cwd=tmp_path)
    assert (run.code, run.out) == (1, "")
    assert run.err.startswith("bad.json")
    assert complaint in run.err


@pytest.mark.parametrize("data", [None, b"", b"%PDF\xff\xfe", b"[]", b"[" * 100_000], ids=range(5))
def test_a_file_that_is_no_record_is_refused(tmp_path, data):
    if data is not None:
        (tmp_path / "bad.json").write_bytes(data)
    run = pnp("replay", "bad.json", cwd=tmp_path)
    assert run.code == 1
    assert "pnp play --record" in run.err


def test_a_record_or_a_page_replaces_only_its_own_kind(tmp_path):
    record, notes = tmp_path / "game.json", tmp_path / "notes.txt"
    notes.write_text("Mine")
    for seed in 1, 2:
        assert pnp("play", "drop-off", "--seed", seed, "--record", record).code == 0
    assert pnp("play", "drop-off", "--record", notes).code == 1
    assert pnp("replay", record, "--html", record).code == 1
    assert (notes.read_text(), json.loads(record.read_bytes())["seed"]) == ("Mine", 2)
