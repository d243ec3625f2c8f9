"""Random play of OpenSpiel's Python tic-tac-toe. Prints its moves a second, at their best."""

import random
from time import process_time

import open_spiel.python.games.tic_tac_toe  # noqa: F401 (registers the game)
import pyspiel

game = pyspiel.load_game("python_tic_tac_toe")
random.seed(1)


def spell():
    began, moves = process_time(), 0
    while process_time() < began + 0.1:
        for _ in range(20):
            state = game.new_initial_state()
            while not state.is_terminal():
                state.apply_action(random.choice(state.legal_actions()))
                moves += 1
    return moves / (process_time() - began)


print(max(spell() for _ in range(10)))
