"""Perfect play, where nothing is hidden and little enough of the game is left to try it all."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, Generic, TypeVar

from pnp.engine.protocol import Engine, State

MOST_ACTIONS, DEEPEST = 8000, 24  # in all, and in any one line of play
_EQUAL = 1e-9

T = TypeVar("T")
Shares = Sequence[float]


class OutOfReach(Exception):
    """Something is hidden or shuffled, or there is too much to try."""


class _Dice:
    """Gives these rolls and then ones, noting the sides of each die. It will not shuffle."""

    def __init__(self, rolls: Sequence[int]) -> None:
        self._rolls, self.sides = rolls, list[int]()

    def roll(self, sides: int) -> int:
        self.sides.append(sides)
        return self._rolls[len(self.sides) - 1] if len(self.sides) <= len(self._rolls) else 1

    def shuffle(self, pile: list[T], name: Callable[[T], str] = str) -> None:
        if len(pile) > 1:
            raise OutOfReach

    def copy(self) -> "_Dice":
        return self

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Dice)  # so that positions compare by all else


def outcomes(state: State[Any], action: Any) -> Iterator[tuple[float, State[Any]]]:
    """Each position that the action may lead to, with its chance."""
    rolls: list[int] = []
    while True:
        after = state.view(state.player, dice := _Dice(rolls))
        if dice.sides:  # the view had to guess at something
            raise OutOfReach
        after.apply(action)
        chance, sides = 1.0, dice.sides[:]
        for each in sides:
            chance /= each
        yield chance, after
        rolls = rolls + [1] * (len(sides) - len(rolls))
        while rolls and rolls[-1] == sides[len(rolls) - 1]:
            rolls.pop()
        if not rolls:
            return
        rolls[-1] += 1


def shares_of(engine: Engine, state: State[Any]) -> Shares:
    """Of the win, in a game that is over or has run past its limit."""
    winners = state.result.winners if state.result else ()
    each = 1 if engine.cooperative else 1 / (len(winners) or 1)
    return [each * (seat in winners) for seat in range(state.players)]


class ByPosition(Generic[T]):
    """A dictionary whose keys are positions, so that one reached in two ways is studied once."""

    def __init__(self, engine: Engine) -> None:
        self._key = engine.position_key
        self._entries: dict[Hashable, list[tuple[State[Any], T]]] = {}

    def get(self, state: State[Any], make: Callable[[State[Any]], T]) -> T:
        alike = self._entries.setdefault(self._key(state), [])
        for other, value in alike:
            if other == state:
                return value
        alike.append((state, value := make(state)))
        return value


class Solver:
    """Expectimax in which every seat plays for its own share of the win."""

    def __init__(self, engine: Engine) -> None:
        self._engine, self._known = engine, ByPosition[Shares](engine)
        self._actions_left, self._depth = MOST_ACTIONS, 0

    def best(self, state: State[Any], actions: Sequence[Any]) -> tuple[Any, Shares]:
        """The first of the best of these actions, and where it leads. May raise `OutOfReach`."""
        seat, best = state.player, None
        for action in actions:
            shares = self._after(state, action)
            if best is None or shares[seat] > best[1][seat] + _EQUAL:
                best = action, shares
            if shares[seat] > 1 - _EQUAL:
                break
        assert best
        return best

    def _after(self, state: State[Any], action: Any) -> Shares:
        expected = [0.0] * state.players
        self._depth += 1
        for chance, after in outcomes(state, action):
            self._actions_left -= 1
            if self._actions_left < 0 or self._depth > DEEPEST:
                raise OutOfReach
            if after.result or after.turn > self._engine.turn_limit:
                shares = shares_of(self._engine, after)
            else:
                shares = self._known.get(after, lambda each: self.best(each, each.actions())[1])
            expected = [total + chance * each for total, each in zip(expected, shares, strict=True)]
        self._depth -= 1
        return expected
