"""The content as templates see it, and the way back from printed text to its line."""

import math
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from pnp.content import Box, Component, Fault, Fields, Game, Item, Source, Values, suggest, validate
from pnp.content.yes_no import switches, with_yes_no
from pnp.render.templates.sandbox import ItemView, as_text
from pnp.render.templates.translated import with_originals

if TYPE_CHECKING:
    from pydantic import BaseModel

Models = Mapping[str, type["BaseModel"]]
"""An engine's models of "rules", and of each component's items."""


def item_view(component: Component, item: Item, model: type["BaseModel"] | None) -> ItemView:
    fields = with_yes_no(_as_played(item.fields, model), component.yes_no_fields, item.original)
    return ItemView(with_originals(fields, item.original), item.source)


def _as_played(fields: Fields, model: type["BaseModel"] | None) -> Fields:
    """A cell's `5, 7` or `2.0` is the same list or number to a template as to the engine."""
    if model:
        with suppress(Fault):  # the engine reports those that matter
            fields = _reread(fields, validate(model, fields))
    return fields


def _reread(typed: Any, read: Any) -> Any:
    if isinstance(typed, Fields):
        values = read if isinstance(read, Mapping) else getattr(read, "__dict__", {})
        known = {str(key): value for key, value in values.items()}
        return Fields({key: _reread(typed[key], known.get(key)) for key in typed}, typed.source)
    if typed == "" or (isinstance(read, float) and not isinstance(typed, str)):
        return typed
    if isinstance(read, tuple | list) and all(isinstance(each, str | int | float) for each in read):
        return Values(read)
    return read if isinstance(read, int | float) else typed


def component_view(component: Component, model: type["BaseModel"] | None) -> Fields:
    resolved = {
        "id": component.id,
        "size": component.size,
        "total": component.total,
        "places": Fields(component.places, component.source),
        "items": tuple(item_view(component, item, model) for item in component.items),
    }
    return Fields({**component.spec, **resolved}, component.source)


def game_view(game: Game, models: Models) -> Fields:
    components = {id: component_view(each, models.get(id)) for id, each in game.components.items()}
    resolved = {
        "id": game.id,
        "language": game.language,
        "version": game.version,
        "credits": Values(game.credits),
        "rules": switches(_as_played(game.rules, models.get("rules"))),
        "data": game.data,
        "components": Fields(components, game.spec.source),
    }
    return Fields({**game.spec, **resolved}, game.spec.source)


def find_piece(
    components: Mapping[str, Component], name: str, id: str | None
) -> tuple[Component, Item]:
    """An item by its id, or else the component's first."""
    if name not in components:
        raise ValueError(f"there is no component '{name}'. {suggest(name, components)}")
    items = components[name].items
    for item in items:
        if id is None or item.id == as_text(id):
            return components[name], item
    raise ValueError(f"'{name}' has no item '{id}'. {suggest(id, (item.id for item in items))}")


def box_of(*sides: Any) -> Box:
    for side in sides:
        if not isinstance(side, (int, float)) or not math.isfinite(side):
            name = next(n for n, each in zip(Box._fields, sides, strict=True) if each is side)
            raise ValueError(f"`{name}` must be a number of millimetres, not '{side}'")
    return Box(*sides)


def origin(text: str, *candidates: Fields) -> Source | None:
    """The line of the value that `text` was most likely made from."""
    wanted = _letters(text)
    best, source = 0.5, None
    for fields in candidates:
        for value, at in _scalars(fields):
            short, long = sorted((wanted, _letters(as_text(value))), key=len)
            if short and short in long:
                # One line of a long text is as good as the whole.
                score = max(len(short) / len(long), 0.6 * (short is wanted and len(short) > 8))
                if score > best:
                    best, source = score, at
    return source


def blame(item: Item, text: str) -> Source:
    return origin(text, item.fields) or item.source


def _scalars(values: Fields | Values) -> Iterator[tuple[Any, Source]]:
    pairs = values.items() if isinstance(values, Fields) else enumerate(values)
    for key, value in pairs:
        if isinstance(value, Fields | Values):
            yield from _scalars(value)
        elif key != "id":
            yield value, values.source_of(key)


def _letters(text: str) -> str:
    return re.sub(r"[\s*\\]|\{[a-z0-9-]+\}", "", text).casefold()
