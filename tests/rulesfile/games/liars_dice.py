"""Liar's dice with one die each. Sixes are wild."""

from pnp.play import *

each.cup = Pile(components.dice, seen_by=OWNER, copies=1)
table.bid = None
table.loser = None
BIDS = [(many, face) for many in range(1, len(players) + 1) for face in range(1, 7)]


def play():
    for player in players:
        roll(player.cup)
    player, bids = players[0], BIDS
    while True:
        call = choose(player, [*bids, "liar"] if table.bid else bids)
        if call == "liar":
            break
        table.bid, bids = call, bids[bids.index(call) + 1 :]
        player = after(player)
    many, face = table.bid
    found = [die for each in players for die in each.cup if die.face in (face, 6)]
    table.loser = player if len(found) >= many else after(player, -1)


def score(player):
    return -1 if player == table.loser else 1
