"""Work shared among the cores. Results come in order, so `jobs` never changes an outcome."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

_MOST_THREADS = 8  # each may hold a decoded picture


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_threads(
    work: Callable[[T], R], tasks: Iterable[T], jobs: int | None
) -> Generator[R, None, None]:
    """For work on pixels, during which Pillow lets other threads run."""
    jobs = min(jobs or cores(), _MOST_THREADS)
    if jobs == 1:
        yield from map(work, tasks)
    else:
        yield from _in_order(ThreadPoolExecutor(jobs), work, tasks, 4 * jobs)


def _in_order(
    pool: Executor, work: Callable[[T], R], tasks: Iterable[T], ahead: int
) -> Generator[R, None, None]:
    """Unlike `Executor.map`, it runs only so far `ahead`, so that results cannot pile up."""
    pending: deque[Future[R]] = deque()
    try:
        for task in tasks:
            pending.append(pool.submit(work, task))
            if len(pending) > ahead:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
