"""Perfect play, where nothing is hidden and little enough of the game is left to try it all."""

from collections.abc import Sequence
from typing import Any

from pnp.engine.graph import Graph, Node, OutOfReach, Shares

MOST_ACTIONS, DEEPEST = 8000, 24  # in all, and in any one line of play
_EQUAL = 1e-9


class Solver:
    """Expectimax in which every seat plays for its own share of the win.

    An action counts towards the limit even if the graph has it already, so that what can be solved
    never depends on the games that were played before.
    """

    def __init__(self, graph: Graph) -> None:
        self._graph, self._solved = graph, dict[Node, Shares]()
        self._actions_left = MOST_ACTIONS

    def best(self, node: Node, actions: Sequence[Any], depth: int = 0) -> tuple[Any, Shares]:
        """The first of the best of these actions, and where it leads. May raise `OutOfReach`."""
        seat, best = node.state.player, None
        for action in actions:
            shares = self._after(node, action, depth + 1)
            if best is None or shares[seat] > best[1][seat] + _EQUAL:
                best = action, shares
            if shares[seat] > 1 - _EQUAL:
                break
        assert best
        return best

    def _after(self, node: Node, action: Any, depth: int) -> Shares:
        expected = [0.0] * node.state.players
        for chance, after in self._graph.outcomes(node, action):
            self._actions_left -= 1
            if self._actions_left < 0 or depth > DEEPEST:
                raise OutOfReach
            if not (shares := after.final or self._solved.get(after)):
                shares = self._solved[after] = self.best(after, after.actions, depth)[1]
            expected = [total + chance * each for total, each in zip(expected, shares, strict=True)]
        return expected
