deck = Pile(components.cards, seen_by=NOBODY)
each.hand = Pile(seen_by=OWNER)


def play():
    shuffle(deck)
    for p in players:
        draw(deck, p.hand)
    for _ in range(10):
        for p in players:
            choose(p, ["wait", "rest"])


def score(player):
    return sum(c.value for c in player.hand)
