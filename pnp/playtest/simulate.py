"""The plain figures of one run: who wins, how long it takes, how it ends."""

from time import perf_counter
from typing import Any, NamedTuple

from pnp.playtest.estimates import holm
from pnp.playtest.formatting import counted, stated
from pnp.playtest.tally import Tally
from pnp.playtest.trials import Advance, Arm, Trial, run_trials


class Simulation(NamedTuple):
    arm: Arm
    tally: Tally
    seconds: float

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
            "seconds": round(self.seconds, 3),
        }

    def as_text(self) -> str:
        arm, tally, turns = self.arm, self.tally, self.tally.histograms["turns"]
        players = len(arm.bots)
        seats = [tally.rate(("seat", seat)) for seat in range(players)]
        uneven = holm([seat.p_value(1 / players) for seat in seats])
        lines = [
            f"{arm.game.title}: {counted(tally.games, 'simulated game')}, "
            f"{counted(players, 'player')}, seed {arm.seed}",
            "",
            "Wins, with 95% intervals",
        ]
        for seat, (bot, wins, stands_out) in enumerate(zip(arm.bots, seats, uneven, strict=True)):
            side = "above" if wins.value > 1 / players else "below"
            remark = f"  {side} an even share" if stands_out else ""
            lines.append(f"  seat {seat + 1}  {bot:<10} {stated(wins)}{remark}")
        if not any(uneven):
            lines.append("  No seat differs from an even share by more than the noise.")
        median = turns.quantile(0.5)
        lines += [
            "",
            "Length",
            f"  median {median} turns ({median / players:.1f} rounds), mean {turns.mean():.1f}; "
            f"99% within {turns.quantile(0.99)}; longest {max(turns)}",
            "",
            "Endings",
        ]
        endings = [
            *tally.histograms["ending"].most_common(),
            ("unfinished", int(tally.total("unfinished"))),
        ]
        lines += [
            f"  {name:<18} {stated(turns.share(count))}, {count:,} in all"
            for name, count in endings
        ]
        return "\n".join(
            [*lines, "", f"{tally.total('decisions'):,.0f} decisions in {self.seconds:.1f} s"]
        )


def simulate(
    arm: Arm, games: int, jobs: int | None = None, advance: Advance | None = None
) -> Simulation:
    began = perf_counter()
    ((tally,),) = run_trials([Trial((arm,), games, observed=False)], jobs, advance)
    return Simulation(arm, tally, perf_counter() - began)
