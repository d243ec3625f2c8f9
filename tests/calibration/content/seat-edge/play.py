def play():
    for player in players:
        choose(player, ["a", "b"])
    if roll(1000) <= rules.edge:
        end("won", winners=[players[0]])
    end("won", winners=[players[roll(len(players) - 1)]])


def score(player):
    return 0


def hint(player, options):
    return options
