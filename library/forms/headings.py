"""Which of a row of headings each cell stands under."""

import math
from collections.abc import Sequence

from library.forms.document import Cell, aligned, flush_left, overlap


def nearest(cell: Cell, headings: Sequence[Cell]) -> int:
    """The heading that a cell begins with, or else covers most, or else is closest to."""
    best, most = 0, -math.inf
    for at, heading in enumerate(headings):
        if heading.x1 < cell.x0:
            best, most = at, heading.x1 - cell.x0
            continue
        shared = overlap(cell, heading)
        if shared > 0 and flush_left(cell, heading):
            return at
        if shared > most:
            best, most = at, shared
        if heading.x1 > cell.x1:
            break
    return best


def columns_under(cells: Sequence[Cell], headings: Sequence[Cell]) -> list[int]:
    """The heading of each cell of a row.

    Short text under a wide, centred heading lies closer to the neighbouring one. So where two
    cells want one heading, the one that is not under it moves on to a heading that is free.
    """
    columns = [nearest(cell, headings) for cell in cells]
    for at in range(len(cells) - 1):
        if (column := columns[at]) != columns[at + 1]:
            continue
        heading = headings[column]
        if cells[at + 1].x0 > heading.x1 and column + 1 < len(headings):
            columns[at + 1] += column + 1 not in columns
        elif cells[at].x1 < heading.x0 and column > 0:
            columns[at] -= column - 1 not in columns
    return columns


def parted(cell: Cell, headings: Sequence[Cell]) -> list[Cell]:
    """Cut a cell where its text has run up against that of the next column."""
    if (
        len(cell.words) == 1
        or cell.is_paragraph
        or sum(overlap(cell, heading) > 0 for heading in headings) < 2
    ):
        return [cell]
    words = [cell.part(at, at + 1) for at in range(len(cell.words))]
    for at, word in enumerate(words[1:], 1):
        heading = headings[nearest(word, headings)]
        if heading.x0 > words[at - 1].x1 - 1 and aligned(word, heading):
            return [cell.part(0, at), *parted(cell.part(at), headings)]
    return [cell]
