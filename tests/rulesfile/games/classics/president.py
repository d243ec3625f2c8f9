"""President: a hidden card decides who starts."""


def play():
    deal(8)
    lowest = {p: min(c.value for c in p.hand) for p in players}
    first = min(players, key=lowest.get)
    i = players.index(first)
    order = players[i:] + players[:i]
    for _ in range(8):
        for k, p in enumerate(order):
            ok = [c for c in p.hand if k == 0 or c.value > pile.top.value] or p.hand
            move(choose(p, ok), pile)
    first.points += 1
