"""A deduction game on Love Letter's numbers. The hint keeps its higher card, and counts."""

deck = Pile(components.cards, seen_by=NOBODY)
discards = Pile()
each.hand = Pile(seen_by=OWNER)
each.safe = False
each.out = False


def play():
    shuffle(deck)
    for player in players:
        draw(deck, player.hand)
    player = players[0]
    while len(deck) > 2 and not any(p.out for p in players):
        begin_turn(player)
        player.safe = False
        draw(deck, player.hand)
        card = choose(player, player.hand, "Play which?")
        move(card, discards)
        act(player, after(player), card.id)
        player = after(player)


def act(player, rival, played):
    player.out, player.safe = played == "heir", played == "maid"
    if rival.safe:
        return
    if played == "guard":
        named = choose(player, [c.id for c in components.cards if c.rank > 1], "Name a card.")
        rival.out = rival.hand.top.id == named
    elif played == "spy":
        show(rival.hand, player)
    elif played == "duellist":
        show(rival.hand, player)
        show(player.hand, rival)
        player.out = player.hand.top.rank < rival.hand.top.rank
        rival.out = rival.hand.top.rank < player.hand.top.rank
    elif played == "herald":
        rival.out = rival.hand.top.id == "heir"
        move_all(rival.hand, discards)
        draw(deck, rival.hand)
    elif played == "broker":
        mine = player.hand.top
        move_all(rival.hand, player.hand)
        move(mine, rival.hand)


def score(player):
    return 0 if player.out else player.hand.top.rank


def hint(player, options, prompt):
    if prompt == "Name a card.":
        return after(player).hand.top.id if after(player).hand.top.id in options else options
    low, high = sorted(player.hand, key=lambda card: card.rank)
    weak_duel = low.id == "duellist" and high.rank < 5
    return high if high.id == "duellist" or weak_duel else low
