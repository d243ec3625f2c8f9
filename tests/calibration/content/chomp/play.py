"""Chomp on a bar of four by three. The first player wins on any bar, by strategy stealing."""

bar = Grid(4, 3, eaten=False)


def play():
    while True:
        for player in players:
            bite = choose(player, [square for square in bar if not square.eaten], "Bite where?")
            if bite.name == "a1":
                end("poison", winners=[after(player)])
            for square in bar:
                if square.column >= bite.column and square.row >= bite.row:
                    square.eaten = True


def score(player):
    return 0
