from typing import Annotated

import typer

from pnp.cli import playtest
from pnp.cli.console import tell
from pnp.cli.options import Expansions, GameId, Overrides, load_games, refusal


def command(
    context: typer.Context,
    game: GameId,
    component: Annotated[str, typer.Argument(metavar="COMPONENT", help="A deck, or a die.")],
    draw: Annotated[
        int, typer.Option(metavar="N", min=1, max=5000, help="Cards drawn, or rolls of a die.")
    ],
    want: Annotated[
        list[str],
        typer.Option(metavar="FIELD=VALUE", help="Also < > <= >= !=. A card must meet them all."),
    ],
    at_least: Annotated[int, typer.Option(metavar="K", min=0, help="How many are wanted.")] = 1,
    form: playtest.Format = "text",
    expansions: Expansions = None,
    overrides: Overrides = None,
) -> None:
    """Give the exact chance of drawing certain cards."""
    from pnp.content import suggest
    from pnp.playtest.decks.odds import Odds, QuestionError

    _, (content,) = load_games(context, [game], overrides, expansions=expansions)
    if component not in content.components:
        message = f"There is no component '{component}'. {suggest(component, content.components)}"
        raise refusal(message, "COMPONENT")
    try:
        odds = Odds(content.components[component], draw, want, at_least)
    except QuestionError as error:
        raise refusal(error, error.option) from None
    for doubt in odds.doubts():
        tell(doubt)
    playtest.show(odds, form)
