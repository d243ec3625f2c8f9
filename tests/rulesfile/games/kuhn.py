"""Kuhn poker: three cards, an ante of one, and one bet."""

from pnp.play import *

deck = Pile(components.cards[:3], seen_by=NOBODY)
each.hand = Pile(seen_by=OWNER)
each.stake = 1
table.winner = None


def play():
    shuffle(deck)
    for player in players:
        draw(deck, player.hand)
    for bettor in players:
        if choose(bettor, ["pass", "bet"]) == "bet":
            bettor.stake += 1
            if choose(after(bettor), ["pass", "bet"]) == "pass":
                table.winner = bettor
                end("fold")
            after(bettor).stake += 1
            break
    table.winner = max(players, key=lambda player: player.hand.top.value)


def score(player):
    return after(player).stake if player == table.winner else -player.stake
