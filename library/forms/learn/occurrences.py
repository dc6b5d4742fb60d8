"""Each phrase of the sample files with its neighbours: the evidence for learning labels."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from library.boxes import shared_width
from library.forms.counting import neighbours
from library.forms.naming import key_of
from library.layout.phrases import Phrase, Row

NEIGHBOURHOOD = 3  # rows


class Occurrence(Phrase):
    file: int
    key: str
    row: "Group"
    rows_above: Sequence["Group"]  # nearest first
    rows_below: Sequence["Group"]
    left: "Occurrence | None"
    right: "Occurrence | None"
    above: "Occurrence | None"
    below: "Occurrence | None"


Group = Sequence[Occurrence]


def occurrences(files: Sequence[Sequence[Row]]) -> Iterator[Occurrence]:
    for file, page in enumerate(files):
        rows = [list(map(Occurrence._make, row)) for row in page]
        for number, row in enumerate(rows):
            upper = rows[max(number - NEIGHBOURHOOD, 0) : number][::-1]
            lower = rows[number + 1 : number + 1 + NEIGHBOURHOOD]
            for left, one, right in neighbours(row):
                one.file, one.key = file, key_of(one.text)
                one.row, one.rows_above, one.rows_below = row, upper, lower
                one.left, one.right = left, right
                one.above, one.below = in_column(one, upper), in_column(one, lower)
        yield from chain(*rows)


def in_column(phrase: Phrase, rows: Iterable[Group]) -> Occurrence | None:
    """The first phrase of these rows that is above or below `phrase`."""
    return next((c for row in rows for c in row if shared_width(phrase, c) > -phrase.size), None)


def support(group: Iterable[Occurrence]) -> int:
    """In how many files."""
    return len({occurrence.file for occurrence in group})
