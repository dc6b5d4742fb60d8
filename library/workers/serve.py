"""The worker's side: take jobs from standard input, and answer on standard output."""

import gc
import os
import pickle
import sys
import threading
from queue import SimpleQueue
from typing import BinaryIO

from library.workers.outcome import Failure
from library.workers.processes import kill_tree

# Jobs make millions of small tuples and few cycles, so frequent collection is wasted.
ALLOCATIONS_BETWEEN_COLLECTIONS = 200_000


def listen(requests: BinaryIO, jobs: SimpleQueue[bytes]) -> None:
    """Queue the jobs. The pipe closes however the parent ends, and this worker ends with it."""
    try:
        while True:
            jobs.put(pickle.load(requests))
    finally:
        kill_tree(os.getpid())


def main() -> None:
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # what a library prints is no answer
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)
    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=listen, args=(sys.stdin.buffer, jobs), daemon=True).start()
    while True:
        try:
            function, item = pickle.loads(jobs.get())
            answer = pickle.dumps((function(item), None))
        except Exception as error:
            answer = pickle.dumps((None, Failure.of(error)))
        answers.write(answer)
        answers.flush()


if __name__ == "__main__":
    main()
