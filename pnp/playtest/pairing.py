"""Luck that two variants of a game go on sharing after their players have chosen differently.

With one stream of chance, a single extra roll shifts every later one. Here each turn has its own
dice and its own seed for the bots, and each card its own place in a shuffle, whatever else is in
the pile.
"""

from collections.abc import Callable, Sequence
from copy import deepcopy
from random import Random
from typing import Any

from pnp.engine import Bot, Engine, Listener, Outcome, Seeded, State
from pnp.engine.chance import T
from pnp.engine.runner import ChoiceHook, Hook, run


class PairedChance:
    def __init__(self, seed: int) -> None:
        self.turn = 0
        self._seed = seed
        self._streams: dict[object, Seeded] = {}

    def roll(self, sides: int) -> int:
        return self._stream((self.turn, sides)).roll(sides)

    def shuffle(self, pile: list[T], name: Callable[[T], str] = str) -> None:
        pile.sort(key=lambda card: self._stream(name(card)).roll(2**62))

    def copy(self) -> "PairedChance":
        return deepcopy(self)

    def _stream(self, key: object) -> Seeded:
        if key not in self._streams:
            self._streams[key] = Seeded(f"{self._seed} {key!r}")
        return self._streams[key]


def run_paired(
    engine: Engine,
    bots: Sequence[Bot],
    seed: int,
    *,
    listener: Listener,
    on_turn: Hook,
    on_choice: ChoiceHook,
) -> Outcome:
    chance, random = PairedChance(seed), Random(seed << 32)

    def begin_turn(state: State[Any]) -> None:
        chance.turn = state.turn
        random.seed(seed << 32 | state.turn)
        on_turn(state)

    return run(
        engine,
        bots,
        seed,
        chance=chance,
        random=random,
        listener=listener,
        on_turn=begin_turn,
        on_choice=on_choice,
    )
