"""A market of 24 cards that are worth the same, so none is strong or weak."""

deck = Pile(components.cards, seen_by=NOBODY)
market = Pile()
each.won = Pile()
each.luck = 0


def play():
    shuffle(deck)
    for _ in range(4):
        for player in players:
            begin_turn(player)
            draw(deck, market, 4 - len(market))
            card = choose(player, [*market, "gamble"], "Take a card?")
            if card == "gamble":
                player.luck += roll(4) - 1
            else:
                move(card, player.won)
    for player in players:
        player.luck += roll(6)


def score(player):
    return player.luck + sum(card.points for card in player.won)
