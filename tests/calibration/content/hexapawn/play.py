"""Hexapawn: three pawns each on a board of three by three. The second player wins."""

board = Grid(3, 3, pawn=None)


def play():
    for column in range(3):
        board.at(column, 0).pawn, board.at(column, 2).pawn = players
    while True:
        for player in players:
            if not moves(player):
                end("no move", winners=[after(player)])
            start, stop = choose(player, moves(player), "Move a pawn.")
            start.pawn, stop.pawn = None, player
            if stop.row in (0, 2):
                end("promotion", winners=[player])


def moves(player):
    return [
        (start, stop)
        for start in board
        for stop in start.touching
        if start.pawn == player and stop.row == start.row + 1 - 2 * player.seat
        if stop.pawn == (None if stop.column == start.column else after(player))
    ]


def score(player):
    return 0
