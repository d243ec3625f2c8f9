"""Two hands that are never shown, and a few open choices. Player 1 chooses first and last."""

deck = Pile([card for card in components.secrets if card.level == 1], seen_by=NOBODY)
vault = Pile([card for card in components.secrets if card.level == 3], seen_by=NOBODY)
row = Pile(components.gifts, spread=True)
heap = Pile()
spare = Pile(refill=heap)  # so that only the heap's top card shows
each.hand = Pile(seen_by=OWNER)
each.kept = Pile(seen_by=OWNER)
each.points = 0


def play():
    shuffle(deck)
    shuffle(vault)
    first, second = players
    for player in players:
        draw(deck, player.hand, 2)
    move_all(choose_some(first, row, 3, 3, "Pick three to bury.", "bury"), heap)
    say("Psst: they saw that.", to=first)
    move(choose(second, second.hand, verb="keep"), second.kept)
    move(choose(second, heap, verb="dig up"), row)
    move(choose(first, first.hand, verb="keep"), first.kept)
    first.points = 1


def score(player):
    return player.points
