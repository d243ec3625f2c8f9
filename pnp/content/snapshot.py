"""A game as one JSON value, so that a record outlives the content it was played with."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from pnp.content import limits
from pnp.content.diagnostic import Fault, Source
from pnp.content.expansions import title_of
from pnp.content.model import Edition, Game
from pnp.content.scalars import listed, scalar
from pnp.content.typed import Typed
from pnp.content.values import Fields, Values, plain

_TYPED = "$typed"  # {"$typed": "+1"} is the number, and "+1" is text


def snapshot(game: Game) -> dict[str, Any]:
    """game.yaml with the game's `id`, its `rules_file`, and every component's items in place.

    It is the same in every language. Under `with` are the expansions in play, if there are any.
    """
    game = game.original or game
    data = {"id": game.id, **plain(game.spec, _stored)}
    data.pop("languages", None)
    if game.expansions:  # the rules of those in play have been laid over the game's already
        data["expansions"] = {
            id: {"title": title_of(game.expansions, id)} for id in game.expansions
        }
        data["with"] = list(game.edition.expansions)
    for name, component in (game.whole or game).components.items():
        items = [item.fields for item in component.items]
        data["components"][name]["items"] = plain(items, _stored)
    if game.rules_file is not None:
        data["rules_file"], data["rules_version"] = game.rules_file, game.rules_version
    return data


def _stored(value: Any) -> Any:
    return {_TYPED: value.text} if isinstance(value, Typed) else value


def restore(snapshot: Mapping[str, Any], root: Path, file: str = "record") -> Game:
    """The game again. `root` is where its templates are, and `file` is blamed for any fault."""
    from pnp.content.editions import edition_of
    from pnp.content.loader import make_game

    source = Source(file)
    spec = dict(snapshot)
    id, rules = spec.pop("id", "game"), spec.pop("rules_file", None)
    edition = Edition(
        expansions=tuple(map(str, listed(_located(spec.pop("with", ""), source, 1), source)))
    )
    version = 1 if spec.pop("rules_version", None) == 1 else Game.rules_version
    game = make_game(root, str(id), _located(spec, source, 1), source, ())
    game = replace(game, rules_file=None if rules is None else str(rules), rules_version=version)
    return edition_of(game, edition)


def _located(value: Any, source: Source, depth: int) -> Any:
    if depth > 2 * limits.NESTING:  # items from a file lie deeper here than they did there
        raise Fault(limits.too_deep(source))
    if isinstance(value, Mapping) and list(value) == [_TYPED]:
        return scalar(str(value[_TYPED]), decimal_comma=True)
    if isinstance(value, Mapping):
        return Fields(
            {key: _located(each, source, depth + 1) for key, each in value.items()}, source
        )
    if isinstance(value, list | tuple):
        return Values([_located(each, source, depth + 1) for each in value], source)
    return "" if value is None else value
