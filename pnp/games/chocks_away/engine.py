"""The game as `pnp` sees it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar

from pydantic import BaseModel

from pnp.content import Diagnostic, Fault, Game
from pnp.content.scene import Scene, Spot
from pnp.engine import Bot, Chance, Effort, Engine, Listener, Seat
from pnp.games.chocks_away import checks
from pnp.games.chocks_away.bots import pilots
from pnp.games.chocks_away.checks import fit
from pnp.games.chocks_away.play import Play
from pnp.games.chocks_away.rules import schema, turn
from pnp.games.chocks_away.rules.actions import Choice
from pnp.games.chocks_away.rules.reading import TacticalRow, read_kit
from pnp.games.chocks_away.text.choices import prompt
from pnp.games.chocks_away.text.narration import narrate
from pnp.games.chocks_away.text.wording import Wording
from pnp.games.chocks_away.views import examples, table
from pnp.games.chocks_away.views.helpers import helpers
from pnp.games.chocks_away.views.measures import ChocksMeasures


class ChocksAway(Engine):
    effort = Effort(survey=40, trial=4000, rounds=2)
    sample_bots = "heuristic", *["reckless"] * 4
    models: ClassVar[Mapping[str, type[BaseModel]]] = {
        "rules": schema.Rules,
        "tactical": TacticalRow,
        "flight-paths": schema.PathRow,
        "drop-zones": schema.ZoneRow,
        "airbase": schema.AirbaseRow,
    }

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.kit = read_kit(game)
        self.wording = Wording(game, self.kit)
        self.turn_limit = self.kit.rules.turn_limit

    def start(self, players: int, chance: Chance, listener: Listener | None = None) -> Play:
        if self._obstacles:
            raise Fault(*self._obstacles)
        state = Play(self.kit, players, chance, listener)
        turn.begin(state)
        state.play_on()
        return state

    @cached_property
    def _obstacles(self) -> list[Diagnostic]:
        found = checks.of_play(self.game, self.kit, self.player_counts)
        return [each for each in found if each.severity == "error"]

    def checks(self) -> Iterable[Diagnostic]:
        yield from checks.of_play(self.game, self.kit, self.player_counts)
        yield from checks.of_design(self.game, self.kit, self.player_counts)
        yield from fit.checks(self.kit)

    def bots(self) -> Mapping[str, Bot]:
        return pilots()

    def narrate(self, event: Any, state: Play, viewer: int | None) -> str | None:
        return narrate(event, state, viewer)

    def seating(self, state: Play) -> Sequence[Seat]:
        return table.seats(state, list(super().seating(state)))

    def scene_for(self, state: Play, viewer: int | None) -> Scene:
        return table.scene(state, viewer)

    def clicks(self, state: Play, action: Choice) -> Sequence[Spot | frozenset[Spot]]:
        return table.clicks(state, action)

    def prompt(self, state: Play) -> str:
        return prompt(state, state.actions())

    def helpers(self) -> Mapping[str, Callable[..., Any]]:
        return helpers(self.kit, self.wording)

    def examples(self) -> Mapping[str, Callable[[], Scene]]:
        return examples.examples(self)

    def measures(self) -> ChocksMeasures:
        return ChocksMeasures(self.kit)
