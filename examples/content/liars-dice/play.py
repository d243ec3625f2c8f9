"""Liar's Dice: hidden dice. Raise the bid on what everyone has rolled, or call it a lie."""

from pnp.play import *

each.cup = Pile(components.dice, seen_by=OWNER, copies=rules.dice)
lost = Pile()
table.many = 0  # the bid: at least this many dice show this face
table.face = 0
FACES = range(2 if rules.ones_wild else 1, 7)


def play():
    player = players[0]
    while len(still_in()) > 1:
        loser = play_round(player)
        move(loser.cup.top, lost)
        player = loser if loser.cup else next_in(loser)


def play_round(player):
    begin_round()
    for roller in still_in():
        roll(roller.cup)
    table.many, table.face = 0, 0
    bidder = None
    while True:
        begin_turn(player)
        calls = (["call liar"] if bidder else []) + raises()
        call = choose(player, calls, "Raise the bid, or call.", "bid")
        if call == "call liar":
            return bidder if is_a_lie() else player
        table.many, _, table.face = call
        bidder, player = player, next_in(player)


def raises():  # more dice, or as many of a higher face
    dice = sum(len(player.cup) for player in players)
    counts = range(max(table.many, 1), min(table.many + 2, dice) + 1)
    bids = [(many, "×", face) for many in counts for face in FACES]
    return [bid for bid in bids if bid[0] > table.many or bid[2] > table.face]


def is_a_lie():
    found = 0
    for player in still_in():
        show(player.cup)
        found += len([die for die in player.cup if die.face == table.face or is_wild(die)])
    say(f"The bid was {table.many} × {table.face}, and the dice have {found}.")
    count("bids that were lies", found < table.many)
    return found < table.many


def is_wild(die):
    return rules.ones_wild and die.face == 1


def still_in():
    return [player for player in players if player.cup]


def next_in(player):
    return next(after(player, n) for n in range(1, len(players)) if after(player, n).cup)


def score(player):
    return len(player.cup)
