import os
import signal
import time
from multiprocessing import active_children, get_all_start_methods

import pytest

from pnp import workers
from pnp.content import Diagnostic, Fault, Project, Source
from pnp.playtest.trials import Arm, Trial, run_trials
from pnp.workers import Pool, batches, in_processes, in_threads
from tests.support import ROOT, pnp

FAULT = Diagnostic("limit", Source("a", 1), "Too much.", "Less.")


@pytest.fixture(params=sorted({"fork", "spawn"} & {*get_all_start_methods()}))
def method(request, monkeypatch):
    monkeypatch.setattr(workers, "start_method", lambda: request.param)
    monkeypatch.setattr(workers, "SECONDS_TO_SPAWN", 0)


@pytest.mark.parametrize("count", [0, 1, 2, 17, 900])
def test_batches_hold_every_task_once_in_order(count):
    assert [task for batch in batches(range(count)) for task in batch] == list(range(count))


def test_threads_run_only_a_little_ahead():
    begun = []
    results = in_threads(lambda n: n * n, (begun.append(n) or n for n in range(99)), 2)
    assert next(results) == 0 and len(begun) < 12
    assert list(results) == [n * n for n in range(1, 99)]


def with_process(number):
    return number, os.getpid()


def test_a_pool_keeps_the_order_and_its_workers_and_leaves_none(method):
    with Pool(with_process, 2) as pool:
        rounds = [list(pool.map(range(9))) for _ in range(5)]
    assert all([number for number, _ in each] == list(range(9)) for each in rounds)
    here, *others = (process for each in rounds for _, process in each)
    assert here == os.getpid() and here not in others and len(set(others)) <= 2
    assert not any(each.pid in others for each in active_children())


def test_a_short_job_spawns_nothing(monkeypatch):
    monkeypatch.setattr(workers, "start_method", lambda: "spawn")
    assert {process for _, process in in_processes(with_process, range(9), 2)} == {os.getpid()}


def fail_or_wait(number):
    if number == 1:
        raise Fault(FAULT)
    time.sleep(number * 1000)


def test_a_workers_fault_is_raised_without_waiting_for_the_others(method):
    with pytest.raises(Fault) as caught:
        list(in_processes(fail_or_wait, range(9), 2))
    assert caught.value.diagnostics == (FAULT,)


def die(number):
    return number and os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))


def test_a_worker_that_the_system_kills_means_no_memory(monkeypatch):
    monkeypatch.setattr(workers, "SECONDS_TO_SPAWN", 0)
    with pytest.raises(MemoryError):
        list(in_processes(die, range(9), 2))


def test_games_give_the_same_totals_in_workers(method):
    trial = Trial((Arm(Project.at(ROOT).load("drop-off"), ("random",) * 2, 1),), 20)
    ((alone,),), ((shared,),) = (run_trials([trial], jobs) for jobs in (1, 2))
    assert alone.histograms == shared.histograms and alone.mean("turns") == shared.mean("turns")


@pytest.mark.parametrize("verb", [("pdf", "--paper", "a4"), ("export", "svg")])
def test_spawned_workers_print_the_same_files(verb, market, tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "start_method", lambda: "spawn")
    monkeypatch.setattr(workers, "SECONDS_TO_SPAWN", 0)
    made = []
    for jobs in 1, 2:
        out = tmp_path / f"out-{jobs}"
        assert pnp(*verb, "night-market", "--jobs", jobs, "--out", out, cwd=market).code == 0
        made.append({file.name: file.read_bytes() for file in out.rglob("*.*")})
    assert made[0] and made[0] == made[1]
