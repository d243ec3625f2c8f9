"""Monte Carlo tree search, for positions with nothing hidden and no dice ahead."""

from collections.abc import Callable, Sequence
from math import sqrt
from typing import Any

from pnp.engine.graph import Graph, Node, OutOfReach, Shares
from pnp.engine.learning import Judgement
from pnp.engine.protocol import State

EXPLORATION = 1.0  # how much a prior counts beside a share of the win
_UNTRIED = 0.1  # how much worse than its position an action is taken to be, until it is tried
_FLOOR = 0.15  # the part of the priors that is spread evenly, so that no action is overlooked


class _Branch:
    """What the search has found of one position."""

    def __init__(self, node: Node, priors: dict[Any, float], shares: Shares) -> None:
        self.node, self.seat, self.proven = node, node.state.player, not priors
        self.shares = self._judged = shares
        self.priors = {
            a: (1 - _FLOOR) * prior + _FLOOR / len(priors) for a, prior in priors.items()
        }
        self.children: dict[Any, _Branch] = {}
        self.visits = dict.fromkeys(priors, 0)

    def most_promising(self) -> Any:
        """The action to visit next, by the PUCT rule."""
        reach = EXPLORATION * sqrt(1 + sum(self.visits.values()))

        def promise(action: Any) -> float:
            child = self.children.get(action)
            share = child.shares[self.seat] if child else self.shares[self.seat] - _UNTRIED
            return share + reach * self.priors[action] / (1 + self.visits[action])

        return max(self.priors, key=promise)

    def update(self) -> None:
        """Its worth is the mean of its children's by their visits, unless the best is certain."""
        proven = [child.shares for child in self.children.values() if child.proven]
        best = max(proven, key=lambda shares: shares[self.seat], default=None)
        if best and (best[self.seat] == 1 or len(proven) == len(self.priors)):
            self.shares, self.proven = best, True
            return
        weighed = [(self.children[a].shares, self.visits[a]) for a in self._not_lost()]
        weighed.append((self._judged, 1))
        total, seats = sum(n for _, n in weighed), range(len(self._judged))
        self.shares = [sum(shares[seat] * n for shares, n in weighed) / total for seat in seats]

    def _not_lost(self) -> list[Any]:
        """The actions that have been tried, but for those that lose for certain."""
        return [a for a, c in self.children.items() if not c.proven or c.shares[self.seat]]

    def best(self) -> Any:
        if self.proven:
            proven = {a: child for a, child in self.children.items() if child.proven}
            return max(
                proven, key=lambda action: (proven[action].shares[self.seat], self.visits[action])
            )
        untried = [action for action in self.priors if action not in self.children]
        return max(self._not_lost() + untried, key=lambda a: (self.visits[a], self.priors[a]))


class Tree:
    """Positions that repeat share a branch, and wins and losses that are certain are passed up."""

    def __init__(self, graph: Graph, judge: Callable[[State[Any]], Judgement]) -> None:
        self._graph, self._judge, self._branches = graph, judge, dict[Node, _Branch]()

    def best(self, node: Node, actions: Sequence[Any], visits: int) -> Any:
        """The best of these actions. Raises `OutOfReach` on meeting a secret or a die."""
        root = self._branch(node, actions)
        for _ in range(visits):
            self._visit(root)
        return root.best()

    def _branch(self, node: Node, actions: Sequence[Any]) -> _Branch:
        if node not in self._branches:
            priors, shares = ((), node.final) if node.final else self._judge(node.state)
            allowed = {
                a: prior for a, prior in zip(node.actions, priors, strict=True) if a in actions
            }
            self._branches[node] = _Branch(node, allowed, shares)
        return self._branches[node]

    def _visit(self, branch: _Branch) -> None:
        path: list[_Branch] = []
        while not branch.proven and branch not in path:
            path.append(branch)
            action = branch.most_promising()
            branch.visits[action] += 1
            if action not in branch.children:
                chance, after = next(self._graph.outcomes(branch.node, action))
                if chance < 1:
                    raise OutOfReach
                branch.children[action] = self._branch(after, after.actions)
                break
            branch = branch.children[action]
        for each in reversed(path):
            each.update()
