"""The parent's side of one worker.

A worker is a freshly spawned interpreter on every system. It inherits no threads and no database
connection, as a forked one would, and does not import the calling script again, as one from
`multiprocessing` would.
"""

import os
import pickle
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress

from library.workers.outcome import Failure, Item, Outcome, Value
from library.workers.processes import give_way, kill_tree, resident_bytes

CRASHED = Failure("failed", "crashed the PDF reader")
# The pool keeps every core busy already.
ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


class Worker:
    def __init__(self, is_polite: bool) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "library.workers.serve"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | ONE_THREAD | {"PYTHONPATH": os.pathsep.join(sys.path)},
            process_group=0,  # Ctrl-C is the parent's to handle
        )
        if is_polite:
            give_way(self._process.pid)
        self._busy_since: float | None = None
        self.ended_by: Failure | None = None

    def run(self, function: Callable[[Item], Value], item: Item) -> Outcome[Item, Value]:
        assert self._process.stdin
        assert self._process.stdout
        job = pickle.dumps((function, item))
        self._busy_since = time.monotonic()
        try:
            pickle.dump(job, self._process.stdin)
            self._process.stdin.flush()
            return Outcome(item, *pickle.load(self._process.stdout))
        except (OSError, EOFError, pickle.UnpicklingError):
            self.kill(CRASHED)
            return Outcome(item, failure=self.ended_by)
        finally:
            self._busy_since = None

    def enforce(self, timeout: float, memory: int) -> None:
        """Kill the worker if its job is past a limit."""
        if (since := self._busy_since) is None:
            return
        if time.monotonic() - since > timeout:
            self.kill(Failure("timeout", f"took more than {timeout:g} s to read"))
        elif resident_bytes(self._process.pid) > memory:
            self.kill(Failure("failed", f"needs more than {memory >> 20} MB of memory to read"))

    def is_alive(self) -> bool:
        return self.ended_by is None and self._process.poll() is None

    def kill(self, cause: Failure = CRASHED) -> None:
        self.ended_by = self.ended_by or cause
        if self._process.poll() is None:
            kill_tree(self._process.pid)

    def close(self) -> None:
        self.kill()
        with suppress(OSError), self._process:  # closes the pipes and reaps the process
            pass
