"""Monte Carlo tree search, for positions with nothing hidden and no dice ahead."""

from collections.abc import Callable, Sequence
from math import sqrt
from typing import Any

from pnp.engine.learning import Judgement
from pnp.engine.protocol import Engine, State
from pnp.engine.solver import ByPosition, OutOfReach, Shares, outcomes, shares_of

EXPLORATION = 1.0  # how much a prior counts beside a share of the win
_UNTRIED = 0.1  # how much worse than its position an action is taken to be, until it is tried
_FLOOR = 0.15  # the part of the priors that is spread evenly, so that no action is overlooked

Judge = Callable[[State[Any]], Judgement]


class _Node:
    def __init__(self, state: State[Any], priors: Sequence[float], shares: Shares) -> None:
        self.state, self.shares, self._judged = state, shares, shares
        self.actions = state.actions() if priors else ()
        self.priors = [(1 - _FLOOR) * prior + _FLOOR / len(priors) for prior in priors]
        self.children: list[_Node | None] = [None] * len(priors)
        self.visits = [0] * len(priors)
        self.proven = not priors

    def most_promising(self) -> int:
        """The action to visit next, by the PUCT rule."""
        seat, reach = self.state.player, EXPLORATION * sqrt(1 + sum(self.visits))

        def promise(at: int) -> float:
            child = self.children[at]
            share = child.shares[seat] if child else self.shares[seat] - _UNTRIED
            return share + reach * self.priors[at] / (1 + self.visits[at])

        return max(range(len(self.priors)), key=promise)

    def update(self) -> None:
        """Its worth is the mean of its children's by their visits, unless the best is certain."""
        seat = self.state.player
        tried = [(child, n) for child, n in zip(self.children, self.visits, strict=True) if child]
        proven = [child.shares for child, _ in tried if child.proven]
        best = max(proven, key=lambda shares: shares[seat], default=None)
        if best and (best[seat] == 1 or len(proven) == len(self.actions)):
            self.shares, self.proven = best, True
            return
        weighed = [(child.shares, n) for child, n in tried if not child.lost_for(seat)]
        weighed.append((self._judged, 1))
        total = sum(n for _, n in weighed)
        seats = range(self.state.players)
        self.shares = [sum(shares[each] * n for shares, n in weighed) / total for each in seats]

    def lost_for(self, seat: int) -> bool:
        return self.proven and not self.shares[seat]


class Tree:
    """Positions that repeat are merged, and wins and losses that are certain are passed up."""

    def __init__(self, engine: Engine, judge: Judge) -> None:
        self._engine, self._judge, self._nodes = engine, judge, ByPosition[_Node](engine)

    def best(self, state: State[Any], actions: Sequence[Any], visits: int) -> Any:
        """Of these actions. Raises `OutOfReach` on meeting a secret or a die."""
        root = self._node(state)
        kept = [at for at, action in enumerate(root.actions) if action in actions]
        root.actions = [root.actions[at] for at in kept]
        root.priors = [root.priors[at] for at in kept]
        root.children, root.visits = root.children[: len(kept)], root.visits[: len(kept)]
        for _ in range(visits):
            if not root.proven:
                self._visit(root)

        def merit(at: int) -> tuple[float, ...]:
            child, seat = root.children[at], state.player
            if child and root.proven:
                return child.proven, child.shares[seat], root.priors[at]
            return bool(child and not child.lost_for(seat)), root.visits[at], root.priors[at]

        return root.actions[max(range(len(kept)), key=merit)]

    def _node(self, state: State[Any]) -> _Node:
        if state.result or state.turn > self._engine.turn_limit:
            return _Node(state, (), shares_of(self._engine, state))
        return _Node(state, *self._judge(state))

    def _visit(self, node: _Node) -> None:
        path: list[_Node] = []
        while not node.proven and node not in path:
            path.append(node)
            at = node.most_promising()
            node.visits[at] += 1
            if not (child := node.children[at]):
                chance, after = next(outcomes(node.state, node.actions[at]))
                if chance < 1:
                    raise OutOfReach
                node.children[at] = self._nodes.get(after, self._node)
                break
            node = child
        for each in reversed(path):
            each.update()
