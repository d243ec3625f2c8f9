"""Drop-off!: checks, diagrams and report sections, on top of its rules file."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from pnp.content import Diagnostic, Game, Project
from pnp.content.scene import Scene
from pnp.engine import Effort
from pnp.games.drop_off import wording
from pnp.games.drop_off.checks import check
from pnp.games.drop_off.examples import examples
from pnp.games.drop_off.kit import Die, Numbers, read_kit
from pnp.games.drop_off.measures import DropOffMeasures
from pnp.rulesfile.engine import RulesFile
from pnp.rulesfile.runtime.events import Event
from pnp.rulesfile.runtime.position import Position
from pnp.rulesfile.runtime.position_data import Choice


class DropOff(RulesFile):
    """Content or a record with no rules file of its own is played by the bundled one.

    Stored records of that kind hold the names of its actions and the order of its rolls and
    shuffles, so content/drop-off/play.py must keep both. tests/released holds it to that.
    """

    effort = Effort(survey=3000, trial=4000, rounds=1)
    models: ClassVar = {"rules": Numbers, "die": Die}

    def __init__(self, game: Game) -> None:
        self.borrowed = game.rules_file is None
        if self.borrowed:
            bundled = Project.bundled_games().root / "content" / "drop-off" / "play.py"
            game = replace(game, rules_file=bundled.read_text(encoding="utf-8"))
        if game.players:  # before the rules file meets the same faults, and says them less well
            self.kit = read_kit(game)
            game = replace(game, rules=self.kit.rules)
        super().__init__(game)

    def checks(self) -> Iterable[Diagnostic]:
        return check(self.kit)

    def examples(self) -> Mapping[str, Callable[[], Scene]]:
        return examples(self, self.kit)

    def describe(self, state: Position, action: Choice) -> str:
        return wording.describe(self.game, state, action) or super().describe(state, action)

    def story(self, events: Sequence[Event], state: Position, viewer: int | None) -> list[str]:
        retold = [wording.retell(self.game, event) for event in events]
        return super().story([event for event in retold if event is not None], state, viewer)

    def measures(self) -> DropOffMeasures:
        return DropOffMeasures(self, self.kit)
