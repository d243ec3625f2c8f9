"""A set of files is written whole or not at all."""

import os
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from pnp.content import Fault
from pnp.content.english import command_line
from pnp.output import rebuilding, replace, replacing
from tests.support import edit, pnp, write

KILLED = """
import os, pathlib, sys
from pnp.output import replacing
with replacing() as write:
    write(pathlib.Path(sys.argv[1]), b"new")
    os._exit(9)
"""


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


def hold_open(monkeypatch, file):
    """As on Windows, where no name of a file that is open can be moved, replaced or deleted."""
    held = file.stat().st_ino

    def guarded(act):
        def guard(*paths):
            if any(path.exists() and path.stat().st_ino == held for path in paths):
                raise PermissionError(13, "It is open in another program")
            return act(*paths)

        return guard

    monkeypatch.setattr(Path, "replace", guarded(Path.replace))
    monkeypatch.setattr(Path, "unlink", guarded(Path.unlink))


@pytest.mark.parametrize("held", "acd")
def test_if_one_file_cannot_be_replaced_none_is(tmp_path, monkeypatch, held):
    before = contents(write(tmp_path, {name: f"old {name}" for name in "acd"}))
    hold_open(monkeypatch, tmp_path / held)
    with pytest.raises(Fault) as caught, replacing() as stage:
        for name in "abcd":
            stage(tmp_path / name, b"new")
    assert caught.value.diagnostics[0].source.file == str(tmp_path / held)
    assert contents(tmp_path) == before


@pytest.mark.skipif(os.name != "posix", reason="elsewhere drafts are cleared by their age")
def test_the_next_build_clears_the_drafts_of_a_killed_one_and_no_others(tmp_path):
    write(tmp_path, {"a": "old", ".mine.part": "kept"})
    subprocess.run([sys.executable, "-c", KILLED, tmp_path / "a"])
    assert sorted(contents(tmp_path).values()) == ["kept", "new", "old"]
    with replacing() as still_running:
        still_running(tmp_path / "b", lambda file: file.write(b"first"))
        replace(tmp_path / "c", b"second")
    assert contents(tmp_path) == {"a": "old", ".mine.part": "kept", "b": "first", "c": "second"}


@pytest.mark.parametrize("moves", range(6))
def test_a_build_killed_after_any_move_leaves_old_files_or_new_and_never_both(tmp_path, moves):
    def build(words, names):
        with rebuilding(tmp_path.glob("game/[!.]*")) as stage:
            for name in names:
                stage(tmp_path / "game" / name, words)

    def watched(here, there):
        seen.append({path.read_text() for path in (tmp_path / "game").glob("[!.]*")})
        if len(seen) == moves + 1:
            raise KeyboardInterrupt
        return move(here, there)

    build(b"old", "abc")
    move, seen, before = Path.replace, [], contents(tmp_path / "game")
    with patch.object(Path, "replace", watched), pytest.raises(KeyboardInterrupt):
        build(b"new", "abd")
    assert all(len(kinds) <= 1 for kinds in seen[: moves + 1])
    assert contents(tmp_path / "game") == before  # Ctrl-C, unlike a kill, lets it undo the moves


def test_a_part_that_is_gone_is_removed_and_other_files_are_spared(market):
    def build(*options):
        return pnp("pdf", "--jobs", 1, *options, cwd=market)

    folder = market / "output/night-market"
    build()
    build("--paper", "a4", "--layout", "fronts")
    write(folder, {"notes.txt": "mine", "night-market-boards-letter.pdf": "with my own notes"})
    before = {path.name for path in folder.iterdir()}
    spec = market / "content/night-market/game.yaml"
    text = re.sub(r"(?m)^  (coins|street):\n(    .*\n|\n)*", "", spec.read_text())
    write(spec.parent, {"game.yaml": text, "rules.md": "Shuffle."})
    run = build()
    assert before - {path.name for path in folder.iterdir()} == {"night-market-boards-a4.pdf"}
    assert "Removed output/night-market/night-market-boards-a4.pdf" in run.out
    assert "[old-output]" in run.err and "night-market-boards-a4-fronts.pdf" in run.err


def test_an_export_removes_only_its_own_pictures_of_what_is_gone(market):
    folder = market / "output/night-market/svg"
    pnp("export", "svg", cwd=market)
    before = {path.name for path in write(folder, {"mine.svg": "<svg/>"}).iterdir()}
    pnp("export", "svg", "--only", "stalls", cwd=market)
    assert {path.name for path in folder.iterdir()} == before
    edit(market / "content/night-market/stalls.yaml", "Noodle Cart", "Soup Cart")
    assert "Removed 2 files" in pnp("export", "svg", cwd=market).out
    lost = before - {path.name for path in folder.iterdir()}
    assert lost == {"stalls-noodle-cart-front.svg", "stalls-noodle-cart-back.svg"}


def test_names_that_an_ascii_locale_cannot_spell(market):
    edit(market / "content/night-market/stalls.yaml", "Noodle Cart", "Лапша")
    edit(market / "content/night-market/game.yaml", "coin.svg", "moneda-ñ.svg")
    icons = market / "templates/night-market/icons"
    (icons / "moneda-ñ.svg").write_bytes((icons / "coin.svg").read_bytes())
    locale = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "pnp", "-C", market, "export", "svg"]
    subprocess.run(command, env=locale, check=True, capture_output=True)
    assert (market / "output/night-market/svg/stalls-лапша-front.svg").is_file()


def test_piped_output_is_utf_8_whatever_the_code_page(market):
    edit(market / "content/night-market/game.yaml", "Night Market", "Ночной рынок")
    root = market.rename(market.with_name("игра"))
    command = [sys.executable, "-m", "pnp", "-C", root, "list"]
    windows = os.environ | {"PYTHONIOENCODING": "cp1252"}
    run = subprocess.run(command, env=windows, check=True, capture_output=True, encoding="utf-8")
    assert "Ночной рынок" in run.stdout and "игра" in run.stderr


@pytest.mark.parametrize(
    ("system", "word", "typed"),
    [
        ("posix", "rules.цель=1,2", "rules.цель=1,2"),
        ("posix", "title=Cats & Dogs", '"title=Cats & Dogs"'),
        ("posix", 'name="$5"', "'name=\"$5\"'"),
        ("nt", "cost<=1", '"cost<=1"'),
        ("nt", "C:\\My Games\\", '"C:\\My Games\\\\"'),
        ("nt", 'name="A & B"', '"name=""A & B"""'),
    ],
)
def test_suggested_commands_suit_the_shell(monkeypatch, system, word, typed):
    monkeypatch.setattr("pnp.content.english.os", SimpleNamespace(name=system))
    assert command_line(["pnp", word]) == f"pnp {typed}"
