"""Playing many games on many cores, with the same totals however the work is shared out."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import closing
from functools import cache
from random import Random
from threading import Thread
from typing import NamedTuple

from pnp.content import Game
from pnp.engine import Seating, require_engine
from pnp.playtest.measures import measures_of, play_observed, play_unobserved
from pnp.playtest.tally import Notes, Tally

SEEDS_APART = 10**9  # so that two runs with different seeds have no game in common

Advance = Callable[[int, int], None]


class Arm(NamedTuple):
    """One way to play: the content, the bot in each seat, and the run of seeds."""

    game: Game
    bots: tuple[str, ...]
    seed: int


class Trial(NamedTuple):
    """So many games of each arm. Later arms also note `("change", key)` from the first's game."""

    arms: tuple[Arm, ...]
    games: int
    rotate: bool = False  # every bot takes every seat equally often
    observed: bool = True


class Batch(NamedTuple):
    trial: int
    games: range


def run_trials(
    trials: Sequence[Trial], jobs: int | None = None, advance: Advance | None = None
) -> list[list[Tally]]:
    """A tally for each arm of each trial."""
    results = [[Tally() for _ in trial.arms] for trial in trials]
    done, total = 0, sum(trial.games for trial in trials)
    jobs = min(jobs or _cores(), total)
    with closing(_play_all(trials, jobs)) as played:
        for batch, tallies in played:
            for so_far, more in zip(results[batch.trial], tallies, strict=True):
                so_far.merge(more)
            done += len(batch.games)
            if advance:
                advance(done, total)
    return results


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _batches(trials: Sequence[Trial]) -> Iterator[Batch]:
    """Their sizes owe nothing to the number of jobs, so sums are added in the same order."""
    for index, trial in enumerate(trials):
        slow = any("search" in arm.bots for arm in trial.arms)
        size = 1 if slow else max(1, min(trial.games // 50, 250))
        for start in range(0, trial.games, size):
            yield Batch(index, range(start, min(start + size, trial.games)))


class _Player:
    """Plays batches, binding each engine to its content once."""

    def __init__(self, trials: Sequence[Trial]) -> None:
        self._trials = trials
        self._engine = cache(require_engine)
        self._measures = cache(lambda game: measures_of(self._engine(game)))
        self._table = cache(lambda game, bots: Seating(self._engine(game), bots, len(bots)))

    def play(self, batch: Batch) -> list[Tally]:
        trial = self._trials[batch.trial]
        tallies = [Tally() for _ in trial.arms]
        for number in batch.games:
            first, *others = games = [self._game(trial, arm, number) for arm in trial.arms]
            for notes in others:
                for key in {**first.amounts, **notes.amounts}:
                    notes.add(("change", key), notes.amount(key) - first.amount(key))
            for tally, notes in zip(tallies, games, strict=True):
                tally.add(notes)
        return tallies

    def _game(self, trial: Trial, arm: Arm, number: int) -> Notes:
        table = self._table(arm.game, _seating(arm.bots, number) if trial.rotate else arm.bots)
        seed = arm.seed * SEEDS_APART + number
        if trial.observed:
            return play_observed(table, seed, self._measures(arm.game))
        return play_unobserved(table, seed)


def _seating(bots: tuple[str, ...], number: int) -> tuple[str, ...]:
    """A full rotation, then a new order, so that no bot always follows the same one."""
    lap, shift = divmod(number, len(bots))
    order = Random(lap).sample(bots, len(bots))
    return (*order[shift:], *order[:shift])


def _play_all(
    trials: Sequence[Trial], jobs: int
) -> Generator[tuple[Batch, list[Tally]], None, None]:
    if jobs <= 1:
        player = _Player(trials)
        yield from ((batch, player.play(batch)) for batch in _batches(trials))
        return
    bystanders = set(multiprocessing.active_children())
    waiting: deque[tuple[Batch, Future[list[Tally]]]] = deque()
    with ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(trials,)) as pool:
        try:
            for batch in _batches(trials):
                waiting.append((batch, pool.submit(_work, batch)))
                if len(waiting) > 8 * jobs:  # a short queue keeps memory flat
                    oldest, future = waiting.popleft()
                    yield oldest, future.result()
            yield from ((batch, future.result()) for batch, future in waiting)
        except BaseException:  # Ctrl-C must not wait for the games in hand
            for worker in set(multiprocessing.active_children()) - bystanders:
                worker.terminate()
            raise


_worker: _Player


def _start_worker(trials: Sequence[Trial]) -> None:
    global _worker
    _worker = _Player(trials)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears it, and stops us
    Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    """A parent that is killed outright leaves no worker behind."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(batch: Batch) -> list[Tally]:
    return _worker.play(batch)
