"""The game as `pnp` sees it."""

from collections.abc import Callable, Mapping
from typing import Any

from pnp.content import Game
from pnp.engine import Bot, Chance, Engine, Listener
from pnp.games.chocks_away import layout
from pnp.games.chocks_away.bots import BOTS
from pnp.games.chocks_away.helpers import helpers
from pnp.games.chocks_away.kit import Kit
from pnp.games.chocks_away.narration import narrate
from pnp.games.chocks_away.state import Position
from pnp.games.chocks_away.wording import Wording


class ChocksAway(Engine):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.kit = Kit(game)
        self.wording = Wording(game, self.kit.cards.values())
        self.turn_limit = self.kit.rules.turn_limit

    def start(self, players: int, chance: Chance, listener: Listener | None = None) -> Position:
        return Position(self.kit, players, chance, listener)

    def bots(self) -> Mapping[str, Bot]:
        return BOTS

    def narrate(self, event: Any, state: Position, viewer: int | None) -> str | None:
        return narrate(event, state, viewer)

    def helpers(self) -> Mapping[str, Callable[..., Any]]:
        return {**helpers(self.kit, self.wording), **layout.helpers(self)}
