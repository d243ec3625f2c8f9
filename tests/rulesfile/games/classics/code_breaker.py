"""A code to break: clues that depend on the guess."""


def play():
    shuffle(deck)
    draw(deck, down, 3)
    past = []
    for t in range(6):
        p = players[t % len(players)]
        guess = [choose(p, ["hearts", "clubs", "spades"]) for _ in range(3)]
        black = sum(1 for g, c in zip(guess, down, strict=True) if g == c.suit)
        white = (
            sum(min(guess.count(k), len([c for c in down if c.suit == k])) for k in set(guess))
            - black
        )
        say(f"{guess}: {black} black, {white} white")
        past.append((guess, black, white))
        if black == 3:
            p.points = 10 - len(past)
            end("cracked")
