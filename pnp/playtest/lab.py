"""The games behind one report."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import cached_property

from pnp.engine import Engine, Seating
from pnp.playtest.estimates import ALPHA, PLAIN
from pnp.playtest.measures import has_rivals
from pnp.playtest.tally import Tally
from pnp.playtest.trials import Advance, Arm, Settled, Trial, run_trials, run_until_settled

Progress = Callable[[str], AbstractContextManager[Advance | None]]

USUAL_GAMES, FEWEST_GAMES = 1000, 200
ALLOWANCE = 50_000_000  # of work as `Seating.teach` counts it, for the usual games at every table


def usual_games(engine: Engine, tables: Sequence[tuple[str, ...]]) -> int:
    """Fewer for slow bots, in round numbers."""
    work = sum(Seating(engine, table, len(table)).teach() for table in tables)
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
    frugal: bool = False  # a table plays the second half of its games only if a seat is in doubt

    def arm(self, bots: Sequence[str]) -> Arm:
        return Arm(self.engine.game, tuple(bots), self.seed)

    def run(self, label: str, trials: Sequence[Trial]) -> list[list[Tally]]:
        self.played += sum(trial.games * len(trial.arms) for trial in trials)
        with self.progress(f"{self.engine.game.title}: {label}") as advance:
            return run_trials(trials, self.jobs, advance)

    def run_until(self, label: str, trials: Sequence[Trial], settled: Settled) -> list[Tally]:
        """For questions that few games may answer. Use `Estimate.is_clear_of` to judge."""
        with self.progress(f"{self.engine.game.title}: {label}") as advance:
            tallies = run_until_settled(trials, settled, self.jobs, advance)
        self.played += sum(tally.games for tally in tallies)
        return tallies

    @cached_property
    def by_players(self) -> dict[int, Tally]:
        tallies = {len(bots): Tally() for bots in self.tables}

        def play(label: str, tables: Sequence[tuple[str, ...]], first: int, games: int) -> None:
            trials = [Trial((self.arm(bots),), games, first=first) for bots in tables]
            for bots, (more,) in zip(tables, self.run(label, trials), strict=True):
                tallies[len(bots)].merge(more)

        spare = self.games // 2 * self.frugal
        play("games", self.tables, 0, self.games - spare)
        doubtful = [bots for bots in self.tables if _in_doubt(tallies[len(bots)], len(bots))]
        if spare and doubtful and has_rivals(self.engine, self.players):
            play("more games", doubtful, self.games - spare, spare)
        return tallies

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


def _in_doubt(tally: Tally, players: int) -> bool:
    """Some seat looks uneven, but not so plainly that a report could say so."""
    p_values = (tally.rate(("seat", seat)).p_value(1 / players) for seat in range(players))
    return PLAIN <= min(p_values) < ALPHA / 2
