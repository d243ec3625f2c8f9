"""Plays one game from set-up to its end. Every command that plays comes through here."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple

from pnp.engine.chance import Chance, Seeded
from pnp.engine.protocol import Bot, Engine, Listener, Result, State

ACTIONS_IN_A_TURN = 1000  # cards that pay for themselves can make one turn last for ever

Hook = Callable[[State[Any]], None]
ChoiceHook = Callable[[State[Any], Any], None]


class Abandoned(Exception):
    """Raised by a player who leaves the table. The game stops where it is, unfinished."""


class Outcome(NamedTuple):
    state: State[Any]
    turns: int
    decisions: int  # choices among two or more actions
    violations: tuple[str, ...] = ()

    @property
    def result(self) -> Result | None:
        """`None` if the game is unfinished."""
        return self.state.result


def run(
    engine: Engine,
    bots: Sequence[Bot],
    seed: int,
    *,
    chance: Chance | None = None,
    random: Random | None = None,
    listener: Listener | None = None,
    on_turn: Hook | None = None,
    on_position: Hook | None = None,
    on_choice: ChoiceHook | None = None,
    check: bool = False,
) -> Outcome:
    """Play with one bot in each seat. A bot is asked only when it has a choice.

    `chance` is for the rules and `random` for the bots; both come from `seed` unless given.
    `on_turn` sees the first position of each turn; `on_position` sees every one, the last too.
    `on_choice` sees each action that a bot has chosen, before it is applied.
    With `check`, the game stops at the first position that breaks an invariant.
    """
    state = engine.start(len(bots), chance or Seeded(seed), listener)
    bots_random = random or Random(f"bots {seed}")

    def look() -> "State[Any]":  # quoted, or it is worked out for every game
        return state.view(state.player, Seeded(bots_random.getrandbits(64)))

    turn, actions_left, decisions = 0, ACTIONS_IN_A_TURN, 0
    while True:
        if on_position:
            on_position(state)
        if check and (violations := tuple(state.violations())):
            return Outcome(state, state.turn, decisions, violations)
        if state.result or not actions_left:
            return Outcome(state, state.turn, decisions)
        if state.turn != turn:
            turn, actions_left = state.turn, ACTIONS_IN_A_TURN
            if turn > engine.turn_limit:
                return Outcome(state, engine.turn_limit, decisions)
            if on_turn:
                on_turn(state)
        actions = state.actions()
        if len(actions) == 1:
            action = actions[0]
        else:
            try:
                action = bots[state.player](actions, look, bots_random)
            except Abandoned:
                return Outcome(state, turn, decisions)
            decisions += 1
            if on_choice:
                on_choice(state, action)
        state.apply(action)
        actions_left -= 1
