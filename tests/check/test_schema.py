import json
import re

import pytest
import yaml
from jsonschema import Draft7Validator

from tests.support import EXAMPLE, ROOT, pnp

SCHEMAS = ROOT / "content" / "schema"
SHIPPED = sorted(ROOT.glob("content/*/*.yaml"))


def errors(schema, text):
    """What an editor would underline."""
    schema = json.loads(schema.read_text())
    Draft7Validator.check_schema(schema)
    return [error.message for error in Draft7Validator(schema).iter_errors(yaml.safe_load(text))]


def test_the_schemas_in_the_repository_are_current(tmp_path):
    assert pnp("schema", "--out", tmp_path).code == 0
    fresh, kept = ({f.name: f.read_text() for f in each.iterdir()} for each in (tmp_path, SCHEMAS))
    assert fresh == kept, "Run 'pnp schema'."


@pytest.mark.parametrize("file", SHIPPED, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_shipped_yaml_names_its_schema_and_meets_it(file):
    text = file.read_text(encoding="utf-8")
    named = re.match(r"# yaml-language-server: \$schema=(.*)", text)
    assert errors(file.parent / named[1], text) == []


def test_any_game_meets_the_general_schemas():
    folder = EXAMPLE / "content/night-market"
    for schema, file in (("game.json", "game.yaml"), ("items.json", "stalls.yaml")):
        assert errors(SCHEMAS / schema, (folder / file).read_text(encoding="utf-8")) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("title:", "titel:"),
        ("kind: card", "kind: crad"),
        ("size: poker", "size: pokr"),
        ("copies: 24", "copies: many"),
        ("grid: 6", "grid: six"),
        ("detour:", "detuor:"),
    ],
)
def test_an_editor_would_catch_a_slip(old, new):
    text = (ROOT / "content/drop-off/game.yaml").read_text(encoding="utf-8")
    assert errors(SCHEMAS / "drop-off.json", text.replace(old, new, 1))
