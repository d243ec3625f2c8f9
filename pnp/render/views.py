"""The content as templates see it, and the way back from printed text to its line."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from pnp.content import Component, Fields, Game, Item, Source, Values, suggest
from pnp.render.sandbox import Record, as_text


def item_view(item: Item) -> Record:
    return Record(item.fields, item.source)


def component_view(component: Component) -> Fields:
    resolved = {
        "id": component.id,
        "size": component.size,
        "total": component.total,
        "places": Fields(component.places, component.source),
        "items": tuple(map(item_view, component.items)),
    }
    return Fields({**component.spec, **resolved}, component.source)


def game_view(game: Game) -> Fields:
    components = {id: component_view(each) for id, each in game.components.items()}
    resolved = {
        "id": game.id,
        "language": game.language,
        "credits": Values(game.credits),
        "rules": game.rules,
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
