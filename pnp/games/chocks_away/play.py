"""A position that can be played, told and shown: the one place where the folders meet."""

from collections.abc import Iterable, Sequence

from pnp.content.scene import Scene
from pnp.engine import IllegalAction
from pnp.games.chocks_away.bots.prospects import prospects
from pnp.games.chocks_away.checks import invariants
from pnp.games.chocks_away.rules import turn
from pnp.games.chocks_away.rules.actions import Choice
from pnp.games.chocks_away.rules.position import Position
from pnp.games.chocks_away.text import choices, refusals, terminal
from pnp.games.chocks_away.views import table


class Play(Position):
    def play_on(self) -> None:
        """Go on to the next choice. Call it after arranging a position by hand."""
        self._choices = turn.play_on(self)

    def actions(self) -> tuple[Choice, ...]:
        if self._choices is None:
            self._choices = turn.offers(self)
        return self._choices

    def apply(self, action: Choice) -> None:
        offered = self.actions()
        for choice in offered:  # nearly always one of these very objects, and `is` is quick
            if choice is action:
                break
        else:
            if action not in offered:
                raise IllegalAction(refusals.reason(self, action))
        turn.PERFORM[type(action)](self, action)
        self._choices = turn.play_on(self)

    def describe(self, action: Choice) -> str:
        return choices.describe(self, action)

    def prospects(self) -> Sequence[float]:
        return prospects(self)

    def violations(self) -> Iterable[str]:
        return invariants.violations(self)

    def draw(self, viewer: int | None) -> str:
        return terminal.draw(self, viewer)

    def scene(self) -> Scene:
        return table.scene(self, None)
