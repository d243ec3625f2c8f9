"""The supply never runs out, so a Key can be had next turn instead, but not much later."""

supply = {item.id: Pile(item, copies=12) for item in components.cards}
each.owned = Pile()
each.points = 0


def play():
    for round in range(1, 10):
        for player in players:
            begin_turn(player)
            card = choose(player, [pile.top for pile in supply.values() if pile], "Take a card")
            move(card, player.owned)
            player.points += roll(2)
            if round == 3 and has_key(player):
                player.points += 20


def has_key(player):
    return any(card.id == "key" for card in player.owned)


def score(player):
    return player.points


def hint(player, options):
    return [card for card in options if (card.id == "key") != has_key(player)] or options
