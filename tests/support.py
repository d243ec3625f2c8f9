"""Projects to test with, and the command line as a user runs it."""

import io
import os
import re
import shutil
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import pytest

from pnp.cli import main

ROOT = Path(__file__).parent.parent
EXAMPLE = ROOT / "tests" / "example"


class Run(NamedTuple):
    code: int
    out: str
    err: str


def pnp(*arguments, cwd=ROOT, typed=""):
    """Run `pnp` in this process, which saves a start-up per test."""
    run = _run(arguments, cwd, typed)
    if run.code == 1 and "pdf" in arguments:
        _require_check_to_agree([str(each) for each in arguments], run, cwd)
    return run


def _require_check_to_agree(words, refused, cwd):
    """Whatever content `pnp pdf` refuses in any test, `pnp check` must refuse at the same line."""
    if "--paper" in words[:-1] and words[(at := words.index("--paper")) + 1] in ("a4", "letter"):
        del words[at : at + 2]
    errors = re.compile(r"^(.*): error: .* (\[.*])$", re.MULTILINE).findall
    of_the_machine = re.search(r"\[cannot-write]|not enough memory", refused.err)
    if not of_the_machine and {word for word in words if word[0] == "-"} <= {"-C", "--set"}:
        words[words.index("pdf")] = "check"
        checked = _run([*words, "--games", 0, "--jobs", 1], cwd, "")
        assert checked.code == 1 and set(errors(refused.err)) <= set(errors(checked.out))


def _run(arguments, cwd, typed):
    out, err, code = io.StringIO(), io.StringIO(), 0
    streams = patch.multiple(sys, argv=["pnp", *map(str, arguments)], stdin=io.StringIO(typed))
    with chdir(cwd), streams, redirect_stdout(out), redirect_stderr(err):
        try:
            main()
        except SystemExit as stop:
            code = stop.code or 0
    return Run(code, out.getvalue(), err.getvalue())


def program(*names):
    """The first of these on PATH. With none the test is skipped, except in CI."""
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    give_up = pytest.fail if os.environ.get("PNP_SKIP_NOTHING") else pytest.skip
    return give_up(f"{names[0]} is not installed")


def copy_game(source, game, target):
    """Make `target` a project with one game of the project at `source`."""
    for folder in ("content", "templates"):
        shutil.copytree(source / folder / game, target / folder / game)
    return target


def write(root, files):
    for name, data in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return root


def edit(path, old, new):
    """Replace the first `old` in a file, and return the line it was on."""
    text = path.read_text(encoding="utf-8")
    line = text[: text.index(old)].count("\n") + 1
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return line
