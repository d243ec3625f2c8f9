"""Parterre: a tile layer. Turn each tile so that its half beds complete those beside it."""

from pnp.play import *

STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]  # clockwise from the top, as a tile's beds are

garden = Grid(None, None, tile=Pile(), gardener=None)  # it has no edge
stack = Pile(components.tiles, seen_by=NOBODY)
offer = Pile(spread=True)
compost = Pile()
each.piece = components.gardeners[each.seat]
each.name = each.piece.name
each.gardeners = rules.gardeners
each.points = 0


def play():
    move(next(tile for tile in stack if tile.id == "sundial"), garden.at(0, 0).tile)
    shuffle(stack)
    draw(stack, offer, rules.offer)
    player = players[0]
    while offer:
        begin_turn(player)
        options = placements()
        if options:
            lay(player, choose(player, options, "Pick a tile, then a place for it.", "lay"))
        else:  # rare
            say("No tile fits anywhere.")
            move(offer[-1], compost)
        draw(stack, offer)
        player = after(player)


def lay(player, placement):
    tile, space, degrees = placement
    move(tile, space.tile)
    rotate(tile, degrees)
    points = worth(tile, space)
    options = [("score", points), "leave a gardener"]
    if player.gardeners and choose(player, options, "Score the tile, or tend it?") == options[1]:
        space.gardener = player
        player.gardeners -= 1
    else:
        player.points += points


def placements():
    gaps = {space: needs(space) for space in garden if not space.tile}
    return [
        (tile, space, degrees)
        for tile in offer
        for beds, degrees in turnings(tile).items()
        for space, wanted in gaps.items()
        if all(beds[side] == flower for side, flower in wanted)
    ]


def turned(tile, degrees):
    return tile.beds[-degrees // 90 :] + tile.beds[: -degrees // 90]


def turnings(tile):  # those that look different
    return {turned(tile, degrees): degrees for degrees in [270, 180, 90, 0]}


def needs(space):  # each side that has a tile beside it, and the flower that it must have
    found = []
    for side, (across, down) in enumerate(STEPS):
        tile = garden.at(space.column + across, space.row + down).tile.top
        if tile:
            found.append((side, tile.beds[(side + 2 - tile.rotation // 90) % 4]))
    return found


def tiles_in(spaces):
    return len([space for space in spaces if space.tile])


def worth(tile, space):
    beds = tiles_in(space.sides)
    return rules.points[beds - 1] + (rules.fountain * beds if tile.fountain else 0)


def score(player):  # the second number breaks a tie
    tended = sum(tiles_in(space.touching) for space in garden if space.gardener is player)
    return player.points + tended, player.gardeners


def hint(player, options):  # no rule, but advice for the bots
    if "leave a gardener" in options:
        points, turns_left = options[0][1], len(stack) / len(players)
        return options[1] if points <= (1 if turns_left > 6 else 3) else options[0]
    side_effects = {
        space: side_effect(player, space) for space in {option[1] for option in options}
    }
    return {option: worth(option[0], option[1]) + side_effects[option[1]] for option in options}


def side_effect(player, space):  # on the gardeners round it, and in gaps that it leaves for rivals
    tending = [near.gardener for near in space.touching if near.gardener]
    gaps = [tiles_in(near.sides) for near in space.sides if not near.tile]
    gift = max([0, *[[0, 0.3, 1.2, 1.2][beds] for beds in gaps]])
    return sum(0.6 if owner is player else -0.6 / (len(players) - 1) for owner in tending) - gift
