"""Old Maid: blind picks from a shuffled hand."""


def pairs(p):
    seen = {}
    for c in list(p.hand):
        if c.rank in seen:
            move(seen.pop(c.rank), pile)
            move(c, pile)
        else:
            seen[c.rank] = c


def play():
    shuffle(deck)
    while deck:
        for p in players:
            draw(deck, p.hand)
    for t in range(15):
        p = players[t % len(players)]
        pairs(p)
        o = after(p)
        if o.hand:
            shuffle(o.hand)
            move(choose(p, o.hand), p.hand)
