"""Whether any seat has an edge, and whether it still has when the players are better."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pnp.playtest.estimates import Estimate, difference
from pnp.playtest.findings import Bars, Claim, Section
from pnp.playtest.formatting import counted, figure, stated
from pnp.playtest.lab import Lab, seat_edge
from pnp.playtest.observing import play_unobserved
from pnp.playtest.strength import search_games
from pnp.playtest.tally import Tally
from pnp.playtest.trials import Trial
from pnp.playtest.verdicts import NOTICEABLE, Verdict, any_of, away_from, jointly, too_few

_IN_JSON = {"found": "uneven", "ruled out": "even", "undecided": "undecided"}


class Table(NamedTuple):
    """Each seat's wins between some bots."""

    bots: tuple[str, ...]
    tally: Tally
    rates: list[Estimate]

    @property
    def players(self) -> int:
        return len(self.bots)

    @property
    def mixed(self) -> bool:
        return len(set(self.bots)) > 1

    @property
    def favoured(self) -> int:
        return max(range(self.players), key=lambda seat: self.rates[seat].value)

    def name(self, seat: int) -> str:
        return f"seat {seat + 1}{f' ({self.bots[seat]})' * self.mixed}"

    def extremes(self) -> str:
        worst = min(range(self.players), key=lambda seat: self.rates[seat].value)
        said = f"{self.name(self.favoured)} wins {stated(self.rates[self.favoured])}"
        if self.players > 2:
            said += f" and {self.name(worst)} wins {stated(self.rates[worst])}"
        return said

    def bars(self) -> Bars:
        who = counted(self.players, "player" if self.mixed else f"{self.bots[0]} bot")
        rates = {self.name(seat).capitalize(): rate for seat, rate in enumerate(self.rates)}
        title = f"Wins with {who}, in {counted(self.tally.games, 'game')}"
        return Bars(title, rates, 1 / self.players)


def seats(lab: Lab, again: Mapping[int, Table]) -> Section:
    """`again` has the tables that stronger bots have played too, by their number of players."""
    section = Section(
        "Seats",
        "Each seat's share of the finished games; a shared win is split. Seat 1 moves first. "
        f"A seat more than {100 * NOTICEABLE:.0f} points from an even share makes a game uneven.",
        data={"seats": []},
    )
    usual = [
        Table(bots, tally, lab.seat_rates(tally, players))
        for bots, (players, tally) in zip(lab.tables, lab.by_players.items(), strict=True)
        if players > 1
    ]
    moves = []
    for table in usual:
        section.exhibits.append(table.bars())
        verdict, basis = seat_edge(table.rates), table
        evidence = f"{table.extremes().capitalize()}, where even is {figure(1 / table.players)}."
        if better := again.get(table.players):
            section.exhibits.append(better.bars())
            moves.append(moved := _moved(table, better))
            evidence = " ".join(
                f"Between {each.bots[0]} bots, {each.extremes()}." for each in (better, table)
            )
            if moved == "found" or seat_edge(better.rates) != "undecided":
                verdict, basis = seat_edge(better.rates), better
        evidence += too_few(basis.tally.games)
        if lab.undertrained or table.mixed:
            verdict = "undecided"
            evidence += " Different bots sit in the seats." * table.mixed
        subject = f"the seats are uneven with {table.players} players"
        if verdict == "found":
            subject += f", in favour of seat {basis.favoured + 1}"
        section.claims.append(Claim(verdict, subject, evidence))
        favoured = basis.favoured if verdict == "found" else None
        entry = {"players": table.players, "verdict": _IN_JSON[verdict], "favoured": favoured}
        section.data["seats"].append(entry)
    moves += ["undecided"] * (len(usual) - len(again))
    section.claims.append(Claim(any_of(moves), "better play shifts the seats' wins", _tried(again)))
    return section


def with_stronger_bots(lab: Lab, stronger: Sequence[str]) -> dict[int, Table]:
    """Each table again, with the first of these bots that the budget allows."""
    counts = [len(table) for table in lab.tables if len(table) > 1]
    tables, share = {}, 0.5 / len(counts)
    for players in counts:
        for bot in stronger:
            bots = (bot,) * players
            games = (
                search_games(lab, bots, share) if bot == "search" else lab.allowance(bots, share)
            )
            if games:
                tables[players] = _played(lab, bots, games)
                break
    return tables


def _played(lab: Lab, bots: tuple[str, ...], games: int) -> Table:
    def undecided(_: int, tallies: Sequence[Tally]) -> bool:
        return seat_edge(lab.seat_rates(tallies[0], len(bots))) == "undecided"

    trial = Trial((lab.arm(bots),), games, play=play_unobserved)
    (tally,) = lab.study("seats, with better play", [trial], undecided)
    return Table(bots, tally, lab.seat_rates(tally, len(bots)))


def _moved(usual: Table, better: Table) -> Verdict:
    keys = [("seat", seat) for seat in range(usual.players)]
    shifts = (difference(better.tally.rate(key), usual.tally.rate(key)) for key in keys)
    return any_of(away_from(jointly(shift, len(keys)), 0) for shift in shifts)


def _tried(again: Mapping[int, Table]) -> str:
    if not again:
        return "No bot was both stronger and quick enough to try them again."
    tried = (f"{table.bots[0]} with {players} players" for players, table in again.items())
    return f"The verdict was tried again by {', '.join(tried)}. Where it shifts, theirs stands."
