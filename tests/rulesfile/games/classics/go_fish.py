"""Go Fish: a fact about a hand is announced."""


def books(p):
    counts = {}
    for c in p.hand:
        counts[c.rank] = counts.get(c.rank, 0) + 1
    for rank, n in counts.items():
        if n == 4:
            say(f"{p} lays down the {rank}s")
            move_all([c for c in p.hand if c.rank == rank], p.won)
            p.points += 1


def ask(p):
    rank = choose(p, sorted({c.rank for c in p.hand}), "Ask for which rank?")
    rival = choose(p, [o for o in players if o != p])
    matches = [c for c in rival.hand if c.rank == rank]
    if matches:
        say(f"{rival} hands over {len(matches)} {rank}")
        show(matches)
        move_all(matches, p.hand)
        return True
    say(f"{rival} has no {rank}. Go fish!")
    card = draw(deck, p.hand)
    if card and card.rank == rank:
        say(f"{p} fishes a {rank}")
        return True
    return False


def play():
    deal(5)
    p = players[0]
    for _ in range(60):
        if not p.hand:
            draw(deck, p.hand)
        again = ask(p) if p.hand else False
        books(p)
        if not again:
            p = after(p)
