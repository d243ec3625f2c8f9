"""The sections that every game's report has."""

from pnp.content.english import plural
from pnp.playtest.findings import Bars, Cell, Claim, DataTable, Section, Spread
from pnp.playtest.formatting import counted, figure, listed, stated
from pnp.playtest.lab import Lab
from pnp.playtest.trials import Trial

NOTICEABLE = 0.05  # an edge of five points is one that players would feel
SEARCH_GAMES = 400


def seats(lab: Lab) -> Section:
    section = Section(
        "Seats",
        "Each seat's share of the finished games; a shared win is split. Seat 1 moves first.",
        otherwise="No seat differs from an even share by more than the noise.",
    )
    for bots, (players, tally) in zip(lab.tables, lab.by_players.items(), strict=True):
        even, mixed = 1 / players, len(set(bots)) > 1
        wins = {
            f"Seat {seat + 1}{f' ({bot})' * mixed}": tally.rate(("seat", seat))
            for seat, bot in enumerate(bots)
        }
        section.exhibits.append(Bars(f"Wins with {counted(players, 'player')}", wins, even))
        section.claims += [
            Claim(
                rate.p_value(even),
                f"{seat} of {players} wins {stated(rate)}, where an even share is {figure(even)}.",
                warning=abs(rate.value - even) > NOTICEABLE,
            )
            for seat, rate in wins.items()
        ]
    return section


def length(lab: Lab) -> Section:
    section = Section("Length and endings", "A round is one turn for every player.")
    names = [name for name, _ in lab.pooled.histograms["ending"].most_common()]
    rows: list[list[str | Cell]] = []
    medians = []
    for players, tally in lab.by_players.items():
        rounds = tally.histograms["rounds"]
        median, endings = rounds.quantile(0.5), tally.histograms["ending"]
        medians.append(f"{counted(median, 'round')} with {players}")
        section.exhibits.append(Spread(f"Rounds with {counted(players, 'player')}", rounds))
        rows.append(
            [
                *map(str, (players, median, max(rounds))),
                Cell(rounds.within(2 * median)),
                *(Cell(rounds.share(endings[name])) for name in names),
                Cell(tally.rate("unfinished")),
            ]
        )
    head = ["Players", "Median rounds", "Longest", "Within twice the median"]
    head += [*(f"Ending: {name.replace('-', ' ')}" for name in names), "Unfinished"]
    section.exhibits.append(DataTable("How games end", head, rows))
    section.facts.append(
        f"The median game takes {listed(medians)} {plural(lab.players, 'player')}."
    )
    unfinished = lab.pooled.rate("unfinished")
    if unfinished.value:
        limit = f"the limit of {counted(lab.engine.turn_limit, 'turn')}"
        section.claims.append(
            Claim(0, f"{stated(unfinished)} of games reached {limit} unfinished.")
        )
    else:
        section.facts.append(f"All {lab.pooled.games:,} games came to an end.")
    return section


def tension(lab: Lab) -> Section:
    full = lab.by_players[lab.players]
    changes, margin = full.histograms["lead_changes"], full.histograms["winning_margin"]
    rows: list[list[str | Cell]] = [
        [
            str(players),
            Cell(tally.mean("lead_changes"), "number"),
            Cell(tally.mean("winning_margin"), "number"),
            Cell(tally.rate("halfway_leader_wins")),
        ]
        for players, tally in lab.by_players.items()
    ]
    head = ["Players", "Lead changes", "Winning margin", "The halfway leader wins"]
    return Section(
        "Lead changes and margin",
        "The lead changes when another player is alone in front. "
        "The margin is the best score less the second best.",
        [
            Spread(f"Lead changes with {lab.players} players", changes),
            Spread(f"Winning margin with {lab.players} players", margin),
            DataTable("Averages", head, rows),
        ],
        [
            f"With {lab.players} players the lead changes hands {changes.mean():.1f} times a game, "
            f"the median margin is {margin.quantile(0.5)}, and whoever leads halfway wins "
            f"{stated(full.rate('halfway leader'))}."
        ],
    )


def ladder(lab: Lab) -> Section:
    """A game of pure luck would give the better bot no more than an even share."""
    # Skill against random play is a large effect, which few games will show. The edge of search
    # is a small one, and shows soonest at the smallest table that has a rival.
    rungs = [("heuristic", "random", lab.players, max(lab.games // 4, min(lab.games, 100)))]
    if lab.ladder:
        smallest = min(len(table) for table in lab.tables if len(table) > 1)
        rungs.append(("search", "heuristic", smallest, min(lab.games, SEARCH_GAMES)))
    trials = [
        Trial((lab.arm([better, *[worse] * (players - 1)]),), games, rotate=True, observed=False)
        for better, worse, players, games in rungs
    ]
    section = Section(
        "Skill against luck",
        "One bot against the next weaker one in every other seat, with seats rotated. "
        + ("" if lab.ladder else "Add --ladder for the slow games of the search bot."),
        otherwise="No bot beat a weaker one by more than the noise: luck may decide this game.",
    )
    for (better, worse, players, _), (tally,) in zip(rungs, lab.run("ladder", trials), strict=True):
        rung, even = f"{better} against {players - 1} {worse}", 1 / players
        rate = tally.rate(("bot", better))
        section.exhibits.append(Bars(f"Wins of {rung}", {better: rate}, even))
        text = f"Skill pays: {rung} wins {stated(rate)}, where luck would give {figure(even)}."
        section.claims.append(Claim(rate.p_above(even), text, warning=False))
    return section
