"""A deck builder. The hint buys money and two Hags, as any player soon learns to."""

supply = {item.id: Pile(item, copies=item.stock) for item in components.deck}
each.discards = Pile()
each.deck = Pile(
    [components.deck["penny"]] * 7 + [components.deck["field"]] * 3,
    seen_by=NOBODY,
    refill=each.discards,
    copies=1,
)
each.hand = Pile(seen_by=OWNER)
each.played = Pile()
table.coins = 0


def play():
    for player in players:
        shuffle(player.deck)
        draw(player.deck, player.hand, 5)
    player = players[0]
    for _ in range(120):
        begin_turn(player)
        turn(player)
        if not supply["manor"] or len([pile for pile in supply.values() if not pile]) >= 3:
            return
        player = after(player)


def turn(player):
    actions, table.coins = 1, 0
    while actions:
        card = choose(player, [c for c in player.hand if c.type == "action"] + ["pass"], "Play?")
        if card == "pass":
            break
        move(card, player.played)
        actions += card.actions - 1
        table.coins += card.coins
        draw(player.deck, player.hand, card.draws)
        if card.id == "hag":
            draw(supply["blight"], after(player).discards)
    table.coins += sum(c.coins for c in player.hand if c.type == "money")
    card = choose(
        player,
        [pile.top for pile in supply.values() if pile and pile.top.cost <= table.coins] + ["pass"],
        "Buy?",
    )
    if card != "pass":
        move(card, player.discards)
    move_all(player.played, player.discards)
    move_all(player.hand, player.discards)
    draw(player.deck, player.hand, 5)


def owned(player):
    return [c for pile in (player.deck, player.hand, player.played, player.discards) for c in pile]


def score(player):
    return sum(c.points for c in owned(player))


def hint(player, options, prompt):
    cards = [o for o in options if o != "pass"]
    if prompt == "Play?":
        return max(cards, key=lambda c: (c.actions, c.cost))
    left, hags = len(supply["manor"]), len([c for c in owned(player) if c.id == "hag"])
    wants = (
        ["manor"]
        + ["hag"] * (hags < 2)
        + ["farm"] * (left <= 5)
        + ["field"] * (left <= 2)
        + ["crown", "shilling"]
    )
    return next((c for want in wants for c in cards if c.id == want), "pass")
