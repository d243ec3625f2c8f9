import json
import re
from pathlib import Path

import jsonschema
import pypdfium2
import pytest
import yaml

from pnp.content import Project
from tests.support import pnp, write


def tree(root):
    return {path: path.is_file() and path.read_bytes() for path in root.rglob("*")}


def test_the_starter_checks_and_prints_in_both_inks(tmp_path):
    made = pnp("new", "dragon-market", cwd=tmp_path)
    assert made.code == 0
    assert "cd dragon-market" in made.out and "pnp serve" in made.out
    root = tmp_path / "dragon-market"
    assert pnp("check", "--strict", cwd=root).code == 0
    for ink, variant in ("colour", ""), ("low", "-low-ink"):
        assert pnp("pdf", "--paper", "a4", "--ink", ink, cwd=root).code == 0
        pdf = root / f"output/dragon-market/dragon-market-cards-a4{variant}.pdf"
        fronts, backs, *_ = (p.get_textpage().get_text_range() for p in pypdfium2.PdfDocument(pdf))
        assert "Star" in fronts and backs.count("Dragon") >= 8


@pytest.mark.parametrize("options", [(), ("--from", "chocks-away")])
def test_each_file_names_a_schema_that_accepts_it(tmp_path, options):
    pnp("new", "mine", *options, cwd=tmp_path)
    files = list(tmp_path.glob("mine/content/mine/*.yaml"))
    assert files
    for file in files:
        text = file.read_text(encoding="utf-8")
        schema = file.parent / re.match(r"# yaml-language-server: \$schema=(\S+)", text)[1]
        jsonschema.validate(yaml.safe_load(text), json.loads(schema.read_bytes()))


def test_inside_a_project_it_adds_a_game_and_changes_nothing_else(market):
    before = tree(write(market, {"content/schema/game.json": "{}"}))
    made = pnp("new", "second", cwd=market / "templates")
    assert made.code == 0 and "cd " not in made.out
    assert Project.at(market).game_ids == ("night-market", "second")
    assert before.items() <= tree(market).items()


def test_the_project_may_be_named(tmp_path):
    assert pnp("-C", "games", "new", "first", cwd=tmp_path).code == 0
    assert Project.at(tmp_path / "games").game_ids == ("first",)


@pytest.mark.parametrize("game", Project.bundled_games().game_ids)
def test_a_copy_of_a_bundled_game_stands_alone(tmp_path, game):
    assert pnp("new", "mine", "--from", game, cwd=tmp_path).code == 0
    root = tmp_path / "mine"
    assert [path.name for path in (root / "templates").iterdir()] == ["mine"]
    assert Project.at(root).load("mine").engine == game
    assert pnp("pdf", "--paper", "a4", cwd=root).code == 0  # which checks the content too
    played = pnp("play", "mine", "--bots", "heuristic", "--seed", 1, cwd=root)
    assert played.code == 0 and played.out


@pytest.mark.parametrize("name", ["1942", "true", "starter", "My_Game", "a-very-long-name" * 2])
def test_awkward_names_work(tmp_path, name):
    assert pnp("new", name, cwd=tmp_path).code == 0
    assert pnp("check", "--strict", cwd=tmp_path / name).code == 0


@pytest.mark.parametrize(
    "name",
    ["", "..", "../up", "a/b", "a\\b", ".hidden", "a b", "a\n", "{{x}}", "NUL", "schema", "x" * 41],
)
def test_unsafe_names_are_refused(tmp_path, name):
    (tmp_path / "here").mkdir()
    assert pnp("new", name, cwd=tmp_path / "here").code == 2
    assert list(tree(tmp_path)) == [tmp_path / "here"]


def test_an_unknown_original_is_refused(tmp_path):
    refused = pnp("new", "mine", "--from", "dropoff", cwd=tmp_path)
    assert refused.code == 2 and "'drop-off'?" in refused.err
    assert not tree(tmp_path)


@pytest.mark.parametrize("name", ["night-market", "Night-Market", "sketches"])
def test_it_never_overwrites_in_a_project(market, name):
    before = tree(write(market, {"templates/sketches/card.svg.j2": "mine"}))
    refused = pnp("new", name, cwd=market)
    assert refused.code == 1 and "[already-exists]" in refused.err
    assert tree(market) == before


def test_it_never_overwrites_a_folder(tmp_path):
    before = tree(write(tmp_path, {"mine/notes.txt": "mine"}))
    assert pnp("new", "mine", cwd=tmp_path).code == 1
    assert tree(tmp_path) == before


@pytest.mark.parametrize("step", ["open", "replace"])
def test_a_full_disk_leaves_nothing(market, monkeypatch, step):
    before, real, room = tree(market), getattr(Path, step), [None] * 6

    def filling(path, mode="r", *more, **options):
        if mode in ("r", "rb"):
            return real(path, mode, *more, **options)
        if not room:
            raise OSError(28, "No space left on device")
        room.pop()
        return real(path, mode)

    monkeypatch.setattr(Path, step, filling)
    failed = pnp("new", "second", cwd=market)
    assert failed.code == 1 and "No space left" in failed.err
    assert tree(market) == before
