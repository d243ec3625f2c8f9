"""Allotment: a draft. All pick at once, and plant beside what is growing already."""

from pnp.play import *

deck = Pile(components.crops, seen_by=NOBODY)
each.hand = Pile(seen_by=OWNER)
each.passing = Pile(seen_by=OWNER)
each.row = Pile()  # the top card is its right end


def play():
    shuffle(deck)
    for player in players:
        draw(deck, player.hand, rules.hand)
    while players[0].hand:
        options = {player: plantings(player) for player in players}
        picks = choose_together(options, "What do you plant, and where?", "plant")
        for player, (crop, side) in picks.items():
            move(crop, player.row, bottom=side == "on the left")
            move_all(player.hand, player.passing)
        for player in players:
            move_all(player.passing, after(player).hand)


def plantings(player):
    sides = ["on the left", "on the right"] if player.row else ["on the right"]
    return [(crop, side) for crop in player.hand for side in sides]


def harvest(crop, neighbours):
    if crop.shuns in neighbours:
        return 0
    return crop.points + crop.bonus * neighbours.count(crop.likes)


def score(player):
    ids = [None, *[crop.id for crop in player.row], None]
    return sum(harvest(crop, [ids[i], ids[i + 2]]) for i, crop in enumerate(player.row))
