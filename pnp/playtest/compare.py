"""Variants side by side, game for game, so that whatever luck they share cancels out."""

import re
from collections.abc import Sequence
from math import hypot
from typing import Any, NamedTuple

from pnp.content import plain
from pnp.playtest.estimates import Estimate, normal
from pnp.playtest.formatting import Unit, counted, figure, stated
from pnp.playtest.measures import Measure, all_measures, measures_of
from pnp.playtest.tally import Tally
from pnp.playtest.trials import Arm, Progress, Trial, no_progress, run_trials, teach
from pnp.playtest.verdicts import FEWEST, NOTICEABLE, Verdict, away_from, jointly

RISK = 0.05  # for all the changes together: they are looked at only once
_MOST_ITEMS = 5
_WINS = re.compile(r"(seat_\d+_)?wins")


class Change(NamedTuple):
    measure: Measure
    variant: str
    before: Estimate
    after: Estimate
    difference: Estimate  # its interval holds together with all the others'

    @property
    def verdict(self) -> Verdict:
        """A change of any size is found. What is ruled out is one of a twentieth or more."""
        if away_from(self.difference, 0, margin=0) == "found":
            return "found"
        scale = 1 if self.measure.rate else abs(self.before.value)
        return away_from(self.difference, 0, NOTICEABLE * scale)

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
                    "significant": change.verdict == "found",
                    "verdict": change.verdict,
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
        shown = [
            each for each in self.changes if each.verdict == "found" or not each.measure.detail
        ]
        arm, wide = self.arm, max(len(change.measure.label) for change in shown)
        widest = max(len(change.stated()) for change in shown)
        lines = [
            f"{arm.game.title}: {counted(self.games, 'simulated game')} of each variant, "
            f"{counted(len(arm.bots), 'player')}, seed {arm.seed}"
        ]
        for label in dict.fromkeys(self.labels[1:]):
            lines += ["", f"From {self.labels[0]} to {label}"]
            lines.append(f"  {'':{wide}}  {'before':>7}  {'after':>7}  change")
            for change in (each for each in shown if each.variant == label):
                before, after = change.values()
                row = f"  {change.measure.label:{wide}}  {before:>7}  {after:>7}"
                lines.append(f"{row}  {change.stated():{widest}}  {change.verdict}")
        lines += [
            "",
            f"All {len(self.changes)} intervals hold together, 95 times in 100. A change is ruled "
            "out if it is under 5 points, or 5% of an amount.",
        ]
        if (cancelled := self.luck_cancelled()) is not None:
            lines.append(f"Sharing their dice and shuffles cancelled {cancelled:.0%} of the luck.")
        return "\n".join(lines)


def compare(
    variants: Sequence[tuple[str, Arm]],
    games: int,
    jobs: int | None = None,
    progress: Progress = no_progress,
) -> Comparison:
    """Each later variant against the first."""
    labels, arms = zip(*variants, strict=True)
    arms = tuple(_with_one_bot(arm, arms) for arm in arms)
    teach(arms, jobs, progress)
    with progress(arms[0].game.title) as advance:
        (tallies,) = run_trials([Trial(arms, games)], jobs, advance)
    measures = [*_of_changed_items(arms), *comparable(arms[0], *tallies)]
    return Comparison(labels, arms[0], games, changes(labels, tallies, measures))


def _with_one_bot(arm: Arm, arms: Sequence[Arm]) -> Arm:
    """One self-taught bot learns all the variants of a rules file, and plays them all.

    Bots that each variant taught afresh would differ by a luck that no interval here allows for,
    and one that knew only the first would misplay the others.
    """
    games = tuple(each.game for each in arms if each.game.rules_file == arm.game.rules_file)
    if len(games) < 2:
        return arm._replace(training=arm.training._replace(base=None))
    return arm._replace(training=arm.training._replace(variants=games))


def _of_changed_items(arms: Sequence[Arm]) -> list[Measure]:
    """The measures of each item that is not the same in every variant."""
    first, *others = (
        {
            (id, item.id): plain(item.fields)
            for id, each in arm.game.components.items()
            for item in each.items
        }
        for arm in arms
    )
    measures = measures_of(arms[0].engine)
    changed = [
        (component, item)
        for id, component in arms[0].game.components.items()
        for item in component.items
        if any(other.get((id, item.id)) != first[id, item.id] for other in others)
    ]
    return [each for pair in changed[:_MOST_ITEMS] for each in measures.of_item(*pair)]


def comparable(arm: Arm, *tallies: Tally) -> list[Measure]:
    """The averages that `arm`'s games give. Wins are shares of all games, finished or not."""
    return [
        each._replace(each_game=True) if _WINS.fullmatch(each.name) else each
        for each in all_measures(arm.engine, len(arm.bots), *tallies)
        if not (each.lineup or each.reading)
    ]


def changes(
    labels: Sequence[str], tallies: Sequence[Tally], measures: Sequence[Measure]
) -> list[Change]:
    found = [
        _change(measure, label, tallies[0], tally)
        for label, tally in zip(labels[1:], tallies[1:], strict=True)
        for measure in measures
    ]
    return [each._replace(difference=jointly(each.difference, len(found), RISK)) for each in found]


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
