import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import psutil
import pytest

from library.errors import UnreadableError
from library.workers.pool import Backlog, Pool
from tests.helpers import EXAMPLES, eventually, is_gone
from tests.workers.jobs import act, meet, wait_for


@pytest.mark.parametrize(
    ("fault", "limits", "status", "reason"),
    [
        ("hang", {"timeout": 3}, "timeout", "took more than 3 s"),
        ("segfault", {}, "failed", "crashed"),
        ("exit", {}, "failed", "crashed"),
        ("hoard", {"memory": 200 << 20}, "failed", "more than 200 MB"),
        ("raise", {}, "failed", "a fault in Paperatlas (ValueError: bad xref)"),
    ],
)
def test_a_bad_job_is_reported_and_the_rest_go_on(fault, limits, status, reason):
    with Pool(jobs=1, **limits) as pool:
        outcomes = {outcome.item: outcome for outcome in pool.run(act, ["a", fault, "b"])}
    assert [outcomes[item].value for item in "ab"] == ["a", "b"]
    assert outcomes[fault].failure.status == status
    assert reason in outcomes[fault].failure.reason


def test_a_result_of_many_megabytes_arrives_whole():
    with Pool() as pool:
        assert pool.call(act, "large") == "x" * 50_000_000


def test_what_a_job_prints_is_not_taken_for_its_answer():
    with Pool() as pool:
        assert pool.call(act, "chatter") == "chatter"


def test_a_job_does_not_share_standard_input_with_the_thread_that_takes_jobs():
    with Pool(timeout=30) as pool:
        assert pool.call(act, "ask") == b""


@pytest.mark.posix
def test_the_memory_limit_sees_past_a_launcher(tmp_path, monkeypatch):
    (launcher := tmp_path / "python").write_text(f'#!/bin/sh\n"{sys.executable}" "$@"\nexit\n')
    launcher.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(launcher))
    with Pool(timeout=30, memory=200 << 20) as pool, pytest.raises(UnreadableError, match="200 MB"):
        pool.call(act, "hoard")


def test_an_hour_asleep_does_not_count_towards_the_timeout(tmp_path, monkeypatch):
    flag, readings = tmp_path / "flag", []

    def an_hour_later():
        readings.append(time.monotonic() + 3600)
        return readings[-1]

    with Pool() as pool, ThreadPoolExecutor() as threads:
        job = threads.submit(pool.call, wait_for, flag)
        eventually(flag.with_suffix(".started").exists)
        monkeypatch.setattr("library.workers.worker.time", SimpleNamespace(monotonic=an_hour_later))
        eventually(lambda: len(readings) > 1 or job.done())
        flag.touch()
        assert job.result() == "done"


@pytest.mark.posix
def test_a_shutdown_does_not_pass_for_a_crash(tmp_path):
    flag, before = tmp_path / "flag", set(psutil.Process().children())
    with Pool() as pool, ThreadPoolExecutor() as threads:
        job = threads.submit(pool.call, wait_for, flag)
        eventually(flag.with_suffix(".started").exists)
        (worker,) = set(psutil.Process().children()) - before
        os.kill(worker.pid, signal.SIGTERM)
        flag.touch()
        assert job.result() == "done"


def test_call_raises_the_failure():
    with Pool() as pool, pytest.raises(UnreadableError, match="crashed"):
        pool.call(act, "segfault")


def test_every_item_comes_back_once():
    with Pool(jobs=3) as pool:
        assert sorted(outcome.value for outcome in pool.run(abs, range(500))) == list(range(500))


def test_threads_share_a_pool():
    with Pool(jobs=2) as pool, ThreadPoolExecutor(8) as threads:
        assert list(threads.map(lambda n: pool.call(abs, -n), range(50))) == list(range(50))


def test_closing_stops_a_worker_in_mid_job():
    before = set(psutil.Process().children())
    with Pool(jobs=2) as pool:
        assert next(pool.run(act, ["hang", "a"])).value == "a"
    assert set(psutil.Process().children()) <= before


def test_workers_and_their_children_die_with_a_killed_parent(tmp_path):
    script = (
        "import pathlib, sys; from library.workers.pool import Pool; "
        "from tests.workers.jobs import hang_with_a_child; "
        "Pool().call(hang_with_a_child, pathlib.Path(sys.argv[1]))"
    )
    pids = tmp_path / "pids"
    with subprocess.Popen([sys.executable, "-c", script, pids], cwd=EXAMPLES.parent) as parent:
        eventually(pids.exists)
        parent.kill()
    for pid in pids.read_text().split():
        assert eventually(lambda pid=pid: is_gone(int(pid)))


def test_a_backlog_is_taken_up_again_after_it_was_empty():
    backlog, seen = Backlog([-3]), []
    with Pool(1) as pool:
        for outcome in pool.run(abs, backlog):
            seen.append(outcome.value)
            backlog.add([1 - outcome.value] if outcome.value > 1 else [])
    assert seen == [3, 2, 1]


def test_outcomes_in_order_wait_for_a_slow_job_but_the_workers_do_not(tmp_path):
    flag = tmp_path / "flag"
    with Pool(jobs=2) as pool:
        outcomes = pool.in_order(meet, [(flag, "wait"), (flag, "raise"), (flag, "wait")])
        assert [outcome.value for outcome in outcomes] == ["wait", "raise", "wait"]


def test_more_jobs_in_order_than_are_kept_ahead():
    names = [f"job {number}" for number in range(150)]
    with Pool(jobs=1) as pool:
        assert [outcome.value for outcome in pool.in_order(act, names)] == names
