"""Facets: collect gems, buy cards that discount later cards, attract patrons."""

COLOURS = ["pearl", "sapphire", "jade", "ruby", "jet"]

decks = [Pile([c for c in components.cards if c.tier == t], seen_by=NOBODY) for t in (1, 2, 3)]
rows = [Pile() for _ in range(3)]
court = Pile(components.patrons, seen_by=NOBODY)
patrons = Pile()
table.bank = {g: 5 if g == "gold" else rules.supply[str(len(players))] for g in [*COLOURS, "gold"]}
each.gems = {"pearl": 0, "sapphire": 0, "jade": 0, "ruby": 0, "jet": 0, "gold": 0}
each.reserved = Pile(seen_by=OWNER)
each.owned = Pile()
each.visitors = Pile()


def play():
    shuffle(court)
    draw(court, patrons, len(players) + 1)
    for tier, deck in enumerate(decks):
        shuffle(deck)
        draw(deck, rows[tier], 4)
    while max(points(p) for p in players) < rules.goal:
        for player in players:
            turn(player)


def bonus(player, gem):
    return sum(1 for c in player.owned if c.gem == gem)


def price(player, card):
    return {g: max(0, card[g] - bonus(player, g)) for g in COLOURS}


def short(player, card):
    return sum(max(0, n - player.gems[g]) for g, n in price(player, card).items())


def give(player, gem, n):
    player.gems[gem] += n
    table.bank[gem] -= n


def turn(player):
    begin_turn(player)
    market = [c for row in rows for c in row]
    left = [g for g in COLOURS if table.bank[g]]
    options = [("take", *gems) for gems in combinations(left, min(3, len(left))) if gems]
    options += [("take", g, g) for g in left if table.bank[g] >= 4]
    options += [
        ("buy", c)
        for c in market + list(player.reserved)
        if short(player, c) <= player.gems["gold"]
    ]
    if len(player.reserved) < rules.reserve_limit:
        options += [("reserve", c) for c in market] + [("reserve from", d) for d in decks if d]
    action, *what = choose(player, options or [("pass",)], "Take gems, buy or reserve")
    if action == "take":
        for g in what:
            give(player, g, 1)
    elif action == "buy":
        for g, n in price(player, what[0]).items():
            paid = min(n, player.gems[g])
            give(player, g, -paid)
            give(player, "gold", paid - n)
        move(what[0], player.owned)
    elif action != "pass":
        move(what[0] if action == "reserve" else what[0].top, player.reserved)
        give(player, "gold", min(1, table.bank["gold"]))
    for tier, row in enumerate(rows):
        draw(decks[tier], row, 4 - len(row))
    while sum(player.gems.values()) > rules.hand_limit:
        give(
            player, choose(player, [g for g in player.gems if player.gems[g]], "Put back a gem"), -1
        )
    keen = [n for n in patrons if all(bonus(player, g) >= n[g] for g in COLOURS)]
    if keen:
        move(choose(player, keen, "Which patron visits?"), player.visitors)


def points(player):
    return sum(c.points for c in player.owned) + sum(n.points for n in player.visitors)


def score(player):
    return points(player) - len(player.owned) / 100


def want(player, card):
    need = sum(1 for n in patrons if n[card.gem] > bonus(player, card.gem))
    worth = card.points * 1.5 + max(0, 2.5 - len(player.owned) / 6) + need * 0.3
    gap = max(
        [max(0, n - player.gems[g]) for g, n in price(player, card).items()]
        + [short(player, card) / 2.5]
    )
    return worth / (1 + gap + sum(price(player, card).values()) / 4)


def hint(player, options, prompt):
    if prompt == "Which patron visits?":
        return None
    aims = sorted(
        [c for row in rows for c in row] + list(player.reserved), key=lambda c: -want(player, c)
    )[:3]
    lacking = {
        g: sum(
            (price(player, c)[g] - player.gems[g] > 0) / (i + 1) ** 2 for i, c in enumerate(aims)
        )
        for g in COLOURS
    }
    if prompt == "Put back a gem":
        return {
            g: -99
            if g == "gold"
            else sum(
                (player.gems[g] - price(player, c)[g]) / (i + 1) ** 2 for i, c in enumerate(aims)
            )
            for g in options
        }
    return {
        o: 10 + want(player, o[1])
        if o[0] == "buy"
        else sum(lacking[g] + 0.1 for g in set(o[1:]))
        if o[0] == "take"
        else want(player, o[1]) / 5
        if o[0] == "reserve"
        else -1
        for o in options
    }
