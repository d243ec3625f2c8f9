"""Crazy Eights: drawing until a card fits."""

table.suit = ""


def fits(c):
    return c.rank == "8" or c.suit == table.suit or c.rank == pile.top.rank


def play():
    deal(5)
    table.suit = draw(deck, pile).suit
    p, step = players[0], 1
    for _ in range(80):
        drawn = 0
        legal = []
        for c in p.hand:
            if fits(c):
                legal.append(c)
        while not legal and deck:
            c = draw(deck, p.hand)
            drawn += 1
            if fits(c):
                legal.append(c)
        if legal:
            card = choose(p, legal, f"You drew {drawn}.")
            rank = card.rank
            say(f"{p} plays a {rank} after drawing {drawn}")
            move(card, pile)
            table.suit = (
                choose(p, ["hearts", "clubs", "spades", "diamonds"]) if rank == "8" else card.suit
            )
            if rank == "Ace":
                step = -step
        if not p.hand:
            p.points = sum(c.value for o in players for c in o.hand)
            end(f"{p} went out")
        p = after(p, step)
