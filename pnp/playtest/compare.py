"""Variants side by side, game for game, so that whatever luck they share cancels out."""

import re
from collections.abc import Sequence
from math import hypot
from typing import Any, NamedTuple

from pnp.engine.registry import shared_engine
from pnp.playtest.estimates import FEWEST, Estimate, holm, normal
from pnp.playtest.formatting import Unit, counted, figure, stated
from pnp.playtest.measures import Measure, all_measures
from pnp.playtest.tally import Tally
from pnp.playtest.trials import Advance, Arm, Trial, run_trials

_WINS = re.compile(r"(seat_\d+_)?wins")


class Change(NamedTuple):
    measure: Measure
    variant: str
    before: Estimate
    after: Estimate
    difference: Estimate
    clear: bool = False  # beyond the noise, allowing for all that was compared

    @property
    def figure(self) -> Measure:
        return self.measure

    @property
    def unit(self) -> Unit:
        return "rate" if self.measure.rate else "number"

    def values(self) -> tuple[str, str]:
        before, after = self.before.value, self.after.value
        if self.measure.rate:
            return figure(before), figure(after)
        return f"{before:.2f}", f"{after:.2f}"  # as fine as the change between them

    def stated(self) -> str:
        return stated(self.difference, "points" if self.measure.rate else "change")


class Comparison(NamedTuple):
    labels: Sequence[str]
    arm: Arm
    games: int
    changes: list[Change]

    def as_json(self) -> dict[str, Any]:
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
                    "measure": change.measure.label,
                    "name": change.measure.name,
                    "before": change.before.as_json(),
                    "after": change.after.as_json(),
                    "difference": change.difference.as_json(),
                    "significant": change.clear,
                }
                for change in self.changes
            ],
        }

    def luck_cancelled(self) -> float | None:
        """The share of the variance in who wins that playing game for game removed."""
        wins = [each for each in self.changes if _WINS.fullmatch(each.measure.name)]
        apart = sum(each.before.error**2 + each.after.error**2 for each in wins)
        paired = sum(each.difference.error**2 for each in wins)
        return max(0, 1 - paired / apart) if apart and self.games >= FEWEST else None

    def as_text(self) -> str:
        shown = [each for each in self.changes if each.clear or not each.measure.detail]
        arm, wide = self.arm, max(len(change.measure.label) for change in shown)
        lines = [
            f"{arm.game.title}: {counted(self.games, 'simulated game')} of each variant, "
            f"{counted(len(arm.bots), 'player')}, seed {arm.seed}"
        ]
        for label in dict.fromkeys(self.labels[1:]):
            lines += ["", f"From {self.labels[0]} to {label}"]
            lines.append(f"  {'':{wide}}  {'before':>7}  {'after':>7}  change (95% interval)")
            for change in (each for each in shown if each.variant == label):
                before, after = change.values()
                row = f"  {change.measure.label:{wide}}  {before:>7}  {after:>7}  {change.stated()}"
                lines.append(row + "  *" * change.clear)
        if (cancelled := self.luck_cancelled()) is not None:
            lines += ["", f"Sharing their dice and shuffles cancelled {cancelled:.0%} of the luck."]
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
    # Bots that each variant taught afresh would differ by a luck that no interval here allows for,
    # and one that knew only the first would misplay the others.
    lessons = tuple(arm.game for arm in arms)
    arms = tuple(arm._replace(lessons=lessons) for arm in arms)
    (tallies,) = run_trials([Trial(arms, games)], jobs, advance)
    found = changes(labels, tallies, comparable(arms[0], *tallies))
    clear = holm([change.difference.p_value() for change in found])
    judged = [change._replace(clear=each) for change, each in zip(found, clear, strict=True)]
    return Comparison(labels, arms[0], games, judged)


def comparable(arm: Arm, *tallies: Tally) -> list[Measure]:
    """The averages that `arm`'s games give. Wins are shares of all games, finished or not."""
    return [
        each._replace(each_game=True) if _WINS.fullmatch(each.name) else each
        for each in all_measures(shared_engine(arm.game), len(arm.bots), *tallies)
        if not (each.lineup or each.reading)
    ]


figures = comparable


def changes(
    labels: Sequence[str], tallies: Sequence[Tally], measures: Sequence[Measure]
) -> list[Change]:
    return [
        _change(measure, label, tallies[0], tally)
        for label, tally in zip(labels[1:], tallies[1:], strict=True)
        for measure in measures
    ]


def _change(measure: Measure, variant: str, first: Tally, tally: Tally) -> Change:
    before, after, key = measure.read(first), measure.read(tally), measure.noted_as
    if measure.each_game or first.cases(key) == tally.cases(key) == tally.games:
        error = tally.per_game(("change", key)).error
    else:  # only some games have this figure, and not the same ones in both
        error = hypot(before.error, after.error)
    if measure.rate:  # a change seen in very few games is less sure than its scatter says
        error = hypot(error, 1 / tally.games)
    games = min(before.games, after.games)
    return Change(measure, variant, before, after, normal(after.value - before.value, error, games))
