"""The `targets` of game.yaml, and the games that test them."""

from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from math import inf
from typing import Literal, NamedTuple

from pnp.content import Diagnostic, Diagnostics, Fault, suggest
from pnp.engine import Engine
from pnp.playtest.estimates import Estimate
from pnp.playtest.formatting import counted
from pnp.playtest.lab import Lab
from pnp.playtest.measures import Measure, all_measures, ending, snake
from pnp.playtest.tally import Tally
from pnp.playtest.trials import Trial
from pnp.playtest.verdicts import FEWEST, Verdict, above, any_of, below, jointly

Status = Literal["met", "undecided", "missed"]

_STATUS: dict[Verdict, Status] = {"found": "missed", "ruled out": "met", "undecided": "undecided"}


class Lineup(NamedTuple):
    """The bot in each seat. Targets with the same line-up share their games."""

    bots: tuple[str, ...]
    rotate: bool


class Target(NamedTuple):
    measure: Measure
    lineup: Lineup
    low: float
    high: float

    @property
    def players(self) -> int:
        return len(self.lineup.bots)

    @property
    def label(self) -> str:
        return f"{self.measure.name} with {counted(self.players, 'player')}"

    @property
    def aim(self) -> str:
        low, high = (self._written(bound) for bound in (self.low, self.high))
        if self.low == -inf:
            return f"at most {high}"
        return f"at least {low}" if self.high == inf else f"{low} to {high}"

    @property
    def is_absolute(self) -> bool:
        """Whether it says "never" or "always"."""
        return self.measure.rate and (self.high <= 0 or self.low >= 1)

    def miss(self, value: float) -> float:
        return max(0, self.low - value, value - self.high)

    def status(self, estimate: Estimate) -> Status:
        """Met if the whole interval is inside the bounds, and missed if it is all outside."""
        if not estimate.games:  # a target must be able to fail
            return "missed"
        if self.is_absolute:  # one case disproves it, and no number of games could prove it
            return "missed" if self.miss(estimate.value) else "met"
        return _STATUS[any_of([below(estimate, self.low), above(estimate, self.high)])]

    def _written(self, bound: float) -> str:
        return f"{100 * bound:g}%" if self.measure.rate else f"{bound:g}"


class Reading(NamedTuple):
    target: Target
    estimate: Estimate
    status: Status
    joint: Estimate  # with the interval that decided it, which holds together with the others

    @property
    def is_open(self) -> bool:
        """Whether more games could change its status. A rare case may be yet to come."""
        unproved = self.status == "met" and self.target.is_absolute
        return self.status == "undecided" or unproved or not self.estimate.games


def read(targets: Sequence[Target], tallies: Mapping[Lineup, Tally]) -> list[Reading]:
    readings = []
    for target in targets:
        estimate = target.measure.read(tallies[target.lineup])
        joint = jointly(estimate, len(targets))
        readings.append(Reading(target, estimate, target.status(joint), joint))
    return readings


def targets_of(lab: Lab) -> list[Target]:
    """Those for the tables that `lab` studies."""
    engine, game, targets, problems = lab.engine, lab.engine.game, [], Diagnostics()
    if not game.targets:
        message = f"{game.title} has no targets to meet."
        hint = "Add a line such as 'targets: {rounds: [8, 12]}'. 'pnp simulate' lists the measures."
        raise Fault(Diagnostic("no-targets", game.spec.source, message, hint))
    # A few games show the names that only play can, such as those of the endings.
    ((sample,),) = lab.run("measures", [Trial((lab.arm(lab.tables[-1]),), FEWEST)])
    offered = {count: all_measures(engine, count, sample) for count in engine.player_counts}
    names = list(dict.fromkeys(each.name for measures in offered.values() for each in measures))
    for name, aims in game.targets.items():
        source = game.spec.source_of("targets", name)
        by_count = aims if isinstance(aims, Mapping) else dict.fromkeys(offered, aims)
        by_count = {count: aim for count, aim in by_count.items() if count in offered}
        matches = {count: _matching(name, offered[count], game.rules_file) for count in by_count}
        if matches and not any(matches.values()):
            message = f"There is no measure called '{name}'{' at that table' * (name in names)}."
            problems.append(
                Diagnostic("unknown-measure", source, message, suggest(name, names, 30))
            )
        for count, (low, high) in by_count.items():
            if any(each.rate for each in matches[count]) and max(low or 0, high or 0) > 1:
                message, hint = f"'{name}' is a share, from 0 to 1.", "Write 40% as 0.4."
                problems.append(Diagnostic("bad-value", source, message, hint))
            bounds = -inf if low is None else low, inf if high is None else high
            targets += [
                Target(each, Lineup(each.lineup or bots, bool(each.lineup)), *bounds)
                for bots in lab.tables
                if len(bots) == count
                for each in matches[count]
            ]
    problems.raise_errors()
    return list(dict.fromkeys(targets))  # two patterns may ask the same


def untested(engine: Engine) -> Iterator[Diagnostic]:
    """No fault, since `players` may be narrowed for a while; but they must not pass in silence."""
    for name, aims in engine.game.targets.items():
        for count in aims if isinstance(aims, Mapping) else ():
            if count not in engine.player_counts:
                message = f"This game is not for {counted(count, 'player')}: '{name}' is untested."
                source = engine.game.spec.source_of("targets", name)
                yield Diagnostic("bad-value", source, message, "Change the count.", "note")


def _matching(pattern: str, measures: Sequence[Measure], rules: str | None) -> list[Measure]:
    found = [each for each in measures if fnmatchcase(each.name, pattern)]
    if not found and pattern.startswith("ending_") and "*" not in pattern:
        # It may be so rare that no sample had it. Misspelt, it would meet any upper bound.
        name = pattern.removeprefix("ending_")
        words = set(name.split("_")) - {"player", *map(str, range(100))}
        if rules is None or words <= set(snake(rules).split("_")):
            found = [ending(name)]
    return found
