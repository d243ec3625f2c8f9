"""Nim with heaps of 3, 4 and 5, which the first player always wins. The hint plays perfectly."""

table.heaps = [3, 4, 5]
each.won = 0


def play():
    player = players[0]
    while True:
        heap, taken = choose(
            player, [(h, n) for h in range(3) for n in range(1, table.heaps[h] + 1)]
        )
        table.heaps[heap] -= taken
        if not sum(table.heaps):
            player.won = 1
            return
        player = after(player)


def score(player):
    return player.won


def hint(player, options):
    return [
        o
        for o in options
        if all(
            sum((table.heaps[h] - o[1] * (h == o[0])) // bit % 2 for h in range(3)) % 2 == 0
            for bit in (1, 2, 4)
        )
    ] or None
