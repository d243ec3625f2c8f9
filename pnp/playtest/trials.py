"""Playing many games on many cores, with the same totals however the work is shared out."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext, suppress
from functools import lru_cache
from random import Random
from typing import NamedTuple

from pnp.content import Fault, Game
from pnp.engine import Engine, Seating, Training
from pnp.engine.registry import shared_engine
from pnp.playtest.measures import measures_of
from pnp.playtest.observing import play_observed, play_unobserved
from pnp.playtest.tally import Notes, Tally
from pnp.workers import Pool

SEEDS_APART = 10**9  # so that two runs with different seeds have no game in common
LOOKS = 1 / 8, 1 / 4, 1 / 2, 1  # shares of a trial, after which it may stop
FEWEST_TO_STOP = 50

Advance = Callable[[int, int], None]


class Arm(NamedTuple):
    """One way to play: the content, the bot in each seat, and the run of seeds."""

    game: Game
    bots: tuple[str, ...]
    seed: int
    lessons: tuple[Game, ...] = ()  # the variants that self-taught bots learn on, if not `game`


class Trial(NamedTuple):
    """So many games of each arm. Later arms also note `("change", key)` from the first's game."""

    arms: tuple[Arm, ...]
    games: int
    rotate: bool = False  # every bot takes every seat equally often
    observed: bool = True
    first: int = 0  # the number of its first game
    lenient: bool = False  # games that the content cannot play are left out, and are no fault


class Batch(NamedTuple):
    trial: int
    games: range


Settled = Callable[[int, Tally], bool]
"""Whether this tally of the trial at this index answers all that is asked of it."""


def run_trials(
    trials: Sequence[Trial], jobs: int | None = None, advance: Advance | None = None
) -> list[list[Tally]]:
    """A tally for each arm of each trial."""
    results = [[Tally() for _ in trial.arms] for trial in trials]
    done, total = 0, sum(trial.games for trial in trials)
    with Pool(_Player(trials), jobs) as pool:
        for batch, tallies in zip(_batches(trials), pool.map(_batches(trials)), strict=True):
            for so_far, more in zip(results[batch.trial], tallies, strict=True):
                so_far.merge(more)
            done += len(batch.games)
            if advance:
                advance(done, total)
    return results


def run_until_settled(
    trials: Sequence[Trial],
    settled: Settled,
    jobs: int | None,
    advance: Advance | None = None,
    looks: Sequence[float] = LOOKS,
) -> list[Tally]:
    """Trials of one arm, each stopped at the first of a few looks that settles it."""
    tallies = [Tally() for _ in trials]
    going = dict(enumerate(trials))

    def advance_in_all(done: int, _: int) -> None:
        if advance:
            played = sum(tally.games for tally in tallies)
            left = sum(trial.games - tallies[index].games for index, trial in going.items())
            advance(played + done, played + left)

    for share in looks:
        stage = {}
        for index, trial in going.items():
            so_far, goal = tallies[index].games, int(trial.games * share)
            if goal >= FEWEST_TO_STOP or share == 1:
                stage[index] = trial._replace(games=goal - so_far, first=trial.first + so_far)
        results = run_trials(list(stage.values()), jobs, advance_in_all)
        for index, (more,) in zip(stage, results, strict=True):
            tallies[index].merge(more)
            if settled(index, tallies[index]):
                del going[index]
    return tallies


def _batches(trials: Sequence[Trial]) -> Iterator[Batch]:
    """Their sizes owe nothing to the number of jobs, so sums are added in the same order."""
    usual = max(1, min(sum(trial.games for trial in trials) // 50, 250))
    for index, trial in enumerate(trials):
        size = 1 if any("search" in arm.bots for arm in trial.arms) else usual
        numbers = range(trial.first, trial.first + trial.games)
        for start in range(0, trial.games, size):
            yield Batch(index, numbers[start : start + size])


class _Player:
    """Plays batches, binding each engine to its content once."""

    def __init__(self, trials: Sequence[Trial]) -> None:
        self._trials = trials
        recent = lru_cache(max((len(trial.arms) for trial in trials), default=1) + 1)
        self._engine = recent(self._bind)
        self._measures = recent(measures_of)
        self._seatings = recent(_seatings)

    def _bind(self, game: Game, lessons: tuple[Game, ...]) -> Engine:
        engine = shared_engine(game)
        lessons = tuple(each for each in lessons if each.rules_file == game.rules_file)
        return engine.taught(Training(variants=lessons))

    def __reduce__(self) -> tuple[object, ...]:
        return _Player, (self._trials,)

    def __call__(self, batch: Batch) -> list[Tally]:
        trial = self._trials[batch.trial]
        tallies = [Tally() for _ in trial.arms]
        with suppress(Fault) if trial.lenient else nullcontext():
            for number in batch.games:
                first, *others = games = [self._game(trial, arm, number) for arm in trial.arms]
                for notes in others:
                    for key in {**first.amounts, **notes.amounts}:
                        notes.add(("change", key), notes.amount(key) - first.amount(key))
                for tally, notes in zip(tallies, games, strict=True):
                    tally.add(notes)
        return tallies

    def _game(self, trial: Trial, arm: Arm, number: int) -> Notes:
        engine = self._engine(arm.game, arm.lessons)
        seating = self._seatings(engine)(_rotated(arm.bots, number) if trial.rotate else arm.bots)
        seed = arm.seed * SEEDS_APART + number
        if trial.observed:
            return play_observed(seating, seed, self._measures(engine), len(trial.arms) > 1)
        return play_unobserved(seating, seed)


def _seatings(engine: Engine) -> Callable[[tuple[str, ...]], Seating]:
    return lru_cache(256)(lambda bots: Seating(engine, bots, len(bots)))


def _rotated(bots: tuple[str, ...], number: int) -> tuple[str, ...]:
    """A full rotation, then a new order, so that no bot always follows the same one."""
    lap, shift = divmod(number, len(bots))
    order = Random(lap).sample(bots, len(bots))
    return (*order[shift:], *order[:shift])
