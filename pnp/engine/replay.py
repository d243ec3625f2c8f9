"""Plays a record again, and holds the game to it at every step."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from copy import copy
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, Self

from pnp.content import Diagnostic, Fault, Game, Source, restore
from pnp.content.editions import in_language_of
from pnp.engine.chance import T
from pnp.engine.protocol import Action, Departure, Engine
from pnp.engine.record import Finish, Record, read_record
from pnp.engine.registry import load_engine
from pnp.engine.runner import Abandoned, Outcome, run
from pnp.engine.story import Step, Storyteller


class Replay(NamedTuple):
    record: Record
    engine: Engine  # bound to the content in the record
    steps: tuple[Step, ...]  # the set-up, then the position after each action
    outcome: Outcome


def replay(path: Path, root: Path, like: Game | None = None) -> Replay:
    """`root` is the project whose templates would draw the game. Playing it needs none.

    It is shown in the language of the game `like`.
    """
    return play_again(read_record(path), root, Source(str(path)), like)


def play_again(record: Record, root: Path, source: Source, like: Game | None = None) -> Replay:
    game = restore(record.content, root, source.file)
    engine = load_engine(in_language_of(like or game, game))
    steps: list[Step] = []
    try:
        if engine is None or len(record.bots) not in engine.player_counts:
            raise Departure(f"its game cannot be played by {len(record.bots)}")
        engine.replaying = True
        script, teller = _Script(record), Storyteller(engine, None, steps.append)
        outcome = run(
            engine,
            [script.choose] * len(record.bots),
            record.seed,
            chance=script,
            listener=teller.hear,
            on_position=teller.see,
            check=True,
        )
        if not script.finished or Finish.of(outcome) != record.finish:
            raise Departure("the game does not end where and how the record says")
    except Departure as departure:
        when = f"in turn {steps[-1].state.turn}" if steps else "at set-up"
        message = f"This record cannot be replayed: {when}, {departure}."
        hint = "It has been edited or damaged. Use the file as 'pnp play --record' wrote it."
        raise Fault(Diagnostic("record-mismatch", source, message, hint)) from None
    return Replay(record, engine, tuple(steps), outcome)


class _Script:
    """Stands in for the players and for chance."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self._actions = self._outcomes = 0  # how many of each have been used

    @property
    def finished(self) -> bool:
        used = self._actions, self._outcomes
        return used == (len(self._record.actions), len(self._record.chance))

    def choose(self, actions: Sequence[Action], look: Callable[[], Any], random: Random) -> Action:
        if self._actions == len(self._record.actions):
            raise Abandoned
        name = self._record.actions[self._actions]
        self._actions += 1
        for action in actions:
            if action.name == name:
                return action
        raise Departure(f"'{name}' is not a legal action")

    def roll(self, sides: int) -> int:
        face = self._next_outcome()
        if not isinstance(face, int) or not 1 <= face <= sides:
            raise Departure(f"a roll from 1 to {sides} is due, and the record has none")
        return face

    def shuffle(self, pile: list[T], name: Callable[[T], str] = str) -> None:
        order = self._next_outcome()
        if not isinstance(order, list) or sorted(order) != sorted(map(name, pile)):
            raise Departure("a shuffle is due, and the record does not have its cards")
        cards = defaultdict(list)
        for card in pile:
            cards[name(card)].append(card)
        pile[:] = [cards[each].pop() for each in order]

    def copy(self) -> Self:
        return copy(self)

    def _next_outcome(self) -> int | list[str] | None:
        self._outcomes += 1
        outcomes = self._record.chance
        return outcomes[self._outcomes - 1] if self._outcomes <= len(outcomes) else None
