"""The game's own bots. `heuristic` chooses, by `card_values` and `mission_values`."""

from pnp.engine import Bot
from pnp.games.chocks_away.bots.heuristic import Heuristic, by_turns
from pnp.games.chocks_away.bots.reckless import reckless
from pnp.games.chocks_away.bots.weights import HEURISTIC


def pilots() -> dict[str, Bot]:
    return {
        "heuristic": Heuristic(HEURISTIC),
        "income": Heuristic(HEURISTIC, plan=lambda _: "income"),
        "planes": Heuristic(HEURISTIC, plan=lambda _: "planes"),
        "mixed": Heuristic(HEURISTIC, plan=by_turns),
        "hostile": Heuristic(HEURISTIC, spite=2.0),
        "grounded": Heuristic(HEURISTIC, grounded=True),
        "spoiler": Heuristic(HEURISTIC, spoiler=True),
        "reckless": reckless,
    }
