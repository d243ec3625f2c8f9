"""What `pnp tune` found, for people and for programs."""

from collections.abc import Iterator, Sequence
from math import isfinite
from statistics import NormalDist
from typing import Any, NamedTuple

from pnp.playtest.estimates import Estimate, normal
from pnp.playtest.formatting import counted, figure, listed, stated
from pnp.playtest.lab import Lab
from pnp.playtest.tuning.numbers import Number, written
from pnp.playtest.tuning.targets import Reading, Status, Target
from pnp.playtest.tuning.tuner import Tuning

PLAIN_EFFECT = 3.3  # standard errors at least, and more when there are many slopes to look at
EFFECTS_SHOWN = 3


class Summary(NamedTuple):
    lab: Lab
    tuning: Tuning

    @property
    def readings(self) -> list[Reading]:
        return self.tuning.after or self.tuning.before

    @property
    def status(self) -> Status:
        """That of the target which fares worst."""
        statuses = {each.status for each in self.readings}
        return (
            "missed" if "missed" in statuses else "undecided" if "undecided" in statuses else "met"
        )

    def effects(self, index: int) -> list[tuple[Target, Estimate]]:
        """What a small step up in one number plainly does, the plainest first."""
        slopes = len(self.readings) * len(self.tuning.numbers)
        plain = max(PLAIN_EFFECT, NormalDist().inv_cdf(1 - 0.05 / 2 / slopes))
        found = [
            (reading.target, normal(float(mean[index]), float(error[index]), 0))
            for reading, (mean, error) in zip(self.readings, self.tuning.slopes, strict=True)
            if abs(mean[index]) > plain * error[index]
        ]
        return sorted(found, key=lambda pair: pair[1].error / abs(pair[1].value))

    def as_json(self) -> dict[str, Any]:
        tuning = self.tuning
        return {
            "game": self.lab.engine.game.id,
            "seed": self.lab.seed,
            "games": self.lab.played,
            "met": self.status == "met",
            "status": self.status,
            "targets": [
                {
                    **_named(now.target),
                    "aim": [each if isfinite(each) else None for each in now.target[2:]],
                    "before": was.joint.as_json(),
                    "after": now.joint.as_json(),
                    "status": now.status,
                }
                for was, now in zip(tuning.before, self.readings, strict=True)
            ],
            "changes": [
                {"path": number.path, "from": _plain(number.value), "to": _plain(value)}
                for number, value in tuning.changes
            ],
            "effects": [
                {
                    "path": number.path,
                    "step": _plain(number.step),
                    **_named(target),
                    **each.as_json(),
                }
                for index, number in enumerate(tuning.numbers)
                for target, each in self.effects(index)
            ],
        }

    def as_text(self) -> str:
        tuning, lab = self.tuning, self.lab
        games = counted(lab.played, "simulated game")
        parts = [
            [f"{lab.engine.game.title}: {games}, seed {lab.seed}"],
            [
                "Targets as the content stands, with intervals that hold together",
                *_table(tuning.before),
            ],
        ]
        if tuning.numbers:
            parts.append(["What each number does", *self._explained()])
        if tuning.after:
            heading = "Changes" if self.status != "missed" else "The nearest that was found"
            parts += [
                [
                    heading,
                    *(f"{n.path}: {written(n.value)} → {written(v)}" for n, v in tuning.changes),
                ],
                ["With those, on seeds that the search never saw", *_table(tuning.after)],
            ]
        return "\n\n".join("\n  ".join(lines) for lines in [*parts, [self._conclusion()]])

    def _explained(self) -> Iterator[str]:
        idle = []
        for index, number in enumerate(self.tuning.numbers):
            strongest: dict[str, str] = {}  # one line for a measure, however many tables have it
            for target, effect in self.effects(index):
                strongest.setdefault(target.measure.name, _does(target, effect))
            if said := list(strongest.values())[:EFFECTS_SHOWN]:
                yield f"Adding {written(number.step)} to {number.path}"
                yield from (f"  {each}" for each in said)
            else:
                idle.append(number)
        if idle:
            yield f"A small change to {_some(idle)} did nothing that stands out from the noise."

    def _conclusion(self) -> str:
        if self.status == "met":
            return "Every target is met" + (" after these changes." if self.tuning.after else ".")
        labels = [each.target.label for each in self.readings if each.status == self.status]
        named = listed(labels) if len(labels) < 5 else f"{len(labels)} targets"
        if self.status == "undecided":
            return f"Undecided: {named}. None is shown to be missed. More --games would tell."
        if not self.tuning.numbers:
            return f"Missed: {named}. Add --vary PATH=LOW..HIGH to seek changes."
        return (
            f"Missed: {named}. That is out of reach of this search. "
            "Vary other numbers, widen their ranges, add --games, or relax the targets."
        )


def _table(readings: Sequence[Reading]) -> Iterator[str]:
    shown = [each for each in readings if each.status != "met" or not each.target.measure.detail]
    if len(readings) - len(shown) < 5:
        shown = list(readings)
    rows = [
        (
            target.label,
            target.aim,
            stated(estimate, target.measure.unit) if estimate.games else "in no game",
            status.replace("missed", "MISSED"),
        )
        for target, _, status, estimate in shown
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    yield from ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    if more := len(readings) - len(shown):
        yield f"{more} more are met."


def _does(target: Target, effect: Estimate) -> str:
    size = abs(effect.value)
    amount = f"{100 * size:.1f} points" if target.measure.rate else figure(size, "amount")
    return f"{'raises' if effect.value > 0 else 'lowers'} {target.label} by about {amount}"


def _some(numbers: Sequence[Number]) -> str:
    if len(numbers) > 3:
        return f"any of the {len(numbers)} numbers not named here"
    return " or ".join(each.path for each in numbers)


def _named(target: Target) -> dict[str, Any]:
    return {"measure": target.measure.name, "players": target.players}


def _plain(value: float) -> float:
    return int(value) if value == int(value) else round(value, 10)
