"""Laying some values over others, with each keeping its file and line."""

from collections.abc import Container, Iterator, Mapping
from itertools import zip_longest
from typing import Any, TypeVar, cast

from pnp.content.diagnostic import Source
from pnp.content.values import Fields, Values

T = TypeVar("T")
KeyPath = tuple[str | int, ...]


def overlay(base: T, over: Any, by_position: bool = False) -> T:
    """`base` with the values that `over` gives, key by key. An empty value changes nothing.

    A list replaces a list, unless `by_position`: then each entry overlays the one at its place.
    """
    if over == "":
        return base
    if isinstance(base, Fields) and isinstance(over, Fields):
        given = [key for key in over if over[key] != "" or key not in base]
        values = {key: overlay(base.get(key, ""), over[key], by_position) for key in given}
        return cast(T, changed(base, values, {key: over.source_of(key) for key in given}))
    if by_position and isinstance(base, Values) and isinstance(over, Values):
        pairs = list(zip_longest(base, over, fillvalue=""))
        sources = [(base if new == "" else over).source_of(at) for at, (_, new) in enumerate(pairs)]
        over = Values([overlay(*pair, by_position) for pair in pairs], base.source, sources)
    return cast(T, over)


def changed(
    fields: Fields, values: Mapping[str, Any], sources: Mapping[str, Source] | None = None
) -> Fields:
    """A copy of `fields` with some values replaced or added."""
    return Fields({**fields, **values}, fields.source, {**fields.sources(), **(sources or {})})


def subset(fields: Fields, keys: Container[str]) -> Fields:
    """Those of `fields` that are among `keys`."""
    kept = {key: fields[key] for key in fields if key in keys}
    return Fields(kept, fields.source, {key: fields.source_of(key) for key in kept})


def leaves(values: Fields | Values, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    """Every scalar that is not empty, however deep it lies, with its path."""
    for key, value in values.items() if isinstance(values, Fields) else enumerate(values):
        if isinstance(value, Fields | Values):
            yield from leaves(value, (*path, key))
        elif value != "":
            yield (*path, key), value
