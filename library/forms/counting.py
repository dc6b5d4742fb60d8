"""Counting and voting: how evidence from several phrases or files is put together."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import TypeVar

MOST = 0.8  # of the files
NEARLY_ALL = 0.9
Item = TypeVar("Item")
Key = TypeVar("Key")


def share(votes: Iterable[object]) -> float:
    """Of the votes that are true; 0 if there are none."""
    counted = list(map(bool, votes))
    return sum(counted) / max(len(counted), 1)


def mostly(votes: Iterable[object]) -> bool:
    return share(votes) > 1 / 2


def document_frequency(files: Iterable[Iterable[Key]]) -> Counter[Key]:
    """How many of the files have each key."""
    return Counter(chain.from_iterable(map(dict.fromkeys, files)))


def usual(items: Iterable[Key], least: float = NEARLY_ALL) -> Key | None:
    """The item that makes up at least this share of them, if any."""
    counts = Counter(items)
    return next((one for one, n in counts.most_common(1) if n >= least * counts.total()), None)


def neighbours(row: Sequence[Item]) -> Iterator[tuple[Item | None, Item, Item | None]]:
    """Each with the one before and the one after it."""
    return zip([None, *row], row, [*row[1:], None], strict=False)
