"""The games behind one report, and the budget that they share."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from statistics import fmean

from pnp.engine import Engine, Seating
from pnp.playtest.estimates import Estimate
from pnp.playtest.measures import has_rivals
from pnp.playtest.tally import Tally
from pnp.playtest.trials import (
    Arm,
    Progress,
    Trial,
    Undecided,
    no_progress,
    run_until_decided,
    teach,
)
from pnp.playtest.verdicts import Verdict, any_of, away_from, jointly

BUDGET = 130e6  # of `Engine.work`: about so many microseconds, but the same on every machine
MOST_GAMES = 16_000  # for one figure, however cheap they are
USUAL_GAMES = 1000  # for figures that answer no question
_PILOT_GAMES = 5


@dataclass
class Lab:
    """`tables` names the bot in each seat, for each number of players to be studied."""

    engine: Engine
    tables: Sequence[tuple[str, ...]]
    games: int | None = None  # for each figure, in place of the budget
    seed: int = 1
    jobs: int | None = None
    ladder: bool = False
    progress: Progress = no_progress
    played: int = field(default=0, init=False)
    decisions: float = field(default=0, init=False)  # in all the games played
    spent: float = field(default=0, init=False)  # of the budget
    _costs: dict[tuple[str, int], float] = field(default_factory=dict, init=False)

    def arm(self, bots: Sequence[str]) -> Arm:
        return Arm(self.engine.game, tuple(bots), self.seed, self.engine.training)

    def allowance(
        self, bots: Sequence[str], share: float, most: int = MOST_GAMES, extra: float = 0
    ) -> int:
        """The games to allow these bots: those asked for, or else a share of what is left."""
        return self.games or max(1, min(most, self.affordable(bots, share, extra)))

    def affordable(self, bots: Sequence[str], share: float, extra: float = 0) -> int:
        """How many games of these bots that share of the remaining budget would pay for."""
        work = self._decisions_in_a_game[len(bots)] * self.work(bots) + extra
        return int(share * max(0, BUDGET - self.spent) / work)

    def run(self, label: str, trials: Sequence[Trial]) -> list[list[Tally]]:
        """All the games of each trial."""
        return self._run(label, trials, lambda *_: False, max(trial.games for trial in trials))

    def study(
        self, label: str, trials: Sequence[Trial], undecided: Undecided, first_look: int = 125
    ) -> list[Tally]:
        """Trials of one arm, each doubled while it is undecided and has games left."""
        return [tally for (tally,) in self._run(label, trials, undecided, first_look)]

    def _run(
        self, label: str, trials: Sequence[Trial], undecided: Undecided, first_look: int
    ) -> list[list[Tally]]:
        teach((arm for trial in trials for arm in trial.arms), self.jobs, self.progress)
        with self.progress(f"{self.engine.game.title}: {label}") as advance:
            results = run_until_decided(trials, undecided, first_look, self.jobs, advance)
        for trial, tallies in zip(trials, results, strict=True):
            for arm, tally in zip(trial.arms, tallies, strict=True):
                self.played += tally.games
                self.decisions += tally.total("decisions")
                if not self.games:
                    self.spent += tally.total("decisions") * self.work(arm.bots)
                    self.spent += tally.games * trial.extra
        return results

    def work(self, bots: Sequence[str]) -> float:
        """In an average decision at a table of these bots."""
        teach([self.arm(bots)], self.jobs, self.progress)
        for key in {(bot, len(bots)) for bot in bots} - self._costs.keys():
            self._costs[key] = self.engine.work(*key)
        return fmean(self._costs[bot, len(bots)] for bot in bots)

    @cached_property
    def _decisions_in_a_game(self) -> dict[int, float]:
        """From a few games at each table. Setting up counts as one more."""
        teach(map(self.arm, self.tables), self.jobs, self.progress)
        counts = {}
        for table in self.tables:
            quick = [bot.replace("search", "heuristic") for bot in table]
            seating = Seating(self.engine, quick, len(table))
            games = (seating.play(seed) for seed in range(_PILOT_GAMES))
            counts[len(table)] = 1 + fmean(game.decisions for game in games)
        return counts

    @cached_property
    def by_players(self) -> dict[int, Tally]:
        """The games at each table."""
        tallies = {len(table): Tally() for table in self.tables}
        self._play_at(self.tables, tallies, 0.4)
        return tallies

    def play_on(self) -> None:
        """Spend what is left of the budget on the tables whose seats are undecided."""
        tallies = self.by_players
        tables = [bots for bots in self.tables if self._in_doubt(tallies[len(bots)], len(bots))]
        if not self.games and self.spent < 0.8 * BUDGET:  # a last few games would settle nothing
            self._play_at(tables, tallies, 1)

    def _play_at(
        self, tables: Sequence[tuple[str, ...]], tallies: dict[int, Tally], share: float
    ) -> None:
        before = [tallies[len(bots)] for bots in tables]
        trials = [
            Trial(
                (self.arm(bots),),
                self.allowance(bots, share / len(tables), MOST_GAMES - tally.games),
                first=tally.games,
            )
            for bots, tally in zip(tables, before, strict=True)
        ]

        def undecided(index: int, more: Sequence[Tally]) -> bool:
            return self._in_doubt(Tally.of([before[index], more[index]]), len(tables[index]))

        first_look = self.games or max([USUAL_GAMES, *(tally.games for tally in before)])
        more = self.study("games", trials, undecided, first_look)
        for tally, new in zip(before, more, strict=True):
            tally.merge(new)

    def _in_doubt(self, tally: Tally, players: int) -> bool:
        uneven = seat_edge(self.seat_rates(tally, players))
        return has_rivals(self.engine, players) and uneven == "undecided"

    def seat_rates(self, tally: Tally, players: int) -> list[Estimate]:
        """With intervals that hold together over all the tables. Two seats are one figure."""
        figures = sum(len(table) if len(table) > 2 else 1 for table in self.tables)
        return [jointly(tally.rate(("seat", seat)), figures) for seat in range(players)]

    @property
    def pooled(self) -> Tally:
        return Tally.of(self.by_players.values())

    @property
    def players(self) -> int:
        """The fullest table."""
        return len(self.tables[-1])

    @property
    def bots(self) -> list[str]:
        """Those that play at the tables."""
        return list(dict.fromkeys(bot for table in self.tables for bot in table))

    @cached_property
    def undertrained(self) -> bool:
        """Whether the tables' bots teach themselves, and the game was too slow for that."""
        teach(map(self.arm, self.tables), self.jobs, self.progress)
        learnt = Seating(self.engine, self.tables[0], len(self.tables[0])).teach(self.jobs)
        return learnt is not None and not learnt.enough


def seat_edge(rates: Sequence[Estimate]) -> Verdict:
    """Whether any seat is noticeably far from an even share."""
    return any_of(away_from(rate, 1 / len(rates)) for rate in rates)
