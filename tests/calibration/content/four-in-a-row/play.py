"""Four in a row. The hint is a careful beginner: win, block, set up no win, keep to the middle."""

board = Grid(7, 6, disc=None)
LINES = {space: [line for line in board.lines(4) if space in line] for space in board}
table.heights = [0] * 7
table.winner = None


def play():
    player = players[0]
    for _ in board:
        column = choose(player, [c for c in range(7) if table.heights[c] < 6], "Which column?")
        space = board.at(column, table.heights[column])
        space.disc = player
        table.heights[column] += 1
        if completes(space, player):
            table.winner = player
            return
        player = after(player)


def completes(space, player):
    for line in LINES[space]:
        for other in line:
            if other is not space and other.disc is not player:
                break
        else:
            return True
    return False


def score(player):
    return 1 if player == table.winner else 0


def hint(player, options):
    return {column: worth(player, column) for column in options}


def worth(player, column):
    space, above = [board.at(column, table.heights[column] + up) for up in (0, 1)]
    if completes(space, player):
        return 9
    if completes(space, after(player)):
        return 5
    if above and completes(above, after(player)):
        return -5
    return 1 if 2 <= column <= 4 else 0
