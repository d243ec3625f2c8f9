"""Cheat: a verdict on cards that are never shown."""

RANKS = list({c.rank for c in components.cards})


def play():
    deal(6)
    p = players[0]
    for t in range(20):
        rank = RANKS[t % 13]
        if not p.hand:
            break
        cards = choose_some(p, p.hand, 1, 3, f"Play {rank}s")
        move_all(cards, down)
        for o in players:
            if o != p and choose(o, ["cheat", "pass"]) == "cheat":
                lied = any(c.rank != rank for c in cards)
                loser = p if lied else o
                say("A lie!" if lied else "The truth!")
                move_all(down, loser.hand)
                choose(o, ["ok", "grumble"])
                loser.points -= 2 if lied else 1
                break
        p = after(p)
