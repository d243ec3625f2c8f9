"""The positions that play can reach where nothing is hidden, each held once."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from math import prod
from typing import Any, TypeVar

from pnp.engine.chance import Seeded
from pnp.engine.protocol import Engine, State, win_share

_MOST_DICE = 8  # in one action

T = TypeVar("T")
Shares = Sequence[float]
Rolls = tuple[int, ...]


class OutOfReach(Exception):
    """Something is hidden or shuffled, or there is too much to try."""


class _Dice:
    """Gives these rolls and then ones, noting the sides of each die.

    After a shuffle or too many rolls it is `lost`, and rolls fairly: a tie may be rolled again.
    """

    def __init__(self, rolls: Rolls) -> None:
        self._rolls, self.sides, self.lost = rolls, list[int](), False

    def roll(self, sides: int) -> int:
        self.sides.append(sides)
        self.lost |= (count := len(self.sides)) > _MOST_DICE
        if self.lost:
            return Seeded(count).roll(sides)
        return self._rolls[count - 1] if count <= len(self._rolls) else 1

    def shuffle(self, pile: list[T], name: Callable[[T], str] = str) -> None:
        self.lost |= len(pile) > 1

    def copy(self) -> "_Dice":
        return self

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Dice)  # so that positions compare by all else


class Node:
    """A position. `final` is each seat's share of the win, if the game is over."""

    def __init__(self, state: State[Any], final: Shares | None) -> None:
        self.state, self.final = state, final
        self.actions = () if final else state.actions()
        # By an action and the first rolls that it meets: all its dice, and where it leads.
        self.edges: dict[tuple[Any, Rolls], tuple[Rolls, Node]] = {}


class Graph:
    def __init__(self, engine: Engine) -> None:
        self._engine, self.size = engine, 0
        self._nodes: dict[Hashable, list[Node]] = {}

    def node(self, state: State[Any]) -> Node:
        alike = self._nodes.setdefault(self._engine.position_key(state), [])
        for node in alike:
            if node.state == state:
                return node
        over = state.result or state.turn > self._engine.turn_limit
        alike.append(node := Node(state, shares_of(self._engine, state) if over else None))
        self.size += 1
        return node

    def root(self, view: State[Any]) -> Node:
        return self.node(_open_copy(view, _Dice(())))

    def outcomes(self, node: Node, action: Any) -> Iterator[tuple[float, Node]]:
        """Each position that the action may lead to, with its chance."""
        rolls: Rolls = ()
        while True:
            if (action, rolls) not in node.edges:
                (after := _open_copy(node.state, dice := _Dice(rolls))).apply(action)
                if dice.lost:
                    raise OutOfReach
                node.edges[action, rolls] = tuple(dice.sides), self.node(after)
            sides, reached = node.edges[action, rolls]
            yield 1 / prod(sides), reached
            rolls += (1,) * (len(sides) - len(rolls))
            while rolls and rolls[-1] == sides[len(rolls) - 1]:
                rolls = rolls[:-1]
            if not rolls:
                return
            rolls = *rolls[:-1], rolls[-1] + 1


def _open_copy(state: State[Any], dice: _Dice) -> State[Any]:
    copy = state.view(state.player, dice)
    if dice.sides or dice.lost:  # the view had to guess at something
        raise OutOfReach
    return copy


def shares_of(engine: Engine, state: State[Any]) -> Shares:
    """Each seat's share of the win, in a game that is over or has run past its limit."""
    return [win_share(state.result, seat, engine.cooperative) for seat in range(state.players)]
