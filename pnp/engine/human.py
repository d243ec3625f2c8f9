"""A person at the terminal, seated like any bot, and so shown only what a bot could see."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from pnp.engine.protocol import ONLOOKER, Action, State
from pnp.engine.runner import Abandoned

HUMAN = "human"


def viewer_among(names: Sequence[str]) -> int | None:
    """Whose secrets the narration may tell: all, if only bots play; none, if people share it."""
    people = [seat for seat, name in enumerate(names) if name == HUMAN]
    return ONLOOKER if len(people) > 1 else next(iter(people), None)


class Human:
    """`ask` raises `EOFError` when input ends. `clear` is for several people at one terminal."""

    def __init__(
        self,
        show: Callable[[str], None],
        ask: Callable[[str], str],
        clear: Callable[[], None] | None = None,
    ) -> None:
        self.show = show
        self.ask = ask
        self.clear = clear
        self._seated: int | None = None

    def __call__(
        self, actions: Sequence[Action], look: Callable[[], State[Any]], random: Random
    ) -> Action:
        view = look()
        picture = view.draw(view.player)
        clear = self.clear if picture != view.draw(ONLOOKER) else None
        try:
            if clear and self._seated != view.player:
                self.ask(f"\nSeat {view.player + 1}: when the others look away, press Enter. ")
            self._seated = view.player
            self.show(f"\n{picture}\n")
            for number, action in enumerate(actions, 1):
                self.show(f"{number:>3}. {action.describe(view)}")
            choice = self._choose(actions)
        except EOFError:
            raise Abandoned from None
        if clear:
            clear()
        return choice

    def _choose(self, actions: Sequence[Action]) -> Action:
        """By number, by the action's name, or by the name's last word where that is enough."""
        while True:
            answer = self.ask(f"Your choice (1 to {len(actions)}, or q to quit): ").strip().lower()
            if answer in ("q", "quit"):
                raise Abandoned
            meant = [
                action
                for number, action in enumerate(actions, 1)
                if answer == str(number)
                or (answer in (action.name, action.name.split()[-1]) and not answer.isdigit())
            ]
            if len(meant) == 1:
                return meant[0]
            self.show(f"That is not one of the choices. Type a number from 1 to {len(actions)}.")
