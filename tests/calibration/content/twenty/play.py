"""Take one to three of 20 matches. The second player wins, by always leaving a multiple of four."""

table.matches = 20


def play():
    while True:
        for player in players:
            table.matches -= choose(player, range(1, min(3, table.matches) + 1), "How many?")
            if not table.matches:
                end("the last match", winners=[player])


def score(player):
    return 0
