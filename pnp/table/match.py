"""One game, played a choice at a time, with the runner's limits so that its record replays."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from pnp.content import snapshot
from pnp.engine import Action, Engine, Outcome, Seating, Seeded, State
from pnp.engine.human import PEOPLE
from pnp.engine.protocol import Still
from pnp.engine.record import VERSION, Finish, NotedChance, Record
from pnp.engine.runner import ACTIONS_IN_A_TURN


def seat_players(engine: Engine, names: Sequence[str], players: int | None = None) -> Seating:
    """A seating in which `human` and `guest` are people, who are asked through the page."""

    def never(*_: Any) -> None:
        raise AssertionError("A person is not a bot.")

    return Seating(engine, names, players, dict.fromkeys(PEOPLE, never))


class Move(NamedTuple):
    """An action, or the set-up, and what came of it."""

    action: str | None
    chooser: int | None  # nobody, if there was no alternative
    stills: Sequence[Still]
    by_chance: bool

    @property
    def state(self) -> State[Any]:
        """The position after the move."""
        return self.stills[-1].state


class Match:
    """A game from `seed`, after the actions named in `choices`. An illegal one is a KeyError."""

    def __init__(self, seating: Seating, seed: int, choices: Sequence[str] = ()) -> None:
        self.seating, self.engine, self.seed = seating, seating.engine, seed
        self.moves: list[Move] = []
        self.choices: list[str] = []
        self.options: Sequence[Action]  # two or more, until the game stops
        self.violations: tuple[str, ...] = ()
        self._chance, self._random = NotedChance(seed), Random(f"bots {seed}")
        self._events: list[Any] = []
        self._turn, self._actions_left = 0, ACTIONS_IN_A_TURN
        self.state = self.engine.start(seating.players, self._chance, self._events.append)
        self.moves.append(Move(None, None, [self._still()], by_chance=True))
        self._play_on()
        for name in choices:
            self.choose_named(name)

    @classmethod
    def resume(cls, seating: Seating, record: Record) -> "Match | None":
        """The recorded game, or None if its seed and choices do not give its dice and cards."""
        with suppress(KeyError):
            match = cls(seating, record.seed, record.actions)
            if match._chance.outcomes == record.chance:
                return match
        return None

    @property
    def people(self) -> list[int]:
        return [seat for seat, name in enumerate(self.seating.names) if name in PEOPLE]

    @property
    def awaits_bot(self) -> bool:
        return bool(self.options) and self.state.player not in self.people

    def choose(self, action: Action) -> None:
        self.choices.append(action.name)
        self._apply(action, self.state.player)
        self._play_on()

    def choose_named(self, name: str) -> None:
        self.choose({action.name: action for action in self.options}[name])

    def ask_bot(self) -> Action:
        """The choice of the bot to move."""
        state, random = self.state, self._random

        def look() -> State[Any]:
            return state.view(state.player, Seeded(random.getrandbits(64)))

        bot = self.seating.bots[state.player]
        action: Action = bot(self.options, look, random)
        return action

    def before(self, move: int) -> "Match":
        """This game before `moves[move]`. It is played again, as a copied state has no listener."""
        chosen = sum(each.chooser is not None for each in self.moves[:move])
        return Match(self.seating, self.seed, self.choices[:chosen])

    def record(self) -> Record:
        turns = self.state.turn
        if not (self.state.result or self.violations):
            turns = min(turns, self.engine.turn_limit)
        return Record(
            record=VERSION,
            game=self.engine.game.id,
            bots=list(self.seating.names),
            seed=self.seed,
            finish=Finish.of(Outcome(self.state, turns, len(self.choices))),
            actions=self.choices,
            chance=self._chance.outcomes,
            content=snapshot(self.engine.game),
        )

    def _apply(self, action: Action, chooser: int | None) -> None:
        outcomes, between = len(self._chance.outcomes), self.engine.stills(self.state, action)
        self._events.clear()
        self.state.apply(action)
        self._actions_left -= 1
        by_chance = len(self._chance.outcomes) > outcomes
        self.moves.append(Move(action.name, chooser, between or [self._still()], by_chance))

    def _still(self) -> Still:
        return Still(tuple(self._events), self.state.copy())

    def _play_on(self) -> None:
        while len(actions := self._actions()) == 1:
            self._apply(actions[0], None)
        self.options = actions

    def _actions(self) -> Sequence[Action]:
        state = self.state
        self.violations = tuple(state.violations())
        if self.violations or state.result or not self._actions_left:
            return ()
        if state.turn != self._turn:
            self._turn, self._actions_left = state.turn, ACTIONS_IN_A_TURN
        return state.actions() if state.turn <= self.engine.turn_limit else ()
