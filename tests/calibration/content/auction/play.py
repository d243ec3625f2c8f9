"""Sealed bids on lots that no choice names. Crown is strong, Fake weak, and the rest equal."""

deck = Pile(components.cards, seen_by=NOBODY)
block = Pile()
each.won = Pile()
each.coins = 8


def play():
    shuffle(deck)
    for _ in range(9):
        lot = draw(deck, block)
        bids = choose_together({p: range(min(p.coins, 3) + 1) for p in players}, "Your bid?")
        best = [player for player in players if bids[player] == max(bids.values())]
        buyer = best[roll(len(best)) - 1]
        buyer.coins -= bids[buyer]
        move(lot, buyer.won)


def score(player):
    return sum(lot.points for lot in player.won) + player.coins / 2
