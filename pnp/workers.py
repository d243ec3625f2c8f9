"""Work shared among the cores. Results come in order, so `jobs` never changes an outcome."""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")

_MOST = 8  # each thread may hold a decoded picture, and each process a game's art
_GRACE = 2  # seconds, for a worker to clear up in
_FEWEST_TASKS = 4  # that repay a fork

_job: tuple[Callable[[Any], Any], Sequence[Any]] | None = None  # in a worker process


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _workers(jobs: int | None) -> int:
    return jobs or min(cores(), _MOST)


def batches(tasks: Sequence[T], most: int = 1000) -> list[Sequence[T]]:
    """The first alone, for `in_processes` to warm up on, then enough to keep the cores level."""
    size = min(max(len(tasks) // 16, 4), most)
    return [tasks[:1], *(tasks[start : start + size] for start in range(1, len(tasks), size))]


def in_threads(
    work: Callable[[T], R], tasks: Iterable[T], jobs: int | None
) -> Generator[R, None, None]:
    """For work on pixels, during which Pillow lets other threads run."""
    if (jobs := _workers(jobs)) == 1:
        yield from map(work, tasks)
    else:
        yield from _in_order(ThreadPoolExecutor(jobs), work, tasks, 4 * jobs)


def in_processes(
    work: Callable[[T], R], tasks: Sequence[T], jobs: int | None
) -> Generator[R, None, None]:
    """For work in Python. Only its results are pickled.

    The first task is done here, and the workers are forked with all that it loaded.
    """
    first = 1 if len(tasks) >= _FEWEST_TASKS else len(tasks)
    yield from map(work, tasks[:first])
    yield from side_by_side(work, tasks[first:], jobs)


def side_by_side(
    work: Callable[[T], R], tasks: Sequence[T], jobs: int | None
) -> Generator[R, None, None]:
    jobs = min(_workers(jobs), len(tasks))
    if jobs < 2 or not (pool := _forking(work, tasks, jobs)):
        yield from map(work, tasks)
        return

    from multiprocessing import active_children

    others = set(active_children())
    try:
        yield from _in_order(pool, _perform, range(len(tasks)), 16 * jobs)
    except BaseException:  # a fault or Ctrl-C, which need not wait for the tasks in hand
        for worker in (own := set(active_children()) - others):
            worker.terminate()
        for worker in own:
            worker.join(_GRACE)
            worker.kill()
        raise


def _forking(work: Callable[[T], R], tasks: Sequence[T], jobs: int) -> Executor | None:
    """Where a fork is not safe, a new process costs more than most builds, so none is used."""
    if sys.platform != "linux" or threading.current_thread() is not threading.main_thread():
        return None

    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    try:
        return ProcessPoolExecutor(jobs, get_context("fork"), _start, (work, tasks))
    except OSError:  # its locks are files in /dev/shm, which may be full or missing
        return None


def _in_order(
    pool: Executor, work: Callable[[T], R], tasks: Iterable[T], ahead: int
) -> Generator[R, None, None]:
    """Unlike `Executor.map`, it runs only so far `ahead`, so that results cannot pile up."""
    pending: deque[Future[R]] = deque()
    finished = False
    try:
        for task in tasks:
            try:
                pending.append(pool.submit(work, task))
            except (RuntimeError, OSError):  # there is no room for another thread or process
                raise MemoryError from None
            if len(pending) > ahead:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
        finished = True
    except BrokenExecutor:  # the system killed a worker, as it does when memory runs out
        raise MemoryError from None
    finally:
        pool.shutdown(wait=finished, cancel_futures=True)


def follow_parent() -> None:
    """In a worker: leave Ctrl-C to the parent, and do not outlive it if it is killed outright."""
    from multiprocessing import parent_process

    def follow() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()


def _start(work: Callable[[T], R], tasks: Sequence[T]) -> None:
    global _job
    _job = work, tasks
    follow_parent()


def _perform(index: int) -> Any:
    assert _job
    work, tasks = _job
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it removes its drafts
    try:
        return work(tasks[index])
    except KeyboardInterrupt:
        os._exit(1)
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
