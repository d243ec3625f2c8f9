"""The sections of the playtest report that are Chocks Away's own."""

from collections.abc import Sequence
from itertools import cycle, islice
from statistics import fmean

from pnp.games.chocks_away.rules.cards import TIER_NAMES, Card
from pnp.games.chocks_away.rules.kit import Kit
from pnp.games.chocks_away.rules.schema import TIERS
from pnp.playtest.cards import Effect, Worth, add_cards
from pnp.playtest.estimates import Estimate, normal
from pnp.playtest.findings import (
    Bars,
    Cell,
    Claim,
    DataTable,
    Section,
    Spread,
    summarised,
)
from pnp.playtest.formatting import counted, figure, listed, stated
from pnp.playtest.lab import USUAL_GAMES, Lab
from pnp.playtest.tally import Tally
from pnp.playtest.trials import Trial, match
from pnp.playtest.verdicts import above, away_from, below, jointly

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
SELDOM = 0.10
STYLE_EDGE = 0.10
IDLE_SHARE = 0.6  # of an even share of the wins, for a grounded pilot
CLOG = 0.25  # of the rounds
OFF_THE_TRACK = 0.001


def cards(kit: Kit, lab: Lab) -> Section:
    section = Section(
        "Tactical cards",
        "Played and sold count the games in which somebody held the card, and In the Store the "
        "rounds that begin with it there. Its worth is the change in a player's chance of "
        "winning, in points, on drawing it blind rather than an average card. The shuffle decides "
        "who draws what, and purchases from the Store are left out, so no card is credited merely "
        "because leaders can afford it.",
    )
    deck = [card for card in kit.cards.values() if card.item.copies]

    def with_usual(tallies: Sequence[Tally]) -> Tally:
        return Tally.of([lab.pooled, *tallies])

    def undecided(_: int, tallies: Sequence[Tally]) -> bool:
        tally = with_usual(tallies)
        return any(_worth(card, deck, tally).standing == "undecided" for card in deck)

    games, played = lab.allowance(lab.tables[-1], 0.5), lab.by_players[lab.players].games
    trial = Trial((lab.arm(lab.tables[-1]),), 0 if lab.games else games, first=played)
    tally = with_usual(lab.study("cards", [trial], undecided, USUAL_GAMES))
    game = lab.engine.game
    add_cards(section, game, game.components["tactical"], [_worth(c, deck, tally) for c in deck])
    clogs = []
    for card in deck:
        stored = jointly(tally.rate(("in store", card.id)), len(deck))
        evidence = f"It lies there in {stated(stored)} of rounds."
        clogs.append(Claim(above(stored, CLOG), f"{card.name} clogs the Store", evidence))
    section.claims += summarised(clogs, f"a card lies in the Store in over {CLOG:.0%} of rounds")
    return section


def _worth(card: Card, deck: Sequence[Card], tally: Tally) -> Worth:
    drawn = tally.mean(("drawn", card.id))
    effect = normal(drawn.value - tally.mean("drawn").value, drawn.error, drawn.games)
    effect, played, stored = (
        jointly(each, len(deck))
        for each in (effect, tally.rate(("played", card.id)), tally.rate(("in store", card.id)))
    )
    figures = {
        "Worth, in points": Cell(effect, "points"),
        "Played": Cell(played),
        "Sold": Cell(tally.rate(("sold", card.id))),
        "In the Store": Cell(stored),
    }
    sentence = "Drawing it changes a player's chances by {}."
    dead = f"It is played in only {stated(played)} of the games where it is held."
    useless = below(played, SELDOM) == "found"
    peers = [each.item for each in deck]
    return Worth(
        card.item,
        card.name,
        peers,
        [Effect(effect, sentence)] * bool(drawn.games),
        figures,
        dead * useless,
    )


def styles(lab: Lab) -> Section:
    players = lab.players
    # A table too small for every style plays several line-ups, so that each has its turn.
    starts = range(1 if players == len(STYLES) else len(STYLES))
    lineups = [list(islice(cycle(STYLES), start, start + players)) for start in starts]
    games = -(-lab.allowance(lineups[0], 0.35) // len(lineups))
    trials = [Trial((lab.arm(bots),), games, rotate=True) for bots in lineups]
    even = 1 / players

    def wins_of(tally: Tally) -> dict[str, Estimate]:
        return {style: jointly(tally.rate(("bot", style)), len(STYLES)) for style in STYLES}

    def claims(tally: Tally) -> list[Claim]:
        return [
            Claim(
                away_from(rate, even, STYLE_EDGE),
                f"the {style} style is {'strong' if rate.value > even else 'weak'}",
                f"It wins {stated(rate)}, where an even share is {figure(even)}.",
            )
            for style, rate in wins_of(tally).items()
        ]

    def undecided(_: int, tallies: Sequence[Tally]) -> bool:
        return any(claim.verdict == "undecided" for claim in claims(Tally.of(tallies)))

    tally = Tally.of(lab.study("styles", trials, undecided))
    rows: list[list[str | Cell]] = [
        [style, *(Cell(tally.mean((style, deed)), "number") for deed in DEEDS)] for style in STYLES
    ]
    return Section(
        "Styles",
        f"Heuristic bots with different plans, {players} at a table, with seats rotated.",
        [
            Bars("Wins", wins_of(tally), even),
            DataTable("What each does in a game", ["Style", *DEEDS.values()], rows),
        ],
        claims=summarised(
            claims(tally), f"a style is over {100 * STYLE_EDGE:.0f} points from an even share"
        ),
    )


def lineup(bot: str, players: int) -> tuple[str, ...]:
    return bot, *["heuristic"] * (players - 1)


def odd_pilots(lab: Lab) -> Section:
    """Two things that people try, and that no `heuristic` pilot would."""
    even, bots = 1 / lab.players, list(ODD_PILOTS)
    worries = {
        "grounded": (even * IDLE_SHARE, "a pilot can do well without the Rookie Missions"),
        "spoiler": (even + STYLE_EDGE, "rushing for the Legend pays, whatever the scores"),
    }
    lineups = [lineup(bot, lab.players) for bot in bots]
    trials = [match(lab.arm(each), lab.allowance(each, 0.15)) for each in lineups]

    def wins(bot: str, tally: Tally) -> Estimate:
        return jointly(tally.rate(("bot", bot)))

    def claim(bot: str, tally: Tally) -> Claim:
        (limit, subject), rate = worries[bot], wins(bot, tally)
        evidence = f"With {lab.players} players, {ODD_PILOTS[bot]} wins {stated(rate)}."
        return Claim(above(rate, limit), subject, evidence)

    def undecided(index: int, tallies: Sequence[Tally]) -> bool:
        return claim(bots[index], tallies[index]).verdict == "undecided"

    tallies = dict(zip(bots, lab.study("odd pilots", trials, undecided), strict=True))
    spoiled = stated(tallies["spoiler"].per_game(("ending", "legend-pilot-lost"), rate=True))
    return Section(
        "Odd pilots",
        "One of each against heuristic bots in every other seat, with seats rotated.",
        [Bars("Wins", {bot: wins(bot, tally) for bot, tally in tallies.items()}, even)],
        [f"With a spoiler at the table, a loser ends {spoiled} of games."],
        [claim(bot, tally) for bot, tally in tallies.items()],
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
    enough = jointly(best.within(last))
    subject = f"over {OFF_THE_TRACK:.1%} of games run off the reputation track"
    evidence = f"It ends at {last}, and is long enough in {stated(enough)}."
    section.claims.append(Claim(below(enough, 1 - OFF_THE_TRACK), subject, evidence))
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
