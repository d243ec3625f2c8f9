"""A person at the terminal, seated like any bot, and so shown only what a bot could see."""

import re
from collections.abc import Callable, Sequence
from itertools import count
from random import Random
from typing import Any

from pnp.engine.protocol import ONLOOKER, Action, Engine, State
from pnp.engine.runner import Abandoned

HUMAN, GUEST = PEOPLE = "human", "guest"  # a guest plays in a browser of their own


def viewer_among(names: Sequence[str]) -> int | None:
    """Whose secrets the narration may tell: all, if only bots play; none, if people share it."""
    people = [seat for seat, name in enumerate(names) if name == HUMAN]
    return ONLOOKER if len(people) > 1 else next(iter(people), None)


def _numbers(actions: Sequence[Action], words: Sequence[str]) -> list[int]:
    """From 1; but to bid 2, one types 2. Any other choices are then numbered on from there."""
    own = {
        index: int(last)
        for index, (action, said) in enumerate(zip(actions, words, strict=True))
        if re.fullmatch("[0-9]{1,9}", last := action.name.rpartition(" ")[2])
        and said.split()[-1:] == [last]
    }
    if len({*own.values()}) != len(own):
        own = {}
    spare = count(max(own.values(), default=0) + 1)
    return [own[index] if index in own else next(spare) for index in range(len(actions))]


class Human:
    """`ask` raises `EOFError` when input ends. `clear` is for several people at one terminal."""

    def __init__(
        self,
        engine: Engine,
        show: Callable[[str], None],
        ask: Callable[[str], str],
        clear: Callable[[], None] | None = None,
    ) -> None:
        self.engine = engine
        self.show = show
        self.ask = ask
        self.clear = clear
        self._seated: int | None = None
        self._seen: tuple[int, int, list[str]] = -1, -1, []  # by which seat, in which turn

    def __call__(
        self, actions: Sequence[Action], look: Callable[[], State[Any]], random: Random
    ) -> Action:
        view = look()
        picture = self.engine.draw(view, view.player)
        clear = self.clear if picture != self.engine.draw(view, ONLOOKER) else None
        try:
            if clear and self._seated != view.player:
                name = self.engine.seating(view)[view.player].name
                self.ask(f"\n{name}: when the others look away, press Enter. ")
            self._seated = view.player
            self._show_table(view, picture.splitlines(), whole=bool(clear))
            if prompt := self.engine.prompt(view):
                self.show(prompt)
            words = [self.engine.describe(view, action) for action in actions]
            numbers = _numbers(actions, words)
            for number, said in zip(numbers, words, strict=True):
                self.show(f"{number:>3}. {said}")
            choice = self._choose(dict(zip(numbers, actions, strict=True)), picture)
        except EOFError:
            raise Abandoned from None
        if clear:
            clear()
        return choice

    def _show_table(self, view: State[Any], lines: list[str], whole: bool) -> None:
        """Once a turn. After that, only the lines that have changed."""
        seat, turn, before = self._seen
        self._seen = view.player, view.turn, lines
        if not whole and (seat, turn) == (view.player, view.turn):
            lines = [line for line in lines if line not in before]
        self.show("\n".join(("", *lines, "")) if lines else "")

    def _choose(self, actions: dict[int, Action], picture: str) -> Action:
        """By number, by the action's name, or by the name's last word where that is enough."""
        span = f"{min(actions)} to {max(actions)}"
        while True:
            question = f"Your choice ({span}, t for the table, q to quit): "
            answer = self.ask(question).strip().lower()
            if answer in ("q", "quit"):
                raise Abandoned
            meant = [
                action
                for number, action in actions.items()
                if answer == str(number)
                or (answer in (action.name, action.name.split()[-1]) and not answer.isdigit())
            ]
            if len(meant) == 1:
                return meant[0]
            refusal = f"That is not one of the choices. Type a number from {span}."
            self.show(f"\n{picture}\n" if answer in ("t", "table") else refusal)
