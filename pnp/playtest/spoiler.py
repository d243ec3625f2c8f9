"""What one player can do by ending the game at any cost, which no bot that plays to win tries."""

from math import hypot

from pnp.playtest.estimates import normal
from pnp.playtest.findings import Bars, Claim, Section
from pnp.playtest.formatting import stated
from pnp.playtest.lab import Lab
from pnp.playtest.trials import Trial

MOST_GAMES = 200  # only a large effect matters here
CUT_SHORT = 0.1  # the share of a game's length that players would miss


def spoiler(lab: Lab) -> Section:
    players, even, usual = lab.players, 1 / lab.players, lab.by_players[lab.players]
    arm = lab.arm(["spoiler", *lab.tables[-1][1:]])
    games = min(MOST_GAMES, -(-usual.games // 2))
    trial = Trial((arm,), games, rotate=True, observed=False, first=usual.games)
    ((tally,),) = lab.run("a spoiler", [trial])
    wins, before, after = tally.rate(("bot", "spoiler")), usual.mean("turns"), tally.mean("turns")
    cut = normal(before.value - after.value, hypot(before.error, after.error), games)
    return Section(
        "A spoiler",
        "One bot takes any choice that ends the game at once, even to lose. "
        "Otherwise it plays like the heuristic one. Seats are rotated.",
        [Bars(f"Wins with {players} players, in {games:,} games", {"spoiler": wins}, even)],
        [
            f"A player who ends the game whenever they can wins {stated(wins)} of games of "
            f"{players}, which then last {stated(after, 'number')} turns, "
            f"against the usual {stated(before, 'number')}."
        ],
        [
            Claim(wins.p_above(even), "Ending the game at the first chance pays, even blindly."),
            Claim(cut.p_above(CUT_SHORT * before.value), "One player can cut the game short."),
        ],
    )
