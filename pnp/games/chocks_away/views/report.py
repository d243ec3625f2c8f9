"""The sections of the playtest report that are Chocks Away's own."""

from itertools import cycle, islice
from math import inf
from statistics import fmean

from pnp.content.scene import Piece
from pnp.games.chocks_away.rules.cards import TIER_NAMES
from pnp.games.chocks_away.rules.kit import Kit
from pnp.games.chocks_away.rules.schema import TIERS
from pnp.playtest.estimates import Estimate
from pnp.playtest.findings import Bars, Cell, Claim, DataTable, Gallery, Portrait, Section, Spread
from pnp.playtest.formatting import counted, figure, listed, stated
from pnp.playtest.lab import Lab
from pnp.playtest.tally import Tally
from pnp.playtest.trials import Trial

STYLES = "income", "planes", "mixed", "hostile"
ODD_PILOTS = {
    "grounded": "a pilot grounded until the Hot Shot opens",
    "spoiler": "a pilot who flies the Legend even to lose",
}
EARLY = 5  # rounds; by the end, every style has bought much the same
DEEDS = {
    "early income": f"Income steps by round {EARLY}",
    "early planes": f"Planes by round {EARLY}",
    "income": "Income steps bought",
    "planes": "Planes bought",
    "cards": "Cards played",
    "hostile": "Hostile cards played",
    "sales": "Cards sold",
}
# Past these a card, a style or the track is worth the designer's attention.
SWING = 0.05
SELDOM = 0.10
STYLE_EDGE = 0.10
IDLE_SHARE = 0.6  # of an even share of the wins, for a grounded pilot
CLOG = 0.25  # of the rounds
OFF_THE_TRACK = 0.001

FAIR_LOOK = 100  # games, which put a share of the wins within STYLE_EDGE


def cards(kit: Kit, lab: Lab) -> Section:
    section = Section(
        "Tactical cards",
        "Played and sold count the games in which somebody held the card, and In the Store the "
        "rounds that begin with it there. Its effect is the change "
        "in a player's chance of winning, in points, on drawing it blind rather than an average "
        "card. The shuffle decides who draws what, and purchases from the Store are left out, so "
        "no card is credited merely because leaders can afford it.",
        otherwise=f"No card is shown to move its holder's chances by over {100 * SWING:.0f} "
        f"points, or to be played in under {SELDOM:.0%} of the games where it is held.",
    )
    tally, portraits = lab.pooled, []
    for card in (card for card in kit.cards.values() if card.item.copies):
        effect = tally.mean(("drawn", card.id)).less(tally.mean("drawn").value)
        played, sold = tally.rate(("played", card.id)), tally.rate(("sold", card.id))
        stored = tally.rate(("in store", card.id))
        figures = {
            "Effect, in points": Cell(effect, "points"),
            "Played": Cell(played),
            "Sold": Cell(sold),
            "In the Store": Cell(stored),
        }
        portraits.append((effect.value, Portrait(card.name, Piece("tactical", card.id), figures)))
        swing = f"drawing it changes a player's chances by {stated(effect, 'points')}"
        use = f"it is played in {stated(played)} of the games where it is held"
        section.claims += [
            Claim(effect.p_above(SWING), f"{card.name} is overpowered: {swing}."),
            Claim(effect.p_below(-SWING), f"{card.name} is a dead draw: {swing}."),
            Claim(played.p_below(SELDOM), f"{card.name} is nearly useless: {use}."),
            Claim(
                stored.p_above(CLOG), f"{card.name} clogs the Store in {stated(stored)} of rounds."
            ),
        ]
    portraits.sort(key=lambda pair: -pair[0])
    section.exhibits.append(
        Gallery("From the highest measured effect down", [p for _, p in portraits])
    )
    return section


def _settled(lab: Lab, wins: Estimate, low: float, high: float) -> bool:
    """Plainly in or out of bounds or, for a frugal lab, within them after a fair look."""
    fair_look = lab.frugal and wins.games >= FAIR_LOOK
    return wins.is_clear_of(low, high) or (fair_look and low < wins.value < high)


