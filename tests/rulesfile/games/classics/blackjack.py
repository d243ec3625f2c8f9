"""Blackjack: totals of hidden cards."""


def total(cards):
    t, aces = 0, 0
    for c in cards:
        if c.rank == "Ace":
            t += 11
            aces += 1
        else:
            t += min(c.value, 10)
    while t > 21 and aces:
        t -= 10
        aces -= 1
    return t


def play():
    for _ in range(3):
        deal(2)
        draw(deck, down, 2)
        bust = []
        for p in players:
            while (
                total(p.hand) < 21
                and choose(p, ["hit", "stand"], f"You have {total(p.hand)}") == "hit"
            ):
                draw(deck, p.hand)
            if total(p.hand) > 21:
                say(f"{p} busts with {total(p.hand)}")
                bust.append(p)
        while total(down) < 17:
            draw(deck, down)
        dealer = total(down)
        say(f"The dealer has {dealer}")
        for p in players:
            if p not in bust and (dealer > 21 or total(p.hand) > dealer):
                p.points += 1
            move_all(p.hand, deck)
        move_all(down, deck)
