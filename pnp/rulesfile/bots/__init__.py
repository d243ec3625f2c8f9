"""A player for any rules file, which teaches itself by playing the game."""

import json
from collections.abc import Callable, Sequence
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any

from pnp.cache import remember
from pnp.content import plain
from pnp.engine import Engine

if TYPE_CHECKING:
    from pnp.rulesfile.bots.policy import Policy


class SelfTaught:
    """It learns at its first choice, from fixed seeds, so the same content gives the same bot."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def __call__(self, actions: Sequence[Any], look: Callable[[], Any], random: Random) -> Any:
        return self.policy.choose(actions, look(), random)

    def work_in_a_game(self) -> int:
        return self.policy.work

    @cached_property
    def policy(self) -> "Policy":
        from pnp.rulesfile.bots.policy import Policy
        from pnp.rulesfile.bots.training import train

        game = self._engine.game
        items = [plain(item.fields) for each in game.components.values() for item in each.items]
        recipe = json.dumps([game.rules_file, game.players, plain(game.rules), items])
        (learnt,) = remember(f"policy {recipe}", lambda: [train(self._engine).dump()])
        return Policy.load(learnt)
