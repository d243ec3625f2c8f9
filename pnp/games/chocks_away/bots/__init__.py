"""The game's own bots. `heuristic` chooses, by `card_values` and `mission_values`."""

from pnp.engine import Bot
from pnp.games.chocks_away.bots.heuristic import Heuristic, by_turns
from pnp.games.chocks_away.bots.reckless import reckless
from pnp.games.chocks_away.bots.weights import weights_for
from pnp.games.chocks_away.rules.kit import Kit


def pilots(kit: Kit) -> dict[str, Bot]:
    weights = weights_for(kit)
    return {
        "heuristic": Heuristic(weights),
        "income": Heuristic(weights, plan=lambda _: "income"),
        "planes": Heuristic(weights, plan=lambda _: "planes"),
        "mixed": Heuristic(weights, plan=by_turns),
        "hostile": Heuristic(weights, spite=2.0),
        "grounded": Heuristic(weights, grounded=True),
        "spoiler": Heuristic(weights, spoiler=True),
        "reckless": reckless,
    }
