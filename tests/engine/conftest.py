import re
import sys
import textwrap
import tomllib

import pytest

from tests.support import ROOT, write

RECIPE = (ROOT / "docs/engines.md").read_text(encoding="utf-8").partition("## Add a game engine")[2]


@pytest.fixture
def pig(tmp_path, monkeypatch):
    """The project that docs/engines.md describes, with its engine registered as pip would."""
    listings = re.findall(r"^ +`(\S+)`\n\n +```\w+\n(.*?)^ +```", RECIPE, re.M | re.S)
    files = {name: textwrap.dedent(text) for name, text in listings}
    project = tomllib.loads(files["pig/pyproject.toml"])["project"]
    files["pig/pnp_pig-1.dist-info/METADATA"] = f"Name: {project['name']}\nVersion: 1\n"
    files["pig/pnp_pig-1.dist-info/entry_points.txt"] = "".join(
        f"[{group}]\n{name} = {target}\n"
        for group, points in project["entry-points"].items()
        for name, target in points.items()
    )
    write(tmp_path, files)
    monkeypatch.syspath_prepend(tmp_path / "pig")
    yield tmp_path
    sys.modules.pop("pig", None)


@pytest.fixture
def recipe_commands():
    return [line.split() for line in re.findall(r"^ +pnp (.*)", RECIPE, re.M)]
