"""`pnp play`, for a person at the terminal."""

import re

from tests.support import pnp


def test_the_table_is_printed_once_a_turn_and_calling_home_never_comes_first():
    options = "--bots", "human,heuristic", "--seed", 5
    out = pnp("play", "chocks-away", *options, typed="1\n" * 40 + "t\nq\n").out
    turns = len(re.findall(r"Round \d+: Biplane", out))
    # That line is printed again for the asking, and when a tier opens.
    assert turns < out.count("Face down: ") <= turns + 3 < 20
    assert re.search(r"  [2-9]\. Call your plane home", out) and "  1. Call" not in out
