"""The pool: one thread waits on each worker, and a watchdog kills those that pass a limit.

Workers start when they are first needed, so a pool with nothing to do costs nothing. Any thread
may hand it jobs. A job is a module-level function and one argument, both of which pickle.
"""

import math
import os
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, ThreadPoolExecutor, wait
from itertools import islice
from typing import Self, cast

from library.workers.outcome import Failure, Item, Outcome, Value
from library.workers.worker import Worker

__all__ = ["Backlog", "Failure", "Outcome", "Pool"]

TIMEOUT = 120.0
MEMORY = 3 << 30
WATCH_INTERVAL = 0.1
LONGEST_WAIT = 0.5  # on Windows, Ctrl-C is not heard until a wait ends
# Enough to keep the workers busy while the caller stores results, without holding many.
JOBS_AHEAD_PER_WORKER = 64


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _first_done(futures: list[Future[Value]]) -> set[Future[Value]]:
    while not (done := wait(futures, LONGEST_WAIT, FIRST_COMPLETED).done):
        pass
    return done


class Backlog(Iterator[Item]):
    """Items that wait for a worker. Unlike other iterators, it goes on if it is refilled."""

    def __init__(self, items: Iterable[Item]) -> None:
        self._items = deque(items)

    def add(self, items: Iterable[Item]) -> None:
        self._items.extend(items)

    def __next__(self) -> Item:
        if not self._items:
            raise StopIteration
        return self._items.popleft()


class Pool:
    def __init__(
        self,
        jobs: int | None = None,
        timeout: float = TIMEOUT,
        memory: int = MEMORY,
        *,
        is_polite: bool = False,
    ) -> None:
        self.jobs = jobs or usable_cores()
        self.timeout = timeout
        self._memory = memory
        self._is_polite = is_polite  # the workers run at low priority
        self._threads = ThreadPoolExecutor(self.jobs, thread_name_prefix="worker")
        self._workers: dict[int, Worker] = {}  # by the thread that waits on each
        self._spare: Pool | None = None
        self._lock = threading.Lock()
        self._closed = threading.Event()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def run(
        self, function: Callable[[Item], Value], items: Iterable[Item]
    ) -> Iterator[Outcome[Item, Value]]:
        """Yield the outcome of each item as it finishes. A `Backlog` may be added to meanwhile."""
        for batch in self.batches(function, items):
            yield from batch

    def in_order(
        self, function: Callable[[Item], Value], items: Iterable[Item]
    ) -> Iterator[Outcome[Item, Value]]:
        """Yield the outcome of each item in turn, while the workers go on with the next."""
        waiting, ahead = iter(items), self.jobs * JOBS_AHEAD_PER_WORKER
        running = deque(self._submit(function, item) for item in islice(waiting, ahead))
        while running:
            yield _first_done([running.popleft()]).pop().result()
            running.extend(self._submit(function, item) for item in islice(waiting, 1))

    def batches(
        self, function: Callable[[Item], Value], items: Iterable[Item], every: float = 0
    ) -> Iterator[list[Outcome[Item, Value]]]:
        """Yield the outcomes that are ready, gathering them for `every` seconds in between."""
        waiting = iter(items)
        running: list[Future[Outcome[Item, Value]]] = []
        try:
            while True:
                more = islice(waiting, self.jobs * JOBS_AHEAD_PER_WORKER - len(running))
                running += (self._submit(function, item) for item in more)
                if not running:
                    return
                wait(running[: len(running) // 2 + 1], every)
                done = _first_done(running)
                yield [future.result() for future in running if future in done]
                running = [future for future in running if future not in done]
        finally:
            for future in running:
                future.cancel()

    def call(self, function: Callable[[Item], Value], item: Item) -> Value:
        """Run one job, and raise UnreadableError if it fails."""
        outcome = _first_done([self._submit(function, item)]).pop().result()
        if outcome.failure:
            raise outcome.failure.as_error()
        return cast("Value", outcome.value)

    def start(self, function: Callable[[Item], object], item: Item) -> None:
        """Have a job done for its effect on the worker, without waiting for it."""
        self._submit(function, item)

    def spare(self) -> "Pool":
        """One more worker, with no limits, for a long calculation. It ends when this pool does."""
        self._spare = Pool(1, math.inf, sys.maxsize, is_polite=self._is_polite)
        return self._spare

    def close(self) -> None:
        """Stop every worker, in mid-job if need be."""
        if self._spare:
            self._spare.close()
        with self._lock:
            self._closed.set()
            for worker in self._workers.values():
                worker.kill()
        self._threads.shutdown()
        for worker in self._workers.values():
            worker.close()

    def _submit(
        self, function: Callable[[Item], Value], item: Item
    ) -> Future[Outcome[Item, Value]]:
        with self._lock:
            if self._closed.is_set():
                raise CancelledError
            return self._threads.submit(self._run_one, function, item)

    def _run_one(self, function: Callable[[Item], Value], item: Item) -> Outcome[Item, Value]:
        outcome = self._own_worker().run(function, item)
        if self._closed.is_set():  # the worker was killed by `close`, not by its file
            raise CancelledError
        return outcome

    def _own_worker(self) -> Worker:
        with self._lock:
            if self._closed.is_set():
                raise CancelledError
            worker = self._workers.get(threading.get_ident())
            if worker and worker.is_alive():
                return worker
            if worker:
                worker.close()
            elif not self._workers:
                threading.Thread(target=self._watch, name="watchdog", daemon=True).start()
            worker = self._workers[threading.get_ident()] = Worker(self._is_polite)
            return worker

    def _watch(self) -> None:
        while not self._closed.wait(WATCH_INTERVAL):
            with self._lock:
                for worker in self._workers.values():
                    worker.enforce(self.timeout, self._memory)
