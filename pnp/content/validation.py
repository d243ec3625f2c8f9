"""Validating fields against a pydantic model, with its errors reworded for a designer."""

import re
from collections.abc import Iterator, Mapping
from types import UnionType
from typing import TYPE_CHECKING, Annotated, Any, TypeVar, Union, get_args, get_origin

from pnp.content.diagnostic import Diagnostic, Fault, suggest
from pnp.content.scalars import as_typed, listed, number
from pnp.content.typed import Typed, untyped
from pnp.content.values import Fields

if TYPE_CHECKING:
    from pydantic import BaseModel
    from pydantic_core import ErrorDetails

M = TypeVar("M", bound="BaseModel")
KeyPath = tuple[str | int, ...]

_ROUNDS = 4  # a cell may need splitting into a list, and then its parts reading as numbers
_LISTS = {"list_type", "tuple_type", "set_type", "frozen_set_type", "sequence_str"}
_NUMBERS = {"int_parsing", "float_parsing", "literal_error", "enum"}
_WANTED = {
    "int": "a whole number, such as 3",
    "float": "a number, such as 2.5",
    "bool": "true or false",
    "string": 'text. If it is, put it in "quotes"',
    **dict.fromkeys(["list", "tuple", "set", "frozen", "sequence"], "a list, such as [a, b]"),
    **dict.fromkeys(["dict", "model", "mapping"], "'key: value' lines, indented below it"),
}


def validate(model: type[M], fields: Fields) -> M:
    """`fields` as a `model`, or a `Fault` that has each value's own line."""
    from pydantic import ValidationError

    data = _without_blanks(fields)
    for _ in range(_ROUNDS):
        try:
            read = model.model_validate(data)
        except ValidationError as invalid:
            errors = invalid.errors(include_url=False)
        else:
            if not (errors := list(_misread_booleans(read, data, ()))):
                return read
            break
        if not sum(_reread(data, error, fields) for error in errors):
            break
    raise Fault(*_explain(model, fields, data, errors[:100]))


def _misread_booleans(read: Any, typed: Any, path: KeyPath) -> Iterator["ErrorDetails"]:
    """Errors for words that pydantic took for booleans: to a template, `no` is true."""
    if isinstance(typed, dict):
        values = read if isinstance(read, Mapping) else getattr(read, "__dict__", {})
        for key in typed:
            yield from _misread_booleans(values.get(key), typed[key], (*path, key))
    elif isinstance(typed, list) and isinstance(read, tuple | list):
        for index, pair in enumerate(zip(read, typed, strict=False)):
            yield from _misread_booleans(*pair, (*path, index))
    elif isinstance(read, int | float) and _is_boolean(read) != _is_boolean(typed):
        yield {"type": f"{type(read).__name__}_type", "loc": path, "msg": "", "input": typed}


def _is_boolean(value: Any) -> bool:
    return isinstance(untyped(value), bool)


def _without_blanks(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _without_blanks(each) for key, each in value.items() if each != ""}
    if isinstance(value, tuple | list):
        return [_without_blanks(each) for each in value]
    return value


def _locate(data: Any, error: "ErrorDetails") -> tuple[KeyPath, Any]:
    """The path in `data` and the container of its last step. Pydantic adds steps of its own."""
    path: list[str | int] = []
    parent = None
    for step in error["loc"]:
        in_list = isinstance(data, list) and isinstance(step, int) and step < len(data)
        if in_list or (isinstance(data, dict) and step in data):
            path.append(step)
            parent, data = data, data[step]
    return tuple(path), parent


def _reread(data: Any, error: "ErrorDetails", fields: Fields) -> bool:
    """Convert a value to the type that the model wants there. Returns whether that worked."""
    path, parent = _locate(data, error)
    if not path or error["loc"][-1] == "[key]":
        return False
    kind, last = error["type"], path[-1]
    value, in_list = parent[last], isinstance(parent, list)
    if kind == "string_type" and isinstance(value, dict) and in_list:
        if len(value) != 1 or not isinstance(words := next(iter(value.values())), str | int):
            return False
        parent[last] = f"{next(iter(value))}: {as_typed(words)}"  # - Art: A. Painter
    elif isinstance(value, dict | list):
        return False
    elif kind in _LISTS:
        parent[last] = list(listed(value, fields.source))
    elif kind == "string_type" and not isinstance(value, str):
        parent[last] = as_typed(value)
    elif kind in _NUMBERS and isinstance(value, str) and number(value) is not None:
        parent[last] = number(value)
    elif kind in _NUMBERS and isinstance(value, Typed):  # one of several words, or of numbers
        parent[last] = value.text
    else:
        return False
    return True


