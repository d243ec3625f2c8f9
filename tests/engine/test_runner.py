from collections import Counter
from itertools import permutations

import pytest

from pnp.content import Project
from pnp.engine import Effort, Seating, Seeded, load_engine
from pnp.engine.runner import ACTIONS_IN_A_TURN
from tests.support import edit, pnp


def engine(root, *overrides):
    return load_engine(Project.at(root).load("pig", overrides))


def test_the_recipe_in_the_docs_works(pig, recipe_commands):
    check, played, replayed = (pnp(*command, cwd=pig) for command in recipe_commands)
    assert (check.code, played.code, replayed.code) == (0, 0, 0)
    assert "Player 2 banks" in played.out
    assert replayed.out == played.out


def test_only_real_choices_are_decisions_and_each_turn_is_seen_once(pig):
    choices, turns, events = [], [], []

    def bank(actions, look, random):
        choices.append(len(actions))
        return actions[-1]

    table = Seating(engine(pig), ["bank"], 2, guests={"bank": bank})
    outcome = table.play(1, on_turn=lambda state: turns.append(state.turn), listener=events.append)
    assert choices == [2] * outcome.decisions
    assert 0 < outcome.decisions < len(events)
    assert turns == list(range(1, outcome.turns + 1))


def test_a_game_stops_unfinished_at_the_turn_limit(pig):
    outcome = Seating(engine(pig, "rules.goal=1000000"), ["random"]).play(1)
    assert (outcome.result, outcome.turns) == (None, 1000)


def test_a_turn_that_never_ends_is_cut_short(pig):
    edit(pig / "content/pig/game.yaml", "[1, 2,", "[2, 2,")
    greedy = {"greedy": lambda actions, look, random: actions[0]}
    outcome = Seating(engine(pig), ["greedy"], guests=greedy).play(1)
    assert (outcome.result, outcome.turns, outcome.decisions) == (None, 1, ACTIONS_IN_A_TURN - 1)


def test_a_broken_invariant_stops_a_checked_game(pig):
    edit(pig / "pig/pig.py", "[self.player] >= self.goal", "[self.player] >= 2 * self.goal")
    table = Seating(engine(pig))
    assert table.play(1).result
    assert table.play(1, check=True).violations == ("The goal is reached, yet the game goes on.",)
    run = pnp("play", "pig", "--seed", 1, cwd=pig)
    assert run.code == 1
    assert "yet the game goes on" in run.out


def test_search_betters_a_timid_guide(pig):
    edit(pig / "pig/pig.py", "min(20,", "min(2,")
    game = engine(pig, "rules.goal=20")
    game.effort = Effort(survey=60, trial=60, rounds=1)
    table = Seating(game, ["heuristic", "search"])
    assert sum(table.play(seed).result.winners == (1,) for seed in range(60)) >= 42


def test_search_keeps_its_guides_choice_when_it_has_no_time_to_think(pig):
    game = engine(pig)
    game.effort = Effort(survey=1, trial=1)
    assert Seating(game, ["search"]).play(3).state == Seating(game, ["heuristic"]).play(3).state


@pytest.mark.parametrize("fresh_seeds", [False, True])
def test_dice_and_shuffles_are_fair_within_a_game_and_across_seeds(fresh_seeds):
    pairs, orders, chance = Counter(), Counter(), Seeded(0)
    for seed in range(18_000):
        chance = Seeded(seed) if fresh_seeds else chance
        pairs[chance.roll(6), chance.roll(6)] += 1
        chance.shuffle(pile := list("abcd"))
        orders[tuple(pile)] += 1
    assert set(pairs) == {(a, b) for a in range(1, 7) for b in range(1, 7)}
    assert set(orders) == set(permutations("abcd"))
    for counts, critical in ((pairs, 66.6), (orders, 49.7)):  # chi-squared at 0.1%
        even = counts.total() / len(counts)
        assert sum((count - even) ** 2 / even for count in counts.values()) < critical