def styles(lab: Lab) -> Section:
    players = lab.players
    # A table too small for every style plays several line-ups, so that each has its turn.
    starts = range(1 if players == len(STYLES) else len(STYLES))
    trials = [
        Trial(
            (lab.arm(list(islice(cycle(STYLES), start, start + players))),),
            -(-lab.games // len(starts)),
            rotate=True,
        )
        for start in starts
    ]
    even = 1 / players

    def settled(index: int, tally: Tally) -> bool:
        rates = (tally.rate(("bot", style)) for style in trials[index].arms[0].bots)
        return all(_settled(lab, rate, even - STYLE_EDGE, even + STYLE_EDGE) for rate in rates)

    tally, *others = lab.run_until("styles", trials, settled)
    for other in others:
        tally.merge(other)
    wins = {style: tally.rate(("bot", style)) for style in STYLES}
    rows: list[list[str | Cell]] = [
        [style, *(Cell(tally.mean((style, deed)), "number") for deed in DEEDS)] for style in STYLES
    ]
    return Section(
        "Styles",
        f"Heuristic bots with different plans, {players} at a table, with seats rotated.",
        [
            Bars("Wins", wins, even),
            DataTable("What each does in a game", ["Style", *DEEDS.values()], rows),
        ],
        claims=[
            Claim(
                rate.p_value(even),
                f"The {style} style wins {stated(rate)}, where an even share is {figure(even)}.",
                warning=abs(rate.value - even) > STYLE_EDGE,
            )
            for style, rate in wins.items()
        ],
        otherwise="No style differs from an even share by more than the noise.",
    )


def lineup(bot: str, players: int) -> tuple[str, ...]:
    return bot, *["heuristic"] * (players - 1)


def odd_pilots(lab: Lab) -> Section:
    """Two things that people try, and that no `heuristic` pilot would."""
    even, bots = 1 / lab.players, list(ODD_PILOTS)
    bounds = {"grounded": even * IDLE_SHARE, "spoiler": even + STYLE_EDGE}
    arms = [lab.arm(lineup(bot, lab.players)) for bot in bots]
    trials = [Trial((arm,), lab.games, rotate=True, observed=False) for arm in arms]

    def settled(index: int, tally: Tally) -> bool:
        return _settled(lab, tally.rate(("bot", bots[index])), -inf, bounds[bots[index]])

    tallies = dict(zip(bots, lab.run_until("odd pilots", trials, settled), strict=True))
    wins = {bot: tally.rate(("bot", bot)) for bot, tally in tallies.items()}
    grounded, spoiler = (
        f"With {lab.players} players, {label} wins {stated(wins[bot])}"
        for bot, label in ODD_PILOTS.items()
    )
    spoiled = stated(tallies["spoiler"].per_game(("ending", "legend-pilot-lost"), rate=True))
    worries = {
        "grounded": "The Rookie Missions hardly matter: a pilot does well without them.",
        "spoiler": "Rushing for the Legend pays, whatever the scores.",
    }
    return Section(
        "Odd pilots",
        "One of each against heuristic bots in every other seat, with seats rotated.",
        [Bars("Wins", wins, even)],
        [f"{grounded}.", f"{spoiler}, and a loser ends {spoiled} of those games."],
        [Claim(wins[bot].p_above(bounds[bot]), worries[bot]) for bot in bots],
    )


def tiers(kit: Kit, lab: Lab) -> Section:
    section = Section("Progress", "The round in which each tier turns face up, and the best score.")
    full, best = lab.by_players[lab.players], lab.pooled.histograms["best score"]
    rounds = {TIER_NAMES[tier]: full.histograms["unlocked", tier] for tier in TIERS[1:]}
    for name, histogram in rounds.items():
        title = f"{name} unlocks, with {counted(lab.players, 'player')}"
        section.exhibits.append(Spread(title, histogram))
    section.exhibits.append(Spread("Best reputation, at every table", best))
    if medians := [f"{name} in round {h.quantile(0.5)}" for name, h in rounds.items() if h]:
        section.facts.append(f"The median game of {lab.players} unlocks {listed(medians)}.")
    last = kit.rules.reputation_track
    enough = best.within(last)
    text = (
        f"The reputation track, which ends at {last}, is long enough in {stated(enough)} of games."
    )
    section.claims.append(Claim(enough.p_below(1 - OFF_THE_TRACK), text))
    section.otherwise = text
    return section


def missions(kit: Kit) -> Section:
    section = Section(
        "Missions",
        "Exact figures with no card attached: the chance that one attempt succeeds, then the "
        "reputation to expect for each turn that a lone plane spends flying and trying.",
    )
    summary = []
    for tier in TIERS:
        paths, zones = dict.fromkeys(kit.paths[tier]), dict.fromkeys(kit.zones[tier])
        rows, odds, returns = [], [], []
        for path in paths:
            row = [path.name]
            for terms in (kit.terms(path, zone, ()) for zone in zones):
                odds.append(terms.odds)
                # A turn for each space, less the first attempt's, then 1 / odds attempts.
                returns.append(terms.reputation * terms.odds / ((path.spaces - 1) * terms.odds + 1))
                row.append(f"{odds[-1]:.0%} · {returns[-1]:.2f}")
            rows.append(row)
        head = ["Flight Path", *(f"{zone.name} (costs {zone.supplies})" for zone in zones)]
        section.exhibits.append(DataTable(TIER_NAMES[tier], head, rows))
        summary.append(
            f"{fmean(odds):.0%} for {TIER_NAMES[tier]} ({fmean(returns):.2f} reputation a turn)"
        )
    section.facts.append(f"On an average Mission an attempt succeeds {listed(summary)}.")
    return section
