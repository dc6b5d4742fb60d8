"""Give each value of a document to one label: the one to its left, or the one above.

No line is counted from the top of the page, so an optional line moves nothing, and no value can
end up in two places.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from library.forms.document import Cell, aligned, flush_left, gap, overlap, same_size
from library.forms.headings import columns_under
from library.forms.kinds import is_figure, kind_of
from library.forms.marking import Piece, has_value
from library.forms.model import TOP
from library.forms.sections import labels_in_sections
from library.forms.slots import LOOK_BACK, NEAR, TIGHT, UNDER, Block, Slot, Slots

NEVER_WRAPS = ("date", "amount", "percent")


def fill_slots(
    rows: Sequence[list[Piece]], required: Collection[str], sections: Collection[str]
) -> Slots:
    filler = Filler(rows, required, sections)
    for number, row in enumerate(rows):
        for at, piece in enumerate(row):
            if piece.key is None and piece not in filler.placed:
                filler.place(number, at)
    slots: Slots = defaultdict(list, {TOP: [filler.top]})
    for slot in filler.slots.values():
        slots[slot.key].append(slot)
    return dict(slots)


@dataclass(frozen=True, slots=True)
class Place:
    slot: Slot
    block: Block
    is_after: bool


class Filler:
    def __init__(
        self, rows: Sequence[list[Piece]], required: Collection[str], sections: Collection[str]
    ) -> None:
        self.rows = rows
        self._landmarks = [(n, p) for n, row in enumerate(rows) for p in row if p.key in required]
        self.top = Slot(None)
        self.slots = {s.label: s for s in labels_in_sections(rows, sections) if s.label}
        for order, slot in enumerate(self.slots.values(), 1):
            slot.order = order
        self.placed: dict[Piece, Place] = {}
        for number, row in enumerate(rows):
            for piece in row:
                if piece.can_name:
                    self._claim_centred(piece, number)

    def place(self, number: int, at: int) -> None:
        row = self.rows[number]
        piece, before = row[at], row[at - 1] if at else None
        upper = (
            self._caption(number, at)
            or self._heading(number, at)
            or self._above(piece.cell, number)
        )
        if before and before.key is not None and self._takes(before, piece, upper):
            self._open(piece, self.slots[before], is_after=True)
        elif upper and self._stands_under(piece, upper):
            self._put_below(piece, self.slots[upper])
        elif before and (place := self.placed.get(before)) and trails(piece, before, place):
            self._open(piece, place.slot, is_after=True)
        elif not before and is_flanked(row):
            self._open(piece, self.slots[row[1]], is_after=True)
        elif upper and self._continues(piece, upper):
            self._extend(piece, self.placed[upper])
        elif upper and (place := self.placed.get(upper)) and follows(piece, upper, place):
            self._extend(piece, place)
        else:
            self._put_below(piece, self._landmark(piece.cell, number))

    def _takes(self, label: Piece, piece: Piece, upper: Piece | None) -> bool:
        """Whether the label to the left of a value has a better claim than what is above it."""
        if piece.inline or not label.can_name:
            return piece.inline
        if upper is None or upper.cell.x0 < label.cell.x1:
            return True
        distance = (piece.cell.x0 - label.cell.x1) / piece.cell.size
        if self._stands_under(piece, upper):
            if label.has_colon != upper.has_colon:
                return label.has_colon
            return distance < NEAR * max(gap(upper.cell, piece.cell), 0.5)
        in_block = self._continues(piece, upper) and not self.placed[upper].is_after
        far = distance > (2 * NEAR if label.has_colon else NEAR)
        return not (in_block and far and not is_figure(piece.cell.text))

    def _stands_under(self, piece: Piece, upper: Piece) -> bool:
        bare = upper.can_name and not self.slots[upper].after
        return bare and gap(upper.cell, piece.cell) < UNDER

    def _continues(self, piece: Piece, upper: Piece) -> bool:
        """Whether a value is the next line of the one above."""
        if not (place := self.placed.get(upper)):
            return False
        space = gap(upper.cell, piece.cell)
        if not place.is_after:
            return aligned(upper.cell, piece.cell) and space < TIGHT
        if kind_of(upper.cell.text) in NEVER_WRAPS or not same_size(upper.cell, piece.cell):
            return False
        assert place.slot.label
        label = place.slot.label.cell
        if piece.cell.x0 > label.x1:  # in a column of values, whose lines may be rows of a table
            return aligned(upper.cell, piece.cell) and space < 2 * TIGHT
        return space < TIGHT and flush_left(label, piece.cell) and len(upper.cell.words) >= 5

    def _caption(self, number: int, at: int) -> Piece | None:
        """The label in the corner of a value's box, wherever in the box the value is set."""
        cell = self.rows[number][at].cell
        for row in reversed(self.rows[max(number - 3, 0) : number + 1] if cell.frame else ()):
            if boxed := [p for p in row if p.cell.frame == cell.frame and p.cell is not cell]:
                alone = len(boxed) == 1 and row is not self.rows[number]
                return boxed[0] if alone and boxed[0].can_name else None
        return None

    def _heading(self, number: int, at: int) -> Piece | None:
        """In a row of values under a row of labels, the value's label, even if it is off centre."""
        labels, row = self.rows[number - 1] if number else [], self.rows[number]
        if len(labels) < 2 or not all(p.can_name for p in labels) or row[0].key is not None:
            return None
        label = labels[columns_under([p.cell for p in row], [p.cell for p in labels])[at]]
        return label if overlap(label.cell, row[at].cell) > -NEAR * label.cell.size else None

    def _above(self, cell: Cell, number: int) -> Piece | None:
        """The nearest piece over a cell; of a label and its value in one cell, the value."""
        passed: list[Piece] = []
        for row in reversed(self.rows[max(number - LOOK_BACK, 0) : number]):
            over = [p for p in row if overlap(p.cell, cell) > (-cell.size if p.key else 0)]
            if not over:
                passed += (piece for piece in row if piece.key)
                continue
            best = max(over, key=lambda p: (aligned(p.cell, cell), overlap(p.cell, cell)))
            if any(overlap(label.cell, best.cell) > 0 for label in passed):
                return None  # a heading has begun something new
            following = row[row.index(best) + 1 :][:1]
            inline = following and following[0].inline and following[0].key is None
            return following[0] if inline else best
        return None

    def _landmark(self, cell: Cell, number: int) -> Slot:
        """For a value with no label, one that every file has: in line with it, or else the last."""
        end = bisect_left(self._landmarks, number, key=lambda landmark: landmark[0])
        labels = [label for _, label in self._landmarks[max(end - LOOK_BACK, 0) : end][::-1]]
        in_line = (label for label in labels if flush_left(label.cell, cell))
        label = next(in_line, labels[0] if labels else None)
        return self.slots[label] if label else self.top

    def _put_below(self, piece: Piece, slot: Slot) -> None:
        for block in slot.below[-LOOK_BACK:]:
            if aligned(block[-1], piece.cell) and block[-1].middle < piece.cell.top:
                self._extend(piece, Place(slot, block, is_after=False))
                return
        self._open(piece, slot, is_after=False)

    def _open(self, piece: Piece, slot: Slot, *, is_after: bool) -> None:
        block: Block = []
        (slot.after if is_after else slot.below).append(block)
        self._extend(piece, Place(slot, block, is_after))

    def _extend(self, piece: Piece, place: Place) -> None:
        place.block.append(piece.cell)
        self.placed[piece] = place

    def _claim_centred(self, label: Piece, number: int) -> None:
        """Give a label the lines beside it if they start on another row, as in a table's cell."""
        own = label.cell
        rows = self.rows[max(number - 7, 0) : number + 8]
        nearby = [(piece, row) for row in rows for piece in row if piece.cell.x0 > own.x1]
        level = [p for p, _ in nearby if p.cell.top < own.bottom and p.cell.bottom > own.top]
        if not level or (first := min(level, key=lambda piece: piece.cell.x0)).inline:
            return
        if first in self.rows[number] and not self._has_lone_line_above(first, number):
            return
        column = [(p, row) for p, row in nearby if aligned(p.cell, first.cell)]
        stack = stack_around(first, [p for p, row in column if self._is_free(p, row, label)])
        if not stack or stack[0] in self.rows[number]:
            return
        top, bottom = stack[0].cell, stack[-1].cell
        over = [p for p, _ in column if p.cell.middle < top.top][-1:]
        clear = gap(over[0].cell, top) > TIGHT / 2 + 0.1 if over else stack[0] not in rows[0]
        alone = any(row == [stack[0]] for _, row in column)
        centred = abs((top.top + bottom.bottom) / 2 - own.middle) < 2
        at_foot = label.has_colon and first is stack[-1] and clear and alone
        askew = first is stack[0] and alone and not (over and over[0].key)
        if (
            (centred and (clear or len(stack) < 4))
            or at_foot
            or (askew and self.rows[number][-1] is label)
        ):
            self._open(stack[0], self.slots[label], is_after=True)
            for piece in stack[1:]:
                self._extend(piece, self.placed[stack[0]])

    def _has_lone_line_above(self, piece: Piece, number: int) -> bool:
        row = self.rows[number - 1] if number else []
        return any(
            aligned(other.cell, piece.cell) and (not at or row[at - 1].key is None)
            for at, other in enumerate(row)
        )

    def _is_free(self, piece: Piece, row: list[Piece], label: Piece) -> bool:
        rivals = (p for p in row if p is not label and p.key is not None and has_value(p, row))
        taken = any(row[row.index(rival) + 1] is piece for rival in rivals)
        return piece.key is None and piece not in self.placed and not taken


