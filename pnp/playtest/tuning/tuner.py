"""The search: nudge every number at once, fit, propose, play the proposal, and go round again."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from pnp.content import Fault, Game
from pnp.engine.registry import shared_engine
from pnp.playtest.lab import Lab
from pnp.playtest.tally import Tally
from pnp.playtest.trials import Arm, Trial
from pnp.playtest.tuning.model import Sample, Slopes, fit
from pnp.playtest.tuning.numbers import Number
from pnp.playtest.tuning.planning import Planner, Setting
from pnp.playtest.tuning.targets import Lineup, Reading, Target, read
from pnp.playtest.verdicts import FEWEST

SURVEYS = 5  # at most
PROPOSALS = 3  # at most, after each survey
REACH = 6  # small steps, for one number in one proposal
LESSONS = 8  # of a survey's variants, on which one self-taught bot learns to play them all
# A small step shows nothing on a plateau, such as a price that nobody can pay. So a share of the
# numbers leap anywhere in their range, once small steps have failed, or if there are many.
LEAPS, FEWEST_LEAPS, MANY = 0.1, 10, 20
SURVEY_GAMES = 3  # times the games for one figure
PATIENCE = 2500  # decisions, likewise: so a search of a long game ends in minutes, not hours


class Variants(NamedTuple):
    """How to make the game with some numbers changed, given as `PATH=VALUE`."""

    load: Callable[[Sequence[str]], Game]
    passes: Callable[[Game], bool]  # whether its checks find nothing new


class Tuning(NamedTuple):
    before: list[Reading]
    numbers: Sequence[Number] = ()
    slopes: Sequence[Slopes] = ()  # for each target
    changes: Sequence[tuple[Number, float]] = ()
    after: list[Reading] | None = None  # on seeds that the search never saw


class Tuner:
    def __init__(
        self, lab: Lab, targets: Sequence[Target], numbers: Sequence[Number], variants: Variants
    ) -> None:
        assert lab.games
        self.games, self.training = (
            lab.games,
            lab.engine.training._replace(variants=(lab.engine.game,)),
        )
        self.lab, self.targets, self.numbers, self.variants = lab, targets, numbers, variants
        self.lineups = list(dict.fromkeys(target.lineup for target in targets))
        self.written: Setting = tuple(number.value for number in numbers)
        self._random = Random(f"tune {lab.seed}")
        self._next_game = 0
        self._samples: dict[Target, list[Sample]] = {target: [] for target in targets}
        self._allowed: dict[Setting, bool] = {}

    def tune(self) -> Tuning:
        # A search needs only to know roughly what is wrong. A verdict needs all the games.
        games = self.games
        before = self._test("the targets", self.written, games // 4) if self.numbers else []
        if not any(each.status == "missed" for each in before):
            before = self._test("the targets", self.written, games)
        if not self.numbers:
            return Tuning(before)
        self.planner = Planner(self.numbers, before)
        # With none plainly missed, those whose figures lie outside are worth bringing in.
        self._missed = [each.target for each in before if each.status == "missed"] or [
            each.target for each in before if each.target.miss(each.estimate.value)
        ]
        self._note(self.written, before)
        setting, readings = self._without_oddities(before)
        for survey in range(SURVEYS):
            self._survey(survey, setting, readings)
            if not self._missed or self._is_good(readings):
                break
            setting, readings, moved = self._improve(setting, readings)
            if self._is_good(readings) or (survey and not moved) or self._is_spent():
                break
        if self._is_good(readings):
            setting = self._trim(setting, readings)
        changes = [
            (n, value) for n, value in zip(self.numbers, setting, strict=True) if value != n.value
        ]
        after = None
        if changes:
            self._learn_on([self._load(setting)])
            after = self._test("fresh seeds", setting, games)
        return Tuning(before, self.numbers, self._fit(setting), changes, after)

    def _without_oddities(self, before: list[Reading]) -> tuple[Setting, list[Reading]]:
        """Odd values are the first suspects. Together they may show what noise hides of each."""
        usual = self.written
        for at, number in enumerate(self.numbers if self._missed else ()):
            options = ((*usual[:at], value, *usual[at + 1 :]) for value in number.near_usual())
            usual = next(filter(self._is_allowed, options), usual)
        if usual != self.written:
            self._learn_on([self._load(usual)])
            found, cost = self._try(usual, before), self.planner.cost
            if found and cost(usual, found) < cost(self.written, before):
                return usual, found
        return self.written, before

    def _improve(
        self, setting: Setting, readings: list[Reading]
    ) -> tuple[Setting, list[Reading], bool]:
        planner, start, reach = self.planner, setting, REACH
        for _ in range(PROPOSALS):
            proposal = planner.plan(setting, readings, self._fit(setting), self._is_allowed, reach)
            if proposal == setting:
                break
            found = self._try(proposal, readings)
            if found and planner.cost(proposal, found) < planner.cost(setting, readings):
                setting, readings = proposal, found
                if self._is_good(readings):
                    break
            else:
                reach //= 2
            if self._is_spent():
                break
        return setting, readings, setting != start

    def _trim(self, setting: Setting, readings: list[Reading]) -> Setting:
        """Undo whatever now looks needless, if the targets hold without it."""
        for _ in range(PROPOSALS):
            # With no reach, the only moves are back to what was written.
            proposal = self.planner.plan(setting, readings, self._fit(setting), self._is_allowed, 0)
            if proposal == setting or not (found := self._try(proposal, readings)):
                break
            if self._is_good(found):
                setting, readings = proposal, found
            if self._is_spent():
                break
        return setting

    def _is_spent(self) -> bool:
        return self.lab.decisions > PATIENCE * self.games

    def _try(self, setting: Setting, readings: list[Reading]) -> list[Reading] | None:
        """The line-ups in trouble first. The rest keep their `readings` until those are mended."""
        troubled = self._troubled(readings) | {each.lineup for each in self._missed}
        for first in True, False:
            targets = [each for each in self.targets if (each.lineup in troubled) == first]
            try:
                found = self._test("a proposal", setting, self.games // 2, targets)
            except Fault:  # these numbers break the game only in play
                self._allowed[setting] = False
                return None
            self._note(setting, found)
            readings = list({each.target: each for each in (*readings, *found)}.values())
            if not self._is_good(readings):
                break
        return readings

    def _troubled(self, readings: Sequence[Reading]) -> set[Lineup]:
        return {each.target.lineup for each in readings if not self._is_good([each])}

    def _test(
        self, label: str, setting: Setting, games: int, targets: Sequence[Target] | None = None
    ) -> list[Reading]:
        game, targets = self._load(setting), self.targets if targets is None else targets
        lineups = list(dict.fromkeys(target.lineup for target in targets))
        trials = [self._trial(game, lineup, games) for lineup in lineups]

        def undecided(index: int, tallies: Sequence[Tally]) -> bool:
            readings = read(targets, dict(zip(lineups, tallies, strict=True)))
            mine = (each for each in readings if each.target.lineup == lineups[index])
            return any(each.is_open for each in mine)

        tallies = self.lab.study(label, trials, undecided, max(FEWEST, games // 8))
        return read(targets, dict(zip(lineups, tallies, strict=True)))

    def _survey(self, survey: int, centre: Setting, readings: Sequence[Reading]) -> None:
        """Play many variants near `centre`, mostly in the line-ups that miss a target."""
        count = 2 * len(self.numbers) + 20
        leaps = max(LEAPS, FEWEST_LEAPS / count) if survey or len(self.numbers) > MANY else 0
        variants = [self._nudged(centre, leaps) for _ in range(count)]
        missing = self._troubled(readings)
        shares = {lineup: 5 if lineup in missing else 1 for lineup in self.lineups}
        each_share = SURVEY_GAMES * self.games / sum(shares.values()) / len(variants)
        self._learn_on([game for _, game in variants[:LESSONS]])
        trials = []
        for _, game in variants:
            for lineup, share in shares.items():
                games = max(len(lineup.bots), round(share * each_share))
                trials.append(self._trial(game, lineup, games)._replace(lenient=True))
        results = iter(self.lab.run("what each number does", trials))
        for setting, _ in variants:
            tallies = {lineup: next(results)[0] for lineup in self.lineups}
            self._note(setting, read(self.targets, tallies), survey)

    def _nudged(self, centre: Setting, leaps: float) -> tuple[Setting, Game]:
        setting = []
        for number, value in zip(self.numbers, centre, strict=True):
            if number.usual is not None:  # only a long move may show whether it is to blame
                other = number.usual if value == number.value else number.value
                value = self._random.choice((value, other))
            at, last = number.choices.index(value), len(number.choices) - 1
            nudge = number.nudge * self._random.choice((-1, 1) if len(centre) > 3 else (-1, 0, 1))
            if leaps and self._random.random() < leaps:
                nudge = self._random.randint(-at, last - at)
            setting.append(number.choices[min(max(at + nudge, 0), last)])
        while True:
            try:
                shared_engine(game := self._load(tuple(setting)))
                return tuple(setting), game
            except Fault:  # put some back, until the engine takes the rest
                setting = [self._random.choice(pair) for pair in zip(setting, centre, strict=True)]

    def _learn_on(self, variants: Sequence[Game]) -> None:
        """From now on, self-taught bots go on from the written game's to learn these variants."""
        self.training = self.training._replace(base=self.lab.engine.game, variants=tuple(variants))

    def _trial(self, game: Game, lineup: Lineup, games: int) -> Trial:
        """No seed is played twice."""
        arm = Arm(game, lineup.bots, self.lab.seed, self.training)
        self._next_game += games
        return Trial((arm,), games, lineup.rotate, first=self._next_game - games)

    def _note(
        self, setting: Setting, readings: Sequence[Reading], survey: int | None = None
    ) -> None:
        for target, estimate, *_ in readings:
            self._samples[target].append(Sample(self.planner.point(setting), estimate, survey))

    def _fit(self, centre: Setting) -> list[Slopes]:
        return [fit(samples, self.planner.point(centre)) for samples in self._samples.values()]

    def _load(self, setting: Setting) -> Game:
        pairs = zip(self.numbers, setting, strict=True)
        return self.variants.load([n.set_to(value) for n, value in pairs if value != n.value])

    def _is_allowed(self, setting: Setting) -> bool:
        if setting not in self._allowed:
            self._allowed[setting] = False
            with suppress(Fault):
                self._allowed[setting] = self.variants.passes(self._load(setting))
        return self._allowed[setting]

    def _is_good(self, readings: Sequence[Reading]) -> bool:
        """What was missed must come well inside. The rest may stray by a little of the noise."""
        for target, estimate, status, _ in readings:
            value, error = estimate.value, estimate.error
            if target in self._missed:
                margin = min(error, (target.high - target.low) / 4)
                if target.miss(value - margin) or target.miss(value + margin):
                    return False
            if status == "missed" or target.miss(value) > error / 2:
                return False
        return True
