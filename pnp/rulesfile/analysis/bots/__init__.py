"""A player for any rules file, which teaches itself by playing the game."""

import json
from collections.abc import Callable, Sequence
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any

from pnp.cache import remember
from pnp.content import Game, plain
from pnp.engine.registry import shared_engine

if TYPE_CHECKING:
    from pnp.rulesfile.analysis.bots.policy import Policy


class SelfTaught:
    """It learns at its first choice, from fixed seeds, so the same content gives the same bot."""

    def __init__(self, variants: Sequence[Game]) -> None:
        """Of one rules file. It learns on each in turn."""
        self._variants = variants

    def __call__(self, actions: Sequence[Any], look: Callable[[], Any], random: Random) -> Any:
        return self.policy.choose(actions, look(), random)

    def work_in_a_game(self) -> int:
        return self.policy.work

    @cached_property
    def policy(self) -> "Policy":
        from pnp.rulesfile.analysis.bots.policy import Policy
        from pnp.rulesfile.analysis.bots.training import train

        def learn() -> list[bytes]:
            return [train([shared_engine(each) for each in self._variants]).dump()]

        (learnt,) = remember(f"policy {list(map(_recipe, self._variants))}", learn)
        return Policy.load(learnt)


def _recipe(game: Game) -> str:
    items = [plain(item.fields) for each in game.components.values() for item in each.items]
    return json.dumps([game.rules_file, game.players, plain(game.rules), items])
