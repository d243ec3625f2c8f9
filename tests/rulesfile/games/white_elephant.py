"""White Elephant: take the lot on offer, or pay a coin to pass it on."""

from pnp.play import *

deck = Pile(components.cards, seen_by=NOBODY)
offer = Pile()
table.pot = 0
each.won = Pile()
each.coins = rules.coins


def play():
    shuffle(deck)
    player = players[0]
    while len(deck) > rules.left_out:
        lot = draw(deck, offer)
        while player.coins and choose(player, ["pay", "take"]) == "pay":
            player.coins -= 1
            table.pot += 1
            player = after(player)
        move(lot, player.won)
        player.coins += table.pot
        table.pot = 0


def score(player):  # a run costs only its lowest card
    held = [lot.value for lot in player.won]
    return player.coins - sum(value for value in held if value - 1 not in held)
