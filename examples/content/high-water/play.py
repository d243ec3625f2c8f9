"""High Water: co-operative, on a board. Bail out the village until the storms have passed."""

from pnp.play import *

village = Grid(4, 3, water=0)  # its spaces are named like the places of the board
fallen = Pile()
clouds = Pile(components.rain, seen_by=NOBODY, refill=fallen)
each.piece = components.boats[each.seat]
each.name = each.piece.name
each.boat = village["b2"]
table.rain_to_come = rules.storms * len(clouds)
table.actions = 0


def play():
    shuffle(clouds)
    while True:
        for player in players:
            begin_turn(player)
            table.actions = rules.actions
            while table.actions:
                act(player)
                table.actions -= 1
            rain()


def act(player):
    here = player.boat
    options = [("row to", space) for space in here.sides]
    options += [("bail", space) for space in [here, *here.sides] if 0 < space.water < rules.ruin]
    action, space = choose(player, [*options, ("wait at", here)], "Row, or bail?")
    if action == "bail":
        space.water -= 1
    else:
        player.boat = space


def rain():
    for _ in range(min(rules.rain, table.rain_to_come)):
        space = village[draw(clouds, fallen).id]
        space.water = min(space.water + 1, rules.ruin)
        table.rain_to_come -= 1
    if len(ruins()) > rules.most_ruins:
        say(f"Too many places are in ruins: {ruins()}.")
        end("the village is lost", winners=[])
    if not table.rain_to_come:
        end("the storms have passed", winners=players)


def ruins():
    return [space for space in village if space.water == rules.ruin]


def score(player):  # the same for all: how dry the village is
    return -sum(space.water**2 for space in village)
