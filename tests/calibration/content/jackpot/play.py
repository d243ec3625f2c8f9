deck = Pile(components.cards, seen_by=NOBODY)
market = Pile()
each.won = Pile()


def play():
    shuffle(deck)
    draw(deck, market, 3)
    for _ in range(6):
        for p in players:
            begin_turn(p)
            move(choose(p, market), p.won)
            draw(deck, market)


def score(player):
    return sum(c.value for c in player.won)


def hint(player, options):
    return {c: c.value for c in options}
