"""OpenSpiel's word on the games that the tests hold rules files to.

Run it with the peers' Python. It prints the exact values of three small games under random play,
and writes deals of Hearts, with the legal moves at every step, to the file that it is given:

    benchmarks/peers/.venv/bin/python -P benchmarks/openspiel.py \
        tests/rulesfile/games/hearts.json 12
"""

import json
import random
import sys
from pathlib import Path

import pyspiel


def exact(state, known):
    """The moves, forced ones too, and the first seat's return."""
    if state.is_terminal():
        return 0, state.returns()[0]
    key = str(state) if state.get_game().get_type().short_name == "tic_tac_toe" else None
    if key in known:
        return known[key]
    legal = state.legal_actions()
    chance = state.is_chance_node()
    odds = state.chance_outcomes() if chance else [(action, 1 / len(legal)) for action in legal]
    onward = [(share, *exact(state.child(action), known)) for action, share in odds]
    found = (not chance) + sum(p * m for p, m, _ in onward), sum(p * r for p, _, r in onward)
    if key:
        known[key] = found
    return found


def hearts(seed):
    """One deal, passing to the left. Cards go by the ids of examples/content/hearts."""
    state, choices = pyspiel.load_game("hearts").new_initial_state(), random.Random(seed)
    state.apply_action(1)

    def card(action):
        rank, suit = state.action_to_string(0, action).lower()
        return {"t": "10"}.get(rank, rank) + suit

    deck, steps = [], []
    while not state.is_terminal():
        action = choices.choice(legal := state.legal_actions())
        if state.is_chance_node():
            deck.append(card(action))
        else:
            steps.append([state.current_player(), " ".join(sorted(map(card, legal))), card(action)])
        state.apply_action(action)
    penalties = [round(26 - each) for each in state.returns()]
    return {"deck": " ".join(deck), "steps": steps, "penalties": penalties}


if __name__ == "__main__":
    for name in "kuhn_poker", "tic_tac_toe", "liars_dice":
        print(name, *(f"{x:.6f}" for x in exact(pyspiel.load_game(name).new_initial_state(), {})))
    deals = [hearts(seed) for seed in range(int(sys.argv[2]))]
    seeds = range(len(deals), 10_000)
    deals.append(next(deal for deal in map(hearts, seeds) if sum(deal["penalties"]) > 26))  # a moon
    Path(sys.argv[1]).write_text("[\n" + ",\n".join(map(json.dumps, deals)) + "\n]\n")
