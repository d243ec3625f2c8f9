"""How strong a report's bots are, since its findings are worth no more than that."""

from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from pnp.playtest.estimates import Estimate, difference
from pnp.playtest.findings import Bars, Cell, Claim, DataTable, Exhibit, Section
from pnp.playtest.formatting import counted, figure, stated
from pnp.playtest.lab import USUAL_GAMES, Lab
from pnp.playtest.measures import has_rivals
from pnp.playtest.observing import play_unobserved
from pnp.playtest.tally import Tally
from pnp.playtest.trials import Trial, match
from pnp.playtest.verdicts import FEWEST, NOTICEABLE, Verdict, above, any_of, jointly, too_few

FAR = 0.10  # a share of the wins that only a much better player gains
LADDER_GAMES = 400
_FIRST_LOOK = 36  # games: a wide gap shows at once
_WHO = {
    "novice": "The novice is the learner as it was early in its training.",
    "search": "Search thinks ahead before each choice.",
}
_DEVIATIONS = 2  # the standard deviation of a score counts as much as half the wins


class Rung(NamedTuple):
    """The question whether one bot beats another by more than `margin`."""

    better: str
    worse: str
    players: int
    margin: float
    subject: str
    worry: Verdict
    advice: str  # given with the verdict that is a worry


class Result(NamedTuple):
    verdict: Verdict
    evidence: str
    exhibit: Exhibit
    ahead: bool  # whether the better bot did at least as well


def strength(lab: Lab) -> tuple[Section, list[str]]:
    """The section, and the bots that did at least as well as those at the tables, best first."""
    rivals = has_rivals(lab.engine, lab.players)
    method = "One bot against another in every other seat, with seats rotated."
    if not rivals:
        method = "One bot in every seat, beside another in every seat."
    section = Section("How strong the bots are", f"{method} {lab.engine.about_bots}")
    stronger: list[str] = []
    if lab.undertrained:
        subject = "this game is too slow for the bots to learn in the time that they had"
        advice = f"No verdict is given on seats or cards. Give {_longer(lab)}, or write a hint."
        section.claims.append(Claim("found", subject, advice))
    for rung in _rungs(lab):
        if rung.worse == "novice" and section.claims[-1].verdict != "undecided":
            continue  # search has just given better evidence of what is left to learn
        bots = rung.better, *[rung.worse if rivals else rung.better] * (rung.players - 1)
        if rung.better != "search":
            games = lab.allowance(bots, 0.08, 2 * USUAL_GAMES)
        elif not (games := search_games(lab, bots, 0.15)):
            advice = (
                "Search, which would test that, is too slow here. Give --ladder to wait for it."
            )
            section.claims.append(Claim("undecided", rung.subject, advice))
            continue
        verdict, evidence, exhibit, ahead = (_match if rivals else _teams)(lab, rung, games)
        evidence += f" {rung.advice}" * (verdict == rung.worry)
        section.claims.append(Claim(verdict, rung.subject, evidence, rung.worry))
        section.exhibits.append(exhibit)
        said = (_WHO.get(bot, "") for bot in (rung.better, rung.worse))
        section.method += "".join(f" {each}" for each in said if each not in section.method)
        if ahead and lab.bots == [rung.worse]:
            stronger.insert(0, rung.better)
    if lab.bots == ["random"]:
        section.facts.append("Every other figure here is from random play, with no skill at all.")
    return section, stronger


def search_games(lab: Lab, bots: Sequence[str], share: float) -> int:
    """How many games a table with the slow search bot may play: none, if too few to decide."""
    if lab.ladder:
        return min(lab.games or LADDER_GAMES, LADDER_GAMES)
    if (lab.games or USUAL_GAMES) < USUAL_GAMES:  # a quick look should stay quick
        return 0
    games = min(lab.affordable(bots, share), LADDER_GAMES)
    return games if games >= FEWEST else 0


def _longer(lab: Lab) -> str:
    return f"--training {4 * lab.engine.training.length:g}"


