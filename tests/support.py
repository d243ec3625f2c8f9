"""Projects to test with, and the command line as a user runs it."""

import io
import os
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