def _explain(
    model: type["BaseModel"], fields: Fields, data: Any, errors: list["ErrorDetails"]
) -> list[Diagnostic]:
    found: dict[KeyPath, Diagnostic] = {}
    misspelt: set[tuple[KeyPath, str]] = set()
    for error in errors:
        path, _ = _locate(data, error)
        source, name = fields.source_of(*path), _name(path)
        if error["type"] == "extra_forbidden":
            hint = suggest(path[-1], _keys(model, path[:-1]), most=20)
            misspelt.add((path[:-1], hint))
            found[path] = Diagnostic("unknown-key", source, f"{name} is not a key here.", hint)
        elif error["type"] == "missing" and isinstance(key := error["loc"][-1], str):
            message = f"'{key}' is missing" + (f" from {name}." if path else ".")
            source = fields.source_of(*path, key)
            found[*path, key] = Diagnostic("missing-key", source, message, f"Give '{key}' a value.")
        else:
            if error["type"] == "union_tag_invalid":
                path = (*path, error["ctx"]["discriminator"].strip("'"))
            message, hint = _cause_and_remedy(_name(path), error)
            if error["type"] == "model_type":
                hint = f"Write it as {{{', '.join(f'{key}: …' for key in _keys(model, path))}}}."
            found.setdefault(path, Diagnostic("bad-value", fields.source_of(*path), message, hint))
    echoes = {(*path, hint.split("'")[1]) for path, hint in misspelt if hint.startswith("Did")}
    kept = [d for path, d in found.items() if not (path in echoes and d.code == "missing-key")]
    return sorted(kept, key=lambda d: (d.source.file, d.source.line or 0))


def _cause_and_remedy(name: str, error: "ErrorDetails") -> tuple[str, str]:
    kind, value, context = error["type"], error["input"], error.get("ctx", {})
    if kind in ("value_error", "assertion_error"):
        cause, stop, remedy = str(context["error"]).partition(". ")
        return cause + stop.strip(), remedy or f"Correct {name}."
    if kind == "union_tag_invalid":
        value = context["tag"]
    if kind == "union_tag_not_found":
        key = context["discriminator"]
        return f"{key} is missing from {name}.", f"Give {key} a value."
    cause = f"{name} cannot be {describe(value)}."
    if kind in ("literal_error", "enum", "union_tag_invalid"):
        choices = re.split(", | or ", context.get("expected") or context["expected_tags"])
        return cause, suggest(as_typed(value)[:100], [each.strip("'") for each in choices], most=20)
    if kind == "missing":
        return f"{name} has too few values.", "Write them all in brackets, such as [1, 6]."
    if wanted := _WANTED.get(kind.split("_")[0]) if kind.endswith(("type", "parsing")) else None:
        return cause, f"It must be {wanted}."
    if kind == "int_from_float":
        return cause, f"It must be {_WANTED['int']}."
    advice = re.sub(r"^\w+ should", "It must", error["msg"]).replace(" after validation", "")
    return cause, f"{advice}."


def describe(value: object) -> str:
    """A value as a message quotes it."""
    if isinstance(value, Mapping):
        return "a group of keys" if value else "empty"
    if isinstance(value, tuple | list):
        return f"a list of {len(value)}"
    text = as_typed(value)
    return f"'{text[:60]}…'" if len(text) > 60 else f"'{text}'"


def _name(path: KeyPath) -> str:
    if not path:
        return "This"
    return (
        f"Entry {path[-1] + 1} of {_name(path[:-1])}"
        if isinstance(path[-1], int)
        else f"'{path[-1]}'"
    )


def _keys(annotation: Any, path: KeyPath) -> Iterator[str]:
    """The keys of whichever models `annotation` allows at `path`."""
    if fields := getattr(annotation, "model_fields", None):
        for name, field in fields.items():
            if not path:
                yield field.alias or name
            elif path[0] == (field.alias or name):
                yield from _keys(field.annotation, path[1:])
    elif get_origin(annotation) in (Annotated, Union, UnionType):
        for choice in get_args(annotation):
            yield from _keys(choice, path)
    elif path:
        for element in get_args(annotation):
            yield from _keys(element, path[1:])
