"""Rummy: running totals in a local."""


def melds(cards):
    found = []
    for trio in combinations(cards, 3):
        if len({c.rank for c in trio}) == 1 or (
            len({c.suit for c in trio}) == 1
            and max(c.value for c in trio) - min(c.value for c in trio) == 2
        ):
            found.append(trio)
    return found


def play():
    totals = {p: p.points for p in players}
    dealer = players[0]
    for _ in range(2):
        deal(7)
        for t in range(8):
            p = after(dealer, t)
            draw(deck, p.hand)
            options = melds(p.hand)
            while options and len(p.hand) > 3:
                meld = choose(p, [*options, "stop"])
                if meld == "stop":
                    break
                move_all(meld, p.won)
                options = melds(p.hand)
            move(choose(p, p.hand), pile)
        dead = {p: sum(c.value for c in p.hand) for p in players}
        for p in players:
            say(f"{p} has {dead[p]} deadwood")
            totals[p] += dead[p]
        dealer = min(players, key=lambda p: dead[p])
        for p in players:
            move_all(p.hand, deck)
            move_all(p.won, deck)
        move_all(pile, deck)
    for p in players:
        p.points = -totals[p]
