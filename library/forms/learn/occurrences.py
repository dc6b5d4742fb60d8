"""Each phrase of the sample files with its neighbours: the evidence for learning labels."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from library.boxes import shared_width
from library.forms.naming import key_of
from library.layout.phrases import Phrase, Row

MOST = 0.8  # of the files
NEARLY_ALL = 0.9
NEIGHBOURHOOD = 3  # rows
Item = TypeVar("Item")
Key = TypeVar("Key")


@dataclass(slots=True, eq=False)
class Occurrence:
    file: int
    phrase: Phrase
    key: str
    row: Row
    rows_above: Sequence[Row]  # nearest first
    rows_below: Sequence[Row]
    left: Phrase | None
    right: Phrase | None
    above: Phrase | None
    below: Phrase | None


Group = Sequence[Occurrence]


def occurrences(files: Sequence[Sequence[Row]]) -> Iterator[Occurrence]:
    for file, rows in enumerate(files):
        for number, row in enumerate(rows):
            upper = rows[max(number - NEIGHBOURHOOD, 0) : number][::-1]
            lower = rows[number + 1 : number + 1 + NEIGHBOURHOOD]
            for left, one, right in zip([None, *row], row, [*row[1:], None], strict=False):
                around = left, right, in_column(one, upper), in_column(one, lower)
                yield Occurrence(file, one, key_of(one.text), row, upper, lower, *around)


def in_column(phrase: Phrase, rows: Iterable[Row]) -> Phrase | None:
    """The first phrase of these rows that is above or below `phrase`."""
    return next((c for row in rows for c in row if shared_width(phrase, c) > -phrase.size), None)


def support(group: Iterable[Occurrence]) -> int:
    """In how many files."""
    return len({occurrence.file for occurrence in group})


def share(votes: Iterable[object]) -> float:
    """Of the votes that are true; 0 if there are none."""
    counted = list(map(bool, votes))
    return sum(counted) / max(len(counted), 1)


def mostly(votes: Iterable[object]) -> bool:
    return share(votes) > 1 / 2


def grouped(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    groups: dict[Key, list[Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups
