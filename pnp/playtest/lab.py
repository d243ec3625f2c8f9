"""The games behind one report."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import cached_property
from math import sqrt

from pnp.engine import Engine, Seating
from pnp.playtest.measures import has_rivals
from pnp.playtest.tally import Tally
from pnp.playtest.trials import LOOKS, Advance, Arm, Settled, Trial, run_trials, run_until_settled

Progress = Callable[[str], AbstractContextManager[Advance | None]]

USUAL_GAMES, FEWEST_GAMES = 1000, 200
ALLOWANCE = 50_000_000  # of work as `Seating.teach` counts it, for the usual games at every table
# A frugal lab counts decisions too, since a few long games take as long as many short ones.
FAIR_LOOK, LONG_LOOK = 40_000, 160_000
NOTICEABLE = 0.05  # an edge of five points is one that players would feel
PROVED = 0.0001  # a p-value that stands even among the hundreds of comparisons in a report
_PROVABLE = 3.5  # standard errors, which come near that
_TENTHS = [tenths / 10 for tenths in range(1, 11)]


def usual_games(engine: Engine, tables: Sequence[tuple[str, ...]]) -> int:
    """Fewer for slow bots, in round numbers."""
    taught = filter(None, (Seating(engine, table, len(table)).teach() for table in tables))
    work = sum(learnt.work * learnt.decisions for learnt in taught)
    return min(max(ALLOWANCE // (work or 1) // 100 * 100, FEWEST_GAMES), USUAL_GAMES)


@dataclass
class Lab:
    """`tables` names the bot in each seat, for each number of players to be studied."""

    engine: Engine
    tables: Sequence[tuple[str, ...]]
    games: int = USUAL_GAMES
    seed: int = 1
    jobs: int | None = None
    ladder: bool = False
    progress: Progress = lambda label: nullcontext()
    played: int = 0
    frugal: bool = False  # after a fair look, play on only while a finding is in doubt
    decisions: float = 0  # in all the games played

    def arm(self, bots: Sequence[str]) -> Arm:
        return Arm(self.engine.game, tuple(bots), self.seed)

    def run(self, label: str, trials: Sequence[Trial]) -> list[list[Tally]]:
        self.played += sum(trial.games * len(trial.arms) for trial in trials)
        with self.progress(f"{self.engine.game.title}: {label}") as advance:
            results = run_trials(trials, self.jobs, advance)
        self.decisions += sum(tally.total("decisions") for arms in results for tally in arms)
        return results

    def run_until(self, label: str, trials: Sequence[Trial], settled: Settled) -> list[Tally]:
        """For questions that few games may answer. Use `Estimate.is_clear_of` to judge."""

        def is_done(index: int, tally: Tally) -> bool:
            return settled(index, tally) or (self.frugal and tally.games >= self._most(tally))

        looks = _TENTHS if self.frugal else LOOKS
        with self.progress(f"{self.engine.game.title}: {label}") as advance:
            tallies = run_until_settled(trials, is_done, self.jobs, advance, looks)
        self.played += sum(tally.games for tally in tallies)
        self.decisions += sum(tally.total("decisions") for tally in tallies)
        return tallies

    @cached_property
    def by_players(self) -> dict[int, Tally]:
        trials = [Trial((self.arm(bots),), self.games) for bots in self.tables]
        if self.frugal:
            tallies = self.run_until("games", trials, self._has_enough)
        else:
            tallies = [tally for (tally,) in self.run("games", trials)]
        return dict(zip(map(len, self.tables), tallies, strict=True))

    def _has_enough(self, table: int, tally: Tally) -> bool:
        players = len(self.tables[table])
        if tally.games < _games_for(FAIR_LOOK, tally, self.games // 2):
            return False
        most = self._most(tally)
        return not (has_rivals(self.engine, players) and _in_doubt(tally, players, most))

    def _most(self, tally: Tally) -> float:
        return _games_for(LONG_LOOK, tally, self.games)

    @cached_property
    def pooled(self) -> Tally:
        pooled = Tally()
        for tally in self.by_players.values():
            pooled.merge(tally)
        return pooled

    @property
    def players(self) -> int:
        """The fullest table."""
        return len(self.tables[-1])


def _games_for(decisions: int, tally: Tally, most: int) -> float:
    """How many games like those in `tally` hold so many decisions."""
    return min(most, max(FEWEST_GAMES, decisions / (tally.mean("decisions").value or 1)))


def _in_doubt(tally: Tally, players: int, most: float) -> bool:
    """Some seat shows an edge that matters and that `most` games could prove, but these do not."""
    even, seats = 1 / players, [tally.rate(("seat", seat)) for seat in range(players)]
    provable = _PROVABLE * sqrt(even * (1 - even) / most)
    edge = max(abs(seat.value - even) for seat in seats)
    return edge > max(NOTICEABLE, provable) and min(seat.p_value(even) for seat in seats) > PROVED
