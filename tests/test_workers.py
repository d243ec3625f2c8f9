import os
import signal
import sys
from multiprocessing import active_children

import pytest

from pnp.content import Diagnostic, Fault, Source
from pnp.workers import batches, in_processes, in_threads

forks = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks workers")


@pytest.mark.parametrize("count", [0, 1, 2, 17, 900])
def test_batches_hold_every_task_once_in_order(count):
    assert [task for batch in batches(range(count)) for task in batch] == list(range(count))


def test_threads_run_only_a_little_ahead():
    begun = []
    results = in_threads(lambda n: n * n, (begun.append(n) or n for n in range(99)), 2)
    assert next(results) == 0 and len(begun) < 12
    assert list(results) == [n * n for n in range(1, 99)]


@forks
def test_processes_keep_the_order_and_none_is_left():
    numbers, workers = zip(*in_processes(lambda n: (n, os.getpid()), range(9), 2), strict=True)
    assert numbers == tuple(range(9)) and os.getpid() not in workers[1:]
    assert not any(each.pid in workers for each in active_children())


@forks
def test_a_workers_fault_is_raised_without_waiting_for_the_others():
    fault = Diagnostic("limit", Source("a", 1), "Too much.", "Less.")

    def work(number):
        if number == 1:
            raise Fault(fault)
        return number and signal.pause()

    with pytest.raises(Fault) as caught:
        list(in_processes(work, range(9), 2))
    assert caught.value.diagnostics == (fault,)


@forks
def test_a_worker_that_the_system_kills_means_no_memory():
    with pytest.raises(MemoryError):
        list(in_processes(lambda n: n and os.kill(os.getpid(), signal.SIGKILL), range(9), 2))