def stack_around(piece: Piece, column: Sequence[Piece]) -> list[Piece]:
    """The lines of a column that are set solid with one of them."""
    run: list[Piece] = []
    for line in column:
        if run and gap(run[-1].cell, line.cell) > TIGHT / 2:
            if piece in run:
                break
            run = []
        run.append(line)
    return run if piece in run else []


def trails(piece: Piece, before: Piece, place: Place) -> bool:
    """A second value after a label, as the amount in `Tax  19%  3.80`."""
    close = piece.cell.x0 - before.cell.x1 < NEAR / 2 * piece.cell.size
    figures = is_figure(piece.cell.text) and is_figure(before.cell.text)
    return place.is_after and len(place.block) == 1 and (close or figures)


def is_flanked(row: Sequence[Piece]) -> bool:
    """A label between two figures, as in `3  Corners  7`."""
    ends = [is_figure(piece.cell.text) for piece in row[::2]]
    return len(row) == 3 and row[1].can_name and not row[1].has_colon and all(ends)


def follows(piece: Piece, upper: Piece, place: Place) -> bool:
    """A later paragraph of the text under a label."""
    close = aligned(upper.cell, piece.cell) and gap(upper.cell, piece.cell) < NEAR
    return close and not place.is_after and place.block[-1] is upper.cell
