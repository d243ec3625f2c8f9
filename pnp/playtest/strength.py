"""How strong a report's bots are, since its findings are worth no more than that."""

from math import hypot
from typing import NamedTuple

from pnp.playtest.estimates import Estimate, normal
from pnp.playtest.findings import Bars, Cell, Claim, DataTable, Section
from pnp.playtest.formatting import counted, figure, stated
from pnp.playtest.lab import Lab
from pnp.playtest.measures import has_rivals
from pnp.playtest.tally import Tally
from pnp.playtest.trials import Trial

TITLE = "How strong the bots are"
SEARCH_GAMES = 400
ROUGHLY = 0.05  # either way: close enough, for a figure that is plainly above an even share


class Rung(NamedTuple):
    better: str
    worse: str
    players: int
    games: int


def strength(lab: Lab) -> Section:
    """A game of pure luck would give the better bot no more than an even share."""
    playing = list(dict.fromkeys(bot for table in lab.tables for bot in table))
    # Skill against random play is a large effect, which few games will show. The edge of search
    # is a small one, and shows soonest at the smallest table that has a rival.
    tried = [bot for bot in playing if bot not in ("random", "search")] or ["heuristic"]
    games = max(lab.games // 2, min(lab.games, 100))
    rungs = [Rung(bot, "random", lab.players, games) for bot in tried]
    if lab.ladder:
        smallest = min((len(table) for table in lab.tables if len(table) > 1), default=1)
        rungs.append(Rung("search", "heuristic", smallest, min(lab.games, SEARCH_GAMES)))
    section = _matches(lab, rungs) if has_rivals(lab.engine, lab.players) else _teams(lab, rungs)
    section.method += " " + lab.engine.about_bots
    if not lab.ladder:
        section.method += " Add --ladder to see how much more the slow search bot can find."
    if playing == ["random"]:
        section.facts.append("Every other figure here is from random play, with no skill at all.")
    return section


def _matches(lab: Lab, rungs: list[Rung]) -> Section:
    trials = [
        Trial((lab.arm([better, *[worse] * (players - 1)]),), games, rotate=True, observed=False)
        for better, worse, players, games in rungs
    ]

    def settled(index: int, tally: Tally) -> bool:
        wins = tally.rate(("bot", rungs[index].better))
        return wins.is_clear_of(1 / rungs[index].players) and wins.high - wins.low < 2 * ROUGHLY

    section = Section(TITLE, "One bot against a weaker one in every other seat, seats rotated.")
    for rung, tally in zip(rungs, lab.run_until("strength", trials, settled), strict=True):
        match, even = f"{rung.better} against {rung.players - 1} {rung.worse}", 1 / rung.players
        wins = tally.rate(("bot", rung.better))
        section.exhibits.append(Bars(f"Wins of {match}", {rung.better: wins}, even))
        said = f"{match} wins {stated(wins)}, where luck would give {figure(even)}."
        _conclude(section, wins.p_above(even), said)
    return section


def _teams(lab: Lab, rungs: list[Rung]) -> Section:
    section = Section(TITLE, "One bot in every seat, beside a weaker one in every seat.")
    for better, worse, players, games in rungs:
        ours, theirs = (_team(lab, (bot,) * players, games) for bot in (better, worse))
        rows: list[list[str | Cell]] = [
            [bot, Cell(tally.rate("wins")), Cell(tally.mean("score"), "number")]
            for bot, tally in ((better, ours), (worse, theirs))
        ]
        title = f"With {counted(players, 'player')}"
        section.exhibits.append(DataTable(title, ["Bot", "Games won", "Score"], rows))
        wins, scores = ([each.mean(key) for each in (ours, theirs)] for key in ("wins", "score"))
        said = (
            f"{better} wins {stated(ours.rate('wins'))} and scores {scores[0].value:.1f}, where "
            f"{worse} wins {stated(theirs.rate('wins'))} and scores {scores[1].value:.1f}."
        )
        _conclude(section, min(1, 2 * min(_p_better(*wins), _p_better(*scores))), said)
    return section


def _team(lab: Lab, bots: tuple[str, ...], games: int) -> Tally:
    if bots in lab.tables:
        return lab.by_players[len(bots)]
    return lab.run("strength", [Trial((lab.arm(bots),), games, observed=False)])[0][0]


def _p_better(ours: Estimate, theirs: Estimate) -> float:
    return normal(ours.value - theirs.value, hypot(ours.error, theirs.error), ours.games).p_above(0)


def _conclude(section: Section, p_value: float, said: str) -> None:
    doubt = "Either chance decides this game, or the bots have not found the skill in it"
    otherwise = f"{doubt}: {said}" if not section.claims else f"No gain is proved: {said}"
    section.claims.append(Claim(p_value, f"Skill pays: {said}", False, otherwise))
