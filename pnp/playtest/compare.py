"""Variants side by side. They play the same seeds, so much of the luck cancels out."""

from collections.abc import Sequence
from math import hypot, isfinite
from typing import Any, NamedTuple

from pnp.engine import require_engine
from pnp.playtest.estimates import Estimate, holm, normal
from pnp.playtest.formatting import Unit, counted, figure, stated
from pnp.playtest.measures import Measure, measures_of
from pnp.playtest.tally import Tally
from pnp.playtest.trials import Advance, Arm, Trial, run_trials


class Change(NamedTuple):
    figure: Measure
    variant: str
    before: Estimate
    after: Estimate
    difference: Estimate
    clear: bool = False  # beyond the noise, allowing for all that was compared

    @property
    def unit(self) -> Unit:
        return "rate" if self.figure.rate else "number"

    def values(self) -> tuple[str, str]:
        before, after = self.before.value, self.after.value
        if self.figure.rate:
            return figure(before), figure(after)
        return f"{before:.2f}", f"{after:.2f}"  # as fine as the change between them

    def stated(self) -> str:
        return stated(self.difference, "points" if self.figure.rate else "change")


class Comparison(NamedTuple):
    labels: Sequence[str]
    arm: Arm
    games: int
    changes: list[Change]

    def as_json(self) -> dict[str, Any]:
        def bounds(estimate: Estimate) -> dict[str, float | None]:
            return {
                k: v if isfinite(v) else None
                for k, v in zip(("value", "low", "high"), estimate, strict=False)
            }

        return {
            "game": self.arm.game.id,
            "games": self.games,
            "players": len(self.arm.bots),
            "seed": self.arm.seed,
            "bots": list(self.arm.bots),
            "variants": list(self.labels),
            "differences": [
                {
                    "variant": change.variant,
                    "measure": change.figure.label,
                    "before": bounds(change.before),
                    "after": bounds(change.after),
                    "difference": bounds(change.difference),
                    "significant": change.clear,
                }
                for change in self.changes
            ],
        }

    def as_text(self) -> str:
        arm, wide = self.arm, max(len(change.figure.label) for change in self.changes)
        lines = [
            f"{arm.game.title}: {counted(self.games, 'simulated game')} of each variant, "
            f"{counted(len(arm.bots), 'player')}, seed {arm.seed}"
        ]
        for label in dict.fromkeys(self.labels[1:]):
            lines += ["", f"From {self.labels[0]} to {label}"]
            lines.append(f"  {'':{wide}}  {'before':>7}  {'after':>7}  change (95% interval)")
            for change in (each for each in self.changes if each.variant == label):
                before, after = change.values()
                row = f"  {change.figure.label:{wide}}  {before:>7}  {after:>7}  {change.stated()}"
                lines.append(row + "  *" * change.clear)
        allowing = f"allowing for {len(self.changes)} comparisons"
        if any(change.clear for change in self.changes):
            return "\n".join([*lines, "", f"* Beyond the noise, {allowing}."])
        return "\n".join([*lines, "", f"No change is beyond the noise, {allowing}."])


def compare(
    variants: Sequence[tuple[str, Arm]],
    games: int,
    jobs: int | None = None,
    advance: Advance | None = None,
) -> Comparison:
    """Each later variant against the first."""
    labels, arms = zip(*variants, strict=True)
    (tallies,) = run_trials([Trial(arms, games)], jobs, advance)
    found = changes(labels, tallies, figures(arms[0]))
    clear = holm([change.difference.p_value() for change in found])
    judged = [change._replace(clear=each) for change, each in zip(found, clear, strict=True)]
    return Comparison(labels, arms[0], games, judged)


def figures(arm: Arm) -> list[Measure]:
    measures, players = measures_of(require_engine(arm.game)), len(arm.bots)
    return [
        *(Measure(("seat", seat), f"wins of seat {seat + 1}") for seat in range(players)),
        Measure("turns", "turns", rate=False),
        Measure("unfinished", "unfinished games"),
        Measure("lead changes", "lead changes", rate=False),
        Measure("margin", "winning margin", rate=False),
        *(measures.figures(players) if measures else ()),
    ]


def changes(
    labels: Sequence[str], tallies: Sequence[Tally], shown: Sequence[Measure]
) -> list[Change]:
    first, found = tallies[0], []
    for label, tally in zip(labels[1:], tallies[1:], strict=True):
        for each in shown:
            before, after = (t.per_game(each.key, each.rate) for t in (first, tally))
            difference = tally.per_game(("change", each.key))
            if each.rate:  # a change seen in very few games is less sure than its scatter says
                error = hypot(difference.error, 1 / tally.games)
                difference = normal(difference.value, error, tally.games)
            found.append(Change(each, label, before, after, difference))
    return found
