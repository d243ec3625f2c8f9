"""JSON Schema for editors, from the very models that read the content."""

from collections.abc import Mapping
from functools import cache
from importlib.metadata import entry_points
from typing import Any

from pydantic import BaseModel

from pnp.content.spec import GameSpec, ItemSpec
from pnp.content.translations import WORDS

Schema = dict[str, Any]

DIALECT = "http://json-schema.org/draft-07/schema#"  # the newest that YAML editors all know
_FILE = {"type": "string", "description": "A YAML, JSON, CSV, TSV or XLSX file beside this."}


@cache
def installed_schemas() -> dict[str, Schema]:
    """The schemas, by file name. An engine adds those of its `rules` and components."""
    files = {"game.json": _game({}), "items.json": {"$schema": DIALECT, **_items(None)}}
    files["translation.json"] = _translation(files["game.json"]["properties"])
    for entry in sorted(entry_points(group="pnp.games"), key=lambda entry: entry.name):
        name, models = entry.name, entry.load().models
        files[f"{name}.json"] = _game(models)
        for component, model in models.items():
            if component != "rules":
                files[f"{name}.{component}.json"] = {"$schema": DIALECT, **_items(model)}
    return files


def _translation(game: Schema) -> Schema:
    """For a language's file, such as fr.yaml."""
    by_id = {"type": "object", "description": "For each item's id, its fields in this language."}
    keys = {key: game[key] for key in WORDS}
    keys["components"] = {"type": "object", "additionalProperties": by_id}
    return {"$schema": DIALECT, "type": "object", "properties": keys}


def _game(models: Mapping[str, type[BaseModel]]) -> Schema:
    game = _schema(GameSpec)
    keys = game["properties"]
    component = keys["components"]["additionalProperties"]
    component["properties"]["items"] = {"anyOf": [_FILE, _items(None)]}
    for name, model in models.items():
        if name == "rules":
            keys["rules"] = _schema(model)
        else:
            own = component["properties"] | {"items": {"anyOf": [_FILE, _items(model)]}}
            keys["components"].setdefault("properties", {})[name] = component | {"properties": own}
    return {"$schema": DIALECT, **game}


def _items(model: type[BaseModel] | None) -> Schema:
    """An item's schema. No field is required or forbidden, since `defaults` may give any."""
    item = _schema(ItemSpec)
    if model:
        item["properties"] = _schema(model)["properties"] | item["properties"]
    for field in item["properties"].values():
        if field.get("type") == "array":  # or comma-separated, as in a spreadsheet
            field["type"] = ["array", "string"]
    return {"type": ["array", "object"], "items": item, "additionalProperties": item}


def _schema(model: type[BaseModel]) -> Schema:
    schema = model.model_json_schema()
    plain: Schema = _inlined(schema, schema.pop("$defs", {}), ())
    return plain


def _inlined(node: Any, definitions: Schema, within: tuple[str, ...]) -> Any:
    """Draft 7 with no references, so that schemas nest; and without pydantic's made-up titles."""
    if isinstance(node, list):
        return [_inlined(each, definitions, within) for each in node]
    if not isinstance(node, dict):
        return node
    if isinstance(node.get("$ref"), str):
        name = node["$ref"].rpartition("/")[2]
        target = {} if name in within else definitions[name]
        rest = {key: value for key, value in node.items() if key != "$ref"}
        return _inlined(target | rest, definitions, (*within, name))
    return {
        "items" if key == "prefixItems" else key: _inlined(value, definitions, within)
        for key, value in node.items()
        if not (key == "title" and isinstance(value, str)) and key != "discriminator"
    }
