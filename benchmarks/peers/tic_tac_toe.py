"""Random play of OpenSpiel's Python tic-tac-toe. Prints its moves a second."""

import random
import sys
from time import process_time

import open_spiel.python.games.tic_tac_toe  # noqa: F401 (registers the game)
import pyspiel

game, moves = pyspiel.load_game("python_tic_tac_toe"), 0
random.seed(1)
began = process_time()
for _ in range(int(sys.argv[1])):
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(random.choice(state.legal_actions()))
        moves += 1
print(moves / (process_time() - began))
