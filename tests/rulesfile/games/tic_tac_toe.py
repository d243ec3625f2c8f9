"""Tic-tac-toe."""

from pnp.play import *

board = Grid(3, 3, mark=None)
LINES = {space: [line for line in board.lines(3) if space in line] for space in board}
table.winner = None


def play():
    player = players[0]
    for _ in board:
        space = choose(player, [space for space in board if not space.mark])
        space.mark = player
        for a, b, c in LINES[space]:
            if a.mark is b.mark is c.mark:
                table.winner = player
                end("three in a row")
        player = after(player)


def score(player):
    return 0 if not table.winner else 1 if player == table.winner else -1
