"""Work shared among the cores. Results come in order, so `jobs` never changes an outcome."""

import gc
import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from functools import partial
from itertools import chain, islice
from time import perf_counter
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import ProcessPoolExecutor

T = TypeVar("T")
R = TypeVar("R")

SECONDS_TO_SPAWN = 1.0  # about what a new interpreter takes to import pnp and load a game
_MOST_FOR_ART = 8  # each thread may hold a decoded picture, and each process a game's art
_MOST_ON_WINDOWS = 61  # the limit of ProcessPoolExecutor
_SECONDS_TO_CLEAR_UP = 2

_work: Callable[[Any], Any]  # in a worker process


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def start_method() -> str:
    """Forking is safe only on Linux, and there only from the main thread."""
    main = threading.current_thread() is threading.main_thread()
    return "fork" if sys.platform == "linux" and main else "spawn"


class Pool(Generic[T, R]):
    """Processes that run `work` on tasks, for any number of calls to `map`. Use it in `with`.

    Each process is given `work` once, and keeps whatever that loads. `work`, the tasks and the
    results must all pickle. The first task runs in this process, so that forked workers inherit
    what it loaded. Where workers are spawned, tasks run here until they have taken as long as
    spawning would, so that a short job never pays for it.
    """

    def __init__(self, work: Callable[[T], R], jobs: int | None = None) -> None:
        self._work, self._jobs = work, jobs or cores()
        self._seconds_here = 0.0
        self._executor: ProcessPoolExecutor | None = None

    def map(self, tasks: Iterable[T]) -> Iterator[R]:
        """The result of each task, in order."""
        tasks = iter(tasks)
        patience = 0 if start_method() == "fork" else SECONDS_TO_SPAWN
        while not self._executor and (upcoming := list(islice(tasks, 1))):
            if self._seconds_here > patience and self._jobs > 1:
                upcoming += islice(tasks, 1)
                if len(upcoming) > 1:
                    self.start()
                    tasks = chain(upcoming, tasks)
                    continue
            began = perf_counter()
            result = self._work(upcoming[0])
            self._seconds_here += perf_counter() - began
            yield result
        if self._executor:
            yield from _in_order(self._executor, _perform, tasks, 16 * self._jobs)

    def queue(self, tasks: Sequence[T]) -> Iterator[R]:
        """As `map`, but any workers set to at once, while the caller does something else."""
        if not self._executor:
            return self.map(tasks)
        pending = [_submit(self._executor, _perform, task) for task in tasks]
        return map(_result, pending)

    def start(self) -> None:
        """Use workers from now on."""
        if self._executor or self._jobs < 2:
            return
        try:
            self._executor = self._new_executor()
        except OSError:  # its locks are files in /dev/shm, which may be full or missing
            self._jobs = 1

    def submit(self, task: T) -> Future[R]:
        """Hand a task to a worker, even if there is only one, and do not wait for it."""
        self._executor = self._executor or self._new_executor()
        return self._executor.submit(_perform, task)

    def _new_executor(self) -> "ProcessPoolExecutor":
        from concurrent.futures import ProcessPoolExecutor
        from multiprocessing import get_context

        method, jobs = start_method(), self._jobs
        # Pickled here and only once, or each worker would wait for the one before to load it.
        work = self._work if method == "fork" else pickle.dumps(self._work)
        return ProcessPoolExecutor(
            min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs,
            get_context(method),
            _start_worker,
            (work, gc.get_threshold()),
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        executor, self._executor = self._executor, None
        if not executor:
            return
        workers = list(executor._processes.values())  # the public way to stop them needs 3.14
        manager: Any = executor._executor_manager_thread
        executor.shutdown(wait=not failure, cancel_futures=True)
        if failure:  # a fault or Ctrl-C need not wait for the tasks in hand
            for worker in workers:
                worker.terminate()
            for worker in workers:
                worker.join(_SECONDS_TO_CLEAR_UP)
                worker.kill()
            if manager:  # or Python, as it exits, may write to a pipe that this thread is closing
                manager.join(_SECONDS_TO_CLEAR_UP)


def in_processes(
    work: Callable[[T], R], tasks: Sequence[T], jobs: int | None
) -> Generator[R, None, None]:
    """Map `work` over a game's art, in a pool of its own."""
    with _pool_for(work, tasks, jobs) as pool:
        yield from pool.map(range(len(tasks)))


def side_by_side(
    work: Callable[[T], R], tasks: Sequence[T], jobs: int | None
) -> Generator[R, None, None]:
    """The same for a few long tasks, such as whole games: the workers start at once."""
    with _pool_for(work, tasks, jobs) as pool:
        pool.start()
        yield from pool.map(range(len(tasks)))


def _pool_for(work: Callable[[T], R], tasks: Sequence[T], jobs: int | None) -> Pool[int, R]:
    """The tasks travel with the work, so those for forked workers are never pickled."""
    jobs = min(jobs or min(cores(), _MOST_FOR_ART), len(tasks) or 1)
    return Pool(partial(_nth, work, tasks), jobs)


def in_threads(
    work: Callable[[T], R], tasks: Iterable[T], jobs: int | None
) -> Generator[R, None, None]:
    """For work on pixels, during which Pillow lets other threads run."""
    if (jobs := jobs or min(cores(), _MOST_FOR_ART)) == 1:
        yield from map(work, tasks)
        return
    executor = ThreadPoolExecutor(jobs)
    try:
        yield from _in_order(executor, work, tasks, 4 * jobs)
    except BaseException:
        executor.shutdown(wait=False)
        raise
    executor.shutdown()


def batches(tasks: Sequence[T], most: int = 1000) -> list[Sequence[T]]:
    """The first alone, for a pool to warm up on, then enough to keep the cores level."""
    size = min(max(len(tasks) // 16, 4), most)
    return [tasks[:1], *(tasks[start : start + size] for start in range(1, len(tasks), size))]


def _nth(work: Callable[[T], R], tasks: Sequence[T], index: int) -> R:
    return work(tasks[index])


def _in_order(
    executor: Executor, work: Callable[[T], R], tasks: Iterable[T], ahead: int
) -> Iterator[R]:
    """Unlike `Executor.map`, it runs only so far `ahead`, so that results cannot pile up."""
    pending: deque[Future[R]] = deque()
    try:
        for task in tasks:
            pending.append(_submit(executor, work, task))
            if len(pending) > ahead:
                yield _result(pending.popleft())
        while pending:
            yield _result(pending.popleft())
    finally:
        for future in pending:
            future.cancel()


def _submit(executor: Executor, work: Callable[[T], R], task: T) -> Future[R]:
    try:
        return executor.submit(work, task)
    except (RuntimeError, OSError):  # there is no room for another thread or process
        raise MemoryError from None


def _result(future: Future[R]) -> R:
    try:
        return future.result()
    except BrokenExecutor:  # the system killed a worker, as it does when memory runs out
        raise MemoryError from None


def _start_worker(work: Callable[[Any], Any] | bytes, gc_threshold: tuple[int, int, int]) -> None:
    global _work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    gc.set_threshold(*gc_threshold)
    _work = pickle.loads(work) if isinstance(work, bytes) else work


def _exit_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _perform(task: Any) -> Any:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it removes its drafts
    try:
        return _work(task)
    except KeyboardInterrupt:
        os._exit(1)
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
