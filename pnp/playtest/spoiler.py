"""What one player can do by ending the game at any cost, which no bot that plays to win tries."""

from pnp.playtest.estimates import difference
from pnp.playtest.findings import Bars, Claim, Section
from pnp.playtest.formatting import counted, figure, stated
from pnp.playtest.lab import Lab
from pnp.playtest.tally import Tally
from pnp.playtest.trials import match
from pnp.playtest.verdicts import FEWEST, above, below, jointly

MOST_GAMES = 1000
MARGIN = 0.1  # of the wins, or of a game's length: only a large effect matters here


def spoiler(lab: Lab) -> Section:
    even, usual = 1 / lab.players, lab.by_players[lab.players]
    length = usual.mean("turns")

    def claims(tally: Tally) -> list[Claim]:
        wins = jointly(tally.rate(("bot", "spoiler")))
        change = jointly(difference(tally.mean("turns"), length))
        return [
            Claim(
                above(wins, even + MARGIN, even),
                "it pays to end the game at the first chance",
                f"Such a spoiler wins {stated(wins)}, where an even share is {figure(even)}.",
            ),
            Claim(
                below(change, -MARGIN * length.value, 0),
                "one player can cut the game short by a tenth",
                f"A spoiler changes its {length.value:.1f} turns by {stated(change, 'change')}.",
            ),
        ]

    bots = ["spoiler", *lab.tables[-1][1:]]
    if (games := min(lab.allowance(bots, 0.08), MOST_GAMES)) < FEWEST:
        subject = "a player who ends the game at the first chance can spoil it"
        claim = Claim("undecided", subject, f"That takes --games {FEWEST} or more.")
        return Section("A spoiler", "There was no time for its games.", claims=[claim])
    trial = match(lab.arm(bots), games)._replace(first=usual.games)
    (tally,) = lab.study(
        "a spoiler", [trial], lambda _, each: any(c.verdict == "undecided" for c in claims(each[0]))
    )
    title = f"Wins with {lab.players} players, in {counted(tally.games, 'game')}"
    return Section(
        "A spoiler",
        "One bot takes any choice that ends the game at once, even to lose. "
        "Otherwise it plays like the heuristic one. Seats are rotated.",
        [Bars(title, {"spoiler": jointly(tally.rate(("bot", "spoiler")))}, even)],
        claims=claims(tally),
    )
