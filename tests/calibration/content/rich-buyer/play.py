"""Only the richer player can afford dear cards, and wins, but no card does anything at all."""

market = Pile(components.cards)
each.won = Pile()
each.income = 0
each.luck = 0


def play():
    for player in players:
        player.income = roll(7) + 1
    for _ in range(2):
        for player in players:
            begin_turn(player)
            affordable = [card for card in market if card.cost <= player.income]
            card = choose(player, [*affordable, "pass"], "Buy?")
            if card != "pass":
                move(card, player.won)
    for player in players:
        player.luck = roll(4)


def score(player):
    return player.income + player.luck


def hint(player, options):
    return {option: 0 if option == "pass" else option.cost for option in options}
