"""Playing many games on many cores, with the same totals however the work is shared out."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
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

Advance = Callable[[int, int], None]
Progress = Callable[[str], AbstractContextManager[Advance]]
"""Opens a progress bar with this label."""
Undecided = Callable[[int, Sequence[Tally]], bool]
"""Whether the trial at this index needs more games, given the tallies of all the trials."""


def no_progress(label: str) -> AbstractContextManager[Advance]:
    return nullcontext(lambda done, total: None)


class Arm(NamedTuple):
    """One way to play: the content, the bot in each seat, and the run of seeds."""

    game: Game
    bots: tuple[str, ...]
    seed: int
    training: Training = Training()

    @property
    def engine(self) -> Engine:
        return shared_engine(self.game, self.training)


class Trial(NamedTuple):
    """So many games of each arm. Later arms also note `("change", key)` from the first's game."""

    arms: tuple[Arm, ...]
    games: int
    rotate: bool = False  # every bot takes every seat equally often
    play: Callable[[Seating, int], Notes] | None = None  # by default, with every measure noted
    first: int = 0  # the number of its first game
    lenient: bool = False  # games that the content cannot play are left out, and are no fault
    extra: float = 0  # the work that `play` adds to a game


def match(arm: Arm, games: int) -> Trial:
    """A trial of who wins between different bots, with seats rotated."""
    return Trial((arm,), games, rotate=True, play=play_unobserved)


class Batch(NamedTuple):
    trial: int
    games: range


def teach(arms: Iterable[Arm], jobs: int | None, progress: Progress) -> None:
    """Let self-taught bots learn on every core. Workers then find them in the cache."""
    # Arms that learn on the same variants share a bot, whatever their own content.
    distinct = {(arm.training.variants or arm.game, arm.training, arm.bots): arm for arm in arms}
    for arm in distinct.values():
        engine = arm.engine
        if Seating(engine, arm.bots, len(arm.bots)).learns and not engine.has_learnt():
            with progress(f"{arm.game.title}: the bots are learning") as advance:
                engine.learn(jobs, lambda share: advance(round(100 * share), 100))


def run_trials(
    trials: Sequence[Trial], jobs: int | None = None, advance: Advance | None = None
) -> list[list[Tally]]:
    """A tally for each arm of each trial."""
    most = max((trial.games for trial in trials), default=0)
    return run_until_decided(trials, lambda *_: False, most, jobs, advance)


def run_until_decided(
    trials: Sequence[Trial],
    undecided: Undecided,
    first_look: int,
    jobs: int | None = None,
    advance: Advance | None = None,
) -> list[list[Tally]]:
    """Play `first_look` games of each trial, then double those that are undecided, and so on.

    No trial passes its own number of games. `undecided` is shown the tally of each first arm.
    """
    results = [[Tally() for _ in trial.arms] for trial in trials]
    played, look = [0] * len(trials), first_look
    going = [index for index, trial in enumerate(trials) if trial.games]
    with Pool(_Player(trials), jobs) as pool:
        while going:
            stage = {index: range(played[index], min(look, trials[index].games)) for index in going}
            most = sum(played) + sum(trials[index].games - played[index] for index in going)
            batches = zip(_batches(trials, stage), pool.map(_batches(trials, stage)), strict=True)
            for batch, tallies in batches:
                for so_far, more in zip(results[batch.trial], tallies, strict=True):
                    so_far.merge(more)
                played[batch.trial] += len(batch.games)
                if advance:
                    advance(sum(played), most)
            firsts, look = [arms[0] for arms in results], 2 * look
            going = [n for n in going if played[n] < trials[n].games and undecided(n, firsts)]
    return results


def _batches(trials: Sequence[Trial], stage: dict[int, range]) -> Iterator[Batch]:
    """Their sizes owe nothing to the number of jobs, so sums are added in the same order."""
    usual = max(1, min(sum(map(len, stage.values())) // 50, 250))
    for index, numbers in stage.items():
        size = 1 if any("search" in arm.bots for arm in trials[index].arms) else usual
        for start in range(0, len(numbers), size):
            yield Batch(index, numbers[start : start + size])


class _Player:
    """Plays batches, binding each engine to its content once."""

    def __init__(self, trials: Sequence[Trial]) -> None:
        self._trials = trials
        recent = lru_cache(max((len(trial.arms) for trial in trials), default=1) + 1)
        self._engine = recent(shared_engine)
        self._measures = recent(measures_of)
        self._seatings = recent(_seatings)

    def __reduce__(self) -> tuple[object, ...]:
        return _Player, (self._trials,)

    def __call__(self, batch: Batch) -> list[Tally]:
        trial = self._trials[batch.trial]
        tallies = [Tally() for _ in trial.arms]
        with suppress(Fault) if trial.lenient else nullcontext():
            for number in batch.games:
                games = [self._game(trial, arm, trial.first + number) for arm in trial.arms]
                first, *others = games
                for notes in others:
                    for key in {**first.amounts, **notes.amounts}:
                        notes.add(("change", key), notes.amount(key) - first.amount(key))
                for tally, notes in zip(tallies, games, strict=True):
                    tally.add(notes)
        return tallies

    def _game(self, trial: Trial, arm: Arm, number: int) -> Notes:
        engine = self._engine(arm.game, arm.training)
        seating = self._seatings(engine)(_rotated(arm.bots, number) if trial.rotate else arm.bots)
        seed = arm.seed * SEEDS_APART + number
        if trial.play:
            return trial.play(seating, seed)
        return play_observed(seating, seed, self._measures(engine), len(trial.arms) > 1)


def _seatings(engine: Engine) -> Callable[[tuple[str, ...]], Seating]:
    return lru_cache(256)(lambda bots: Seating(engine, bots, len(bots)))


def _rotated(bots: tuple[str, ...], number: int) -> tuple[str, ...]:
    """A full rotation, then a new order, so that no bot always follows the same one."""
    lap, shift = divmod(number, len(bots))
    order = Random(lap).sample(bots, len(bots))
    return (*order[shift:], *order[:shift])
