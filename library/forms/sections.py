"""Which heading each label of a document stands under."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice, pairwise

from library.forms.document import Cell, flush_left, gap, key_of, overlap, same_size
from library.forms.marking import Piece
from library.forms.slots import LOOK_BACK, NEAR, UNDER, Slot


def labels_in_sections(rows: Sequence[list[Piece]], sections: Collection[str]) -> Iterator[Slot]:
    """A slot for each label, under the nearest heading above it."""
    headings: list[list[Piece]] = []
    for row, following in pairwise([*rows, []]):
        for piece in row:
            if piece.key is not None:
                yield Slot(piece, section_of(piece.cell, headings))
        if found := [piece for piece in row if piece.key in sections]:
            headings.append(found)
        elif headings and is_new_heading(row, following, headings[-1][0].cell):
            row[0].key, row[0].known = key_of(row[0].cell.text), False
            headings.append(row)
            yield Slot(row[0])


def section_of(label: Cell, headings: list[list[Piece]]) -> str:
    for row in islice(reversed(headings), LOOK_BACK):
        if over := [piece for piece in row if piece.cell.x0 <= label.x1 + NEAR * label.size]:
            return max(over, key=lambda piece: overlap(piece.cell, label)).key or ""
    return ""


def is_new_heading(row: list[Piece], following: list[Piece], heading: Cell) -> bool:
    """Set like the last heading, and over a label: a section that the samples did not have."""
    cell = row[0].cell
    alike = cell.bold and heading.bold and flush_left(cell, heading) and same_size(cell, heading)
    over_label = any(piece.has_colon for piece in following[:1]) and gap(heading, cell) > 2 * UNDER
    return len(row) == 1 and row[0].key is None and alike and over_label
