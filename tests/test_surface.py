"""What scripts depend on. A name may be added here, and never taken away."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import typer

from pnp.cli import app
from tests.support import EXAMPLE, ROOT, pnp

PLAYING = "--games --players --bots --training --seed --jobs --format --set --language --with"
COMMANDS = {
    "list": "--language --with --format --set",
    "pdf": "--paper --layout --flip --ink --bleed --back-offset --only --since --out --set "
    "--language --booklet --dpi --jobs --grid --gap --draft",
    "calibrate": "--language --paper --flip --out",
    "export": "--language --dpi --bleed --preset --base-url --only --out --set --jobs",
    "release": "--language --out --set --jobs",
    "check": "--format --strict --games --set --jobs",
    "play": "--language --with --players --bots --training --seed --record --set",
    "table": "--language --with --players --bots --training --seed --record --port --host --set",
    "replay": "--language --html",
    "simulate": PLAYING,
    "report": f"{PLAYING} --ladder --out",
    "compare": f"{PLAYING} --vary --against",
    "tune": f"{PLAYING} --vary --write --strict",
    "odds": "--with --draw --want --at-least --format --set",
    "new": "--from --cards",
    "serve": "--language --port --set",
    "schema": "--out",
}
PINNED = {name: set(options.split()) for name, options in COMMANDS.items()}


def test_the_commands_and_their_options():
    offered = {
        name: {option for each in command.params for option in each.opts if option[0] == "-"}
        for name, command in typer.main.get_command(app).commands.items()
    }
    assert offered == PINNED


def test_the_version_is_the_package_s_and_heads_the_changelog():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert pnp("--version") == (0, f"pnp {version}\n", "")
    changelog = (ROOT / "CHANGELOG.md").read_text("utf-8")
    assert re.findall(r"^## (\S+)", changelog, re.MULTILINE)[0] == version


def test_the_docs_list_exactly_those():
    page = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `pnp (\w+)(.*)", page, re.MULTILINE)
    assert {name: set(re.findall(r"--[a-z-]+", rest)) for name, rest in rows} == PINNED


def test_every_link_in_the_docs_leads_somewhere():
    for page in ROOT / "README.md", *(ROOT / "docs").glob("*.md"):
        prose = re.sub(
            r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL
        )
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", prose):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"


def test_help_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "pnp", "--help"]
    run = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = set(re.findall(r"\| +(\w+)", run.stderr))
    assert "typer" in loaded
    assert not loaded & {"reportlab", "svglib", "jinja2", "lxml", "PIL", "starlette", "yaml"}


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="no device stands for a full disk")
def test_results_that_cannot_be_written_are_a_fault():
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "pnp", "-C", EXAMPLE, "list"]
        run = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert run.returncode == 1
    assert run.stderr.endswith("[cannot-write]\n  Free some space.\n")