def _rungs(lab: Lab) -> Iterator[Rung]:
    # The gap between good bots is small, and shows soonest at the smallest table with a rival.
    smallest = min((len(table) for table in lab.tables if len(table) > 1), default=1)
    for bot in (bot for bot in lab.bots if bot not in ("random", "search")):
        advice = "Either chance decides this game, or the bots have not found the skill in it."
        subject = "skill beats random play"
        yield Rung(bot, "random", lab.players, NOTICEABLE, subject, "ruled out", advice)
    if lab.bots not in (["heuristic"], ["learner"]) and not lab.ladder:
        return
    (bot,) = lab.bots if lab.bots == ["learner"] else ["heuristic"]
    taught = bot in lab.engine.self_taught
    if lab.engine.self_taught and not taught:
        subject = "the self-taught bot beats the hint"
        advice = "Improve the hint, or delete it, or give --bots learner."
        yield Rung("learner", bot, smallest, NOTICEABLE, subject, "found", advice)
    subject = "the bots are far from the best play that this game allows"
    advice = "The other findings may not hold for expert players."
    yield Rung("search", bot, smallest, FAR, subject, "found", advice)
    if taught:
        subject = "the bots gained much late in their training"
        advice = f"Give {_longer(lab)} to see whether the findings last."
        yield Rung("learner", "novice", smallest, FAR, subject, "found", advice)


def _match(lab: Lab, rung: Rung, games: int) -> Result:
    even, others = 1 / rung.players, rung.players - 1

    def judged(tally: Tally) -> tuple[Verdict, Estimate]:
        wins = jointly(tally.rate(("bot", rung.better)))
        return above(wins, even + rung.margin, even), wins

    trial = match(lab.arm([rung.better, *[rung.worse] * others]), games)
    (tally,) = lab.study(
        "strength", [trial], lambda _, each: judged(each[0])[0] == "undecided", _FIRST_LOOK
    )
    verdict, wins = judged(tally)
    title = f"{rung.better} bot against {counted(others, f'{rung.worse} bot')}"
    evidence = f"One {title} wins {stated(wins)}, where an even share is {figure(even)}."
    evidence += too_few(tally.games)
    bars = Bars(
        f"Wins of one {title}, in {counted(tally.games, 'game')}", {rung.better: wins}, even
    )
    return Result(verdict, evidence, bars, wins.value >= even)


def _teams(lab: Lab, rung: Rung, games: int) -> Result:
    """For players who win or lose together: the better bot wins more often, or scores more."""

    def gains(tallies: Sequence[Tally]) -> tuple[Verdict, Estimate, Estimate]:
        ours, theirs = tallies
        wins = jointly(difference(ours.rate("wins"), theirs.rate("wins")), 2)
        score = jointly(difference(ours.mean("score"), theirs.mean("score")), 2)
        margin = _DEVIATIONS * rung.margin * theirs.mean("score").error * sqrt(theirs.games)
        return any_of([above(wins, rung.margin, 0), above(score, margin, 0)]), wins, score

    bots = rung.better, rung.worse
    trials = [Trial((lab.arm([bot] * rung.players),), games, play=play_unobserved) for bot in bots]
    tallies = lab.study(
        "strength", trials, lambda _, each: gains(each)[0] == "undecided", _FIRST_LOOK
    )
    verdict, wins, score = gains(tallies)
    rows: list[list[str | Cell]] = [
        [bot, Cell(tally.rate("wins")), Cell(tally.mean("score"), "number")]
        for bot, tally in zip(bots, tallies, strict=True)
    ]
    rows.append(["The gain", Cell(wins, "points"), Cell(score, "change")])
    table = DataTable(f"With {counted(rung.players, 'player')}", ["Bot", "Won", "Score"], rows)
    evidence = (
        f"With {rung.better} in place of {rung.worse}, wins change by {stated(wins, 'points')} "
        f"and the score by {stated(score, 'change')}."
    )
    return Result(verdict, evidence, table, wins.value >= 0)
