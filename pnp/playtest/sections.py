"""The sections that every game's report has."""

from pnp.content.english import plural
from pnp.playtest.findings import Bars, Cell, Claim, DataTable, Section, Spread
from pnp.playtest.formatting import counted, listed, stated
from pnp.playtest.lab import Lab
from pnp.playtest.verdicts import above, jointly

RARELY = 0.01


def results(lab: Lab) -> Section:
    """For players who win or lose together, or for one alone."""
    section = Section("Results", "An unfinished game counts as lost.")
    wins = {counted(count, "player"): each.rate("wins") for count, each in lab.by_players.items()}
    section.exhibits.append(Bars("Games won", wins))
    section.exhibits += [
        Spread(f"Score with {counted(players, 'player')}", tally.histograms["score"])
        for players, tally in lab.by_players.items()
    ]
    said = (f"{stated(rate)} with {table}" for table, rate in wins.items())
    section.facts.append(f"The bots win {listed(said)}.")
    return section


def length(lab: Lab) -> Section:
    method = "A round is one turn for every player, unless the rules count their own."
    section = Section("Length and endings", method)
    names = [name for name, _ in lab.pooled.histograms["ending"].most_common()]
    names = names if len(names) > 1 else []
    rows: list[list[str | Cell]] = []
    medians = []
    for players, tally in lab.by_players.items():
        rounds = tally.histograms["rounds"]
        median, endings = rounds.quantile(0.5), tally.histograms["ending"]
        medians.append(f"{counted(median, 'round')} with {players}")
        if len(rounds) > 1:
            section.exhibits.append(Spread(f"Rounds with {counted(players, 'player')}", rounds))
        rows.append(
            [
                *map(str, (players, median, max(rounds))),
                Cell(rounds.within(2 * median)),
                *(Cell(rounds.share(endings[name])) for name in names),
                Cell(jointly(tally.rate("unfinished"))),
            ]
        )
    head = ["Players", "Median rounds", "Longest", "Within twice the median"]
    head += [*(f"Ending: {name.replace('-', ' ')}" for name in names), "Unfinished"]
    section.exhibits.append(DataTable("How games end", head, rows))
    section.facts.append(
        f"The median game takes {listed(medians)} {plural(lab.players, 'player')}."
    )
    unfinished = jointly(lab.pooled.rate("unfinished"))
    limit = f"the limit of {counted(lab.engine.turn_limit, 'turn')}"
    if unfinished.value:
        evidence = f"{stated(unfinished)} of them reached {limit}."
        section.claims.append(Claim("found", "some games do not end", evidence))
    else:
        subject = f"more than {RARELY:.0%} of games never end"
        evidence = f"All {lab.pooled.games:,} came to an end."
        section.claims.append(Claim(above(unfinished, RARELY), subject, evidence))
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
    halfway = full.rate("halfway_leader_wins")
    early = (
        f"whoever leads halfway wins {stated(halfway)}" if halfway.games else "nobody leads halfway"
    )
    head = ["Players", "Lead changes", "Winning margin", "The halfway leader wins"]
    return Section(
        "Lead changes and margin",
        "The lead changes when another player is alone in front. "
        "The margin is the best score less the second best. Hidden points count.",
        [
            Spread(f"Lead changes with {lab.players} players", changes),
            Spread(f"Winning margin with {lab.players} players", margin),
            DataTable("Averages", head, rows),
        ],
        [
            f"With {lab.players} players the lead changes hands {changes.mean():.1f} times a game, "
            f"the median margin is {margin.quantile(0.5)}, and {early}."
        ],
    )
