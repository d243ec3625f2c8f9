"""The games behind one report."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import cached_property

from pnp.engine import Engine
from pnp.playtest.tally import Tally
from pnp.playtest.trials import Advance, Arm, Settled, Trial, run_trials, run_until_settled

Progress = Callable[[str], AbstractContextManager[Advance | None]]


@dataclass
class Lab:
    """`tables` names the bot in each seat, for each number of players to be studied."""

    engine: Engine
    tables: Sequence[tuple[str, ...]]
    games: int = 1000
    seed: int = 1
    jobs: int | None = None
    ladder: bool = False
    progress: Progress = lambda label: nullcontext()
    played: int = 0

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
        trials = [Trial((self.arm(bots),), self.games) for bots in self.tables]
        results = self.run("games", trials)
        return {len(bots): tally for bots, (tally,) in zip(self.tables, results, strict=True)}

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
