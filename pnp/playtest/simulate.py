"""The plain figures of one run: who wins, how long it takes, how it ends."""

from collections.abc import Iterator
from time import perf_counter
from typing import Any, NamedTuple

from pnp.playtest.findings import Claim
from pnp.playtest.formatting import counted, stated
from pnp.playtest.lab import seat_edge
from pnp.playtest.measures import Measure, all_measures, has_rivals
from pnp.playtest.tally import Tally
from pnp.playtest.trials import Arm, Progress, Trial, no_progress, run_trials, teach
from pnp.playtest.verdicts import NOTICEABLE, away_from, jointly


class Simulation(NamedTuple):
    arm: Arm
    tally: Tally
    seconds: float
    measures: list[Measure]
    rivals: bool

    def as_json(self) -> dict[str, Any]:
        tally, turns = self.tally, self.tally.histograms["turns"]
        seats = (tally.rate(("seat", seat)) for seat in range(len(self.arm.bots)))
        return {
            "game": self.arm.game.id,
            "games": tally.games,
            "players": len(self.arm.bots),
            "seed": self.arm.seed,
            "bots": list(self.arm.bots),
            "seats": [{"win_rate": s.value, "low": s.low, "high": s.high} for s in seats],
            "turns": {
                "mean": turns.mean(),
                "median": turns.quantile(0.5),
                "p99": turns.quantile(0.99),
                "max": max(turns),
            },
            "endings": dict(sorted(tally.histograms["ending"].items())),
            "unfinished": int(tally.total("unfinished")),
            "decisions": int(tally.total("decisions")),
            "measures": {each.name: each.read(tally).as_json() for each in self.measures},
            "seconds": round(self.seconds, 3),
        }

    def as_text(self) -> str:
        arm, tally = self.arm, self.tally
        heading = (
            f"{arm.game.title}: {counted(tally.games, 'simulated game')}, "
            f"{counted(len(arm.bots), 'player')}, seed {arm.seed}"
        )
        parts = [
            [heading],
            ["Wins, with 99.5% intervals" if self.rivals else "Wins", *self._wins()],
            ["Length", *self._length()],
            ["Endings", *self._endings()],
            ["Measures, with 95% intervals, by the names that 'targets' takes", *self._measures()],
            [f"{tally.total('decisions'):,.0f} decisions in {self.seconds:.1f} s"],
        ]
        return "\n\n".join("\n  ".join(lines) for lines in parts)

    def _wins(self) -> Iterator[str]:
        bots = self.arm.bots
        if not self.rivals:
            yield f"{', '.join(dict.fromkeys(bots))} {stated(self.tally.rate('wins'))}"
            return
        seats = [self.tally.rate(("seat", seat)) for seat in range(len(bots))]
        joint = [jointly(seat, len(bots) if len(bots) > 2 else 1) for seat in seats]
        for seat, (bot, wins) in enumerate(zip(bots, joint, strict=True)):
            side = "above" if wins.value > 1 / len(bots) else "below"
            stands_out = away_from(wins, 1 / len(bots)) == "found"
            remark = f"  {side} an even share" * stands_out
            yield f"seat {seat + 1}  {bot:<10} {stated(wins)}{remark}"
        subject = f"a seat is over {100 * NOTICEABLE:.0f} points from an even share"
        yield Claim(seat_edge(joint), subject).text

    def _length(self) -> Iterator[str]:
        turns = self.tally.histograms["turns"]
        median, rounds = turns.quantile(0.5), self.tally.histograms["rounds"].quantile(0.5)
        yield (
            f"median {median} turns ({counted(rounds, 'round')}), "
            f"mean {turns.mean():.1f}; 99% within {turns.quantile(0.99)}; longest {max(turns)}"
        )

    def _endings(self) -> Iterator[str]:
        histograms, unfinished = self.tally.histograms, int(self.tally.total("unfinished"))
        for name, count in *histograms["ending"].most_common(), ("unfinished", unfinished):
            yield f"{name:<18} {stated(histograms['turns'].share(count))}, {count:,} in all"

    def _measures(self) -> Iterator[str]:
        shown = [each for each in self.measures if not each.detail]
        wide = max(len(each.name) for each in shown)
        for each in shown:
            yield f"{each.name:{wide}}  {stated(each.read(self.tally), each.unit)}"
        if more := len(self.measures) - len(shown):
            yield f"--format json has {more} more."


def simulate(
    arm: Arm, games: int, jobs: int | None = None, progress: Progress = no_progress
) -> Simulation:
    engine, players = arm.engine, len(arm.bots)
    teach([arm], jobs, progress)
    began = perf_counter()
    with progress(arm.game.title) as advance:
        ((tally,),) = run_trials([Trial((arm,), games)], jobs, advance)
    seconds = perf_counter() - began
    measures = [each for each in all_measures(engine, players, tally) if not each.lineup]
    return Simulation(arm, tally, seconds, measures, has_rivals(engine, players))
