import json
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from pnp.cli.console import say, show_diagnostics
from pnp.cli.options import Expansions, GameIds, Language, Overrides, load_games

if TYPE_CHECKING:
    from pnp.content import Diagnostic, Game


def command(
    context: typer.Context,
    games: GameIds = None,
    format: Annotated[
        Literal["text", "json"], typer.Option(help="JSON has every item with its fields.")
    ] = "text",
    language: Language = None,
    expansions: Expansions = None,
    overrides: Overrides = None,
) -> None:
    """Show the games and their components."""
    _, loaded = load_games(context, games, overrides, language, expansions)
    for game in loaded:
        show_diagnostics(_remarks(game))
    if format == "json":
        say(json.dumps({"games": [_as_json(game) for game in loaded]}, indent=2))
    else:
        say("\n\n".join(_as_text(game) for game in loaded))


def _remarks(game: "Game") -> list["Diagnostic"]:
    """Notes and warnings on the content. A game with errors in it can still be listed."""
    from pnp.check.allow import is_waivable
    from pnp.check.content import check_content
    from pnp.content import Diagnostics
    from pnp.engine import load_engine

    engine = None
    with Diagnostics().gather():
        engine = load_engine(game)
    return [each for each in check_content(game, engine) if is_waivable(each)]


def _as_json(game: "Game") -> dict[str, Any]:
    from pnp.content import number, plain

    components = [
        {
            "id": component.id,
            "kind": component.kind,
            "size": [number(side) for side in component.size],
            **({"shape": component.shape} if component.shape != "rect" else {}),
            **({"depth": component.depth, "holds": component.holds} if component.holds else {}),
            "total": component.total,
            "items": [plain(item.fields) for item in component.items],
        }
        for component in game.components.values()
    ]
    listed: dict[str, Any] = {"id": game.id, "title": game.title, "components": components}
    return listed | _editions(game)


def _editions(game: "Game") -> dict[str, list[str]]:
    """Its languages and expansions, if it has any."""
    languages = [(game.whole or game).language, *game.translations] if game.translations else []
    editions = {"languages": languages, "expansions": list(game.expansions)}
    return {key: names for key, names in editions.items() if names}


def _as_text(game: "Game") -> str:
    lines = [f"{game.id}: {game.title}"]
    width = max(map(len, game.components), default=0)
    for each in game.components.values():
        size = " × ".join(f"{side:g}" for side in (*each.size, each.depth) if side) + " mm"
        count = f"{each.total:>4} in all, {len(each.items)} different"
        lines.append(f"  {each.id:<{width}}  {each.kind:<7}  {size:<17}  {count}")
    lines += (f"  {key}: {', '.join(names)}" for key, names in _editions(game).items())
    return "\n".join(lines)
