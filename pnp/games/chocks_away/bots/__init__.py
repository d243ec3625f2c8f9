"""The game's own bots. `heuristic` chooses, by `card_values` and `mission_values`."""

from pnp.engine import Bot
from pnp.games.chocks_away.bots.heuristic import Heuristic, by_turns
from pnp.games.chocks_away.bots.reckless import reckless

BOTS: dict[str, Bot] = {
    "heuristic": Heuristic(),
    "income": Heuristic(plan=lambda _: "income"),
    "planes": Heuristic(plan=lambda _: "planes"),
    "mixed": Heuristic(plan=by_turns),
    "hostile": Heuristic(spite=2.0),
    "grounded": Heuristic(grounded=True),
    "spoiler": Heuristic(spoiler=True),
    "reckless": reckless,
}
