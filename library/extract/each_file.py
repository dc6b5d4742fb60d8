"""Run a job on files that the user names, each in a worker."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from library.workers.pool import Outcome, Pool

Value = TypeVar("Value")

TIMEOUT = 600.0


def in_order(job: Callable[[Path], Value], paths: Sequence[Path]) -> Iterator[Outcome[Path, Value]]:
    """The outcome for each distinct file, in the order given."""
    with Pool(timeout=TIMEOUT) as pool:
        yield from pool.in_order(job, dict.fromkeys(path.absolute() for path in paths))


def value_of(outcome: Outcome[Path, Value]) -> Value:
    """Raises the error of a file that could not be read."""
    if outcome.failure:
        raise type(outcome.failure.as_error())(f"{outcome.item} {outcome.failure.reason}.")
    assert outcome.value is not None
    return outcome.value
