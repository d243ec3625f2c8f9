"""Pig to 100. The hint is Neller and Presser's "keep pace and end race": nearly the best play."""

each.points = 0
table.held = 0


def play():
    while True:
        for player in players:
            begin_turn(player)
            player.points += turn(player)
            if player.points >= 100:
                return


def turn(player):
    table.held = 0
    while True:
        face = roll(6)
        if face == 1:
            return 0
        table.held += face
        if player.points + table.held >= 100 or choose(player, ["roll", "hold"]) == "hold":
            return table.held


def score(player):
    return player.points


def hint(player, options):
    mine, theirs = player.points, after(player).points
    racing = max(mine, theirs) >= 71
    return "roll" if racing or table.held < 21 + round((theirs - mine) / 8) else "hold"
