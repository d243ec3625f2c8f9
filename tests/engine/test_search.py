"""The search bot, against games whose best play is known."""

from random import Random

import pytest

from pnp.engine import Effort, Judgement, Seating, Seeded
from pnp.engine.graph import Graph, OutOfReach
from pnp.engine.solver import Solver
from pnp.engine.tree import Tree
from tests.rulesfile.support import engine, game

NIM = """
    table.heaps = rules.heaps
    def play():
        player = players[0]
        while True:
            takes = [(h, n) for h in range(3) for n in range(1, table.heaps[h] + 1)]
            heap, taken = choose(player, takes)
            table.heaps[heap] -= taken
            if not sum(table.heaps):
                end("the last match", winners=[player])
            player = after(player)
"""

BET = """
    def play():
        bet = choose(players[0], ["a six", "seven", "ten or more"])
        one, two = roll(6), roll(6)
        won = {"a six": one == 6 or two == 6, "seven": one + two == 7, "ten or more": one + two > 9}
        end("rolled", winners=[players[0 if won[bet] else 1]])
"""


def opening(made):
    graph = Graph(made)
    return graph, graph.root(made.start(2, Seeded(1)))


def solve(made):
    graph, root = opening(made)
    return Solver(graph).best(root, root.actions)


@pytest.mark.parametrize(
    ("heaps", "answer"), [([3, 4, 5], "0 2"), ([1, 2, 6], "2 3"), ([1, 2, 3], None)]
)
def test_the_solver_finds_the_one_winning_move_in_nim(heaps, answer):
    action, shares = solve(engine(NIM, heaps=heaps))
    assert shares == ([1, 0] if answer else [0, 1])
    assert answer in (action, None)


def test_the_solver_weighs_every_roll():
    action, shares = solve(engine(BET))
    assert (action, shares[0]) == ("a six", pytest.approx(11 / 36))


def test_every_roll_of_an_action_is_met_once():
    graph, root = opening(engine(BET))
    assert [chance for chance, _ in graph.outcomes(root, "seven")] == pytest.approx([1 / 36] * 36)


def test_nothing_is_solved_by_peeking():
    with pytest.raises(OutOfReach):
        solve(game("kuhn", cards=3))


@pytest.mark.parametrize("luck", ["shuffle(deck)", "while roll(6) == roll(6): pass"])
def test_a_shuffle_or_endless_rolls_are_not_taken_for_an_ending(luck):
    rules = f"""
        deck = Pile(components.cards)
        def play():
            choose(players[0], ["a", "b"])
            {luck}
    """
    with pytest.raises(OutOfReach):
        solve(engine(rules))


def test_search_never_loses_at_tic_tac_toe_however_little_its_guide_has_learnt():
    seating = Seating(game("tic_tac_toe"), ["random", "search"])
    assert all(1 in seating.play(seed).result.winners for seed in range(8))


def test_the_tree_proves_a_win_with_no_judgement_to_go_on():
    made = engine(NIM, heaps=[1, 2, 6])

    def blank(state):
        return Judgement([1 / len(state.actions())] * len(state.actions()), [0.5, 0.5])

    graph, root = opening(made)
    assert Tree(graph, blank).best(root, root.actions, 3000) == "2 3"
    assert Tree(graph, blank).best(root, ["0 1", "1 1"], 50) in ("0 1", "1 1")


def test_search_chooses_among_the_actions_that_it_is_given():
    made = engine(BET)
    made.effort = Effort(10, 10)
    state, (search, _) = made.start(2, Seeded(1)), Seating(made, ["search"]).bots
    allowed = ["seven", "ten or more"]
    assert search(allowed, lambda: state.view(0, Seeded(2)), Random(1)) in allowed
