"""Drop-off!: delivery vans race to claim a town."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import ClassVar

from pnp.content import Diagnostic, Game
from pnp.content.scene import Scene
from pnp.engine import Bot, Chance, Effort, Engine, Listener
from pnp.games.drop_off.bot import heuristic
from pnp.games.drop_off.checks import check
from pnp.games.drop_off.events import Event
from pnp.games.drop_off.examples import EXAMPLES, example
from pnp.games.drop_off.kit import Die, Numbers, read_kit
from pnp.games.drop_off.measures import DropOffMeasures
from pnp.games.drop_off.narration import Narrator
from pnp.games.drop_off.state import Town


class DropOff(Engine):
    effort = Effort(survey=3000, trial=4000, rounds=1)
    models: ClassVar = {"rules": Numbers, "die": Die}

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.rules = read_kit(game)
        self.turn_limit = self.rules.numbers.turn_limit

    def start(self, players: int, chance: Chance, listener: Listener | None = None) -> Town:
        return Town(self.rules, players, chance, listener)

    def bots(self) -> Mapping[str, Bot]:
        return {"heuristic": heuristic}

    def narrate(self, event: Event, state: Town, viewer: int | None) -> str:
        return Narrator(state).tell(event)

    def checks(self) -> Iterable[Diagnostic]:
        return check(self.rules)

    def examples(self) -> Mapping[str, Callable[[], Scene]]:
        return {name: partial(example, self.rules, name) for name in EXAMPLES}

    def measures(self) -> DropOffMeasures:
        return DropOffMeasures(self.rules)
