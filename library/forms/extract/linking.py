"""Give each value of a form to one label: the one to its left, above it, or under it.

No line is counted from the top of the page, so an optional line moves nothing, and no value can
end up in two places.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from more_itertools import split_when

from library.boxes import shared_height, shared_width
from library.forms.alignment import aligned, flush_left, gap, in_one_box, is_inline, same_size
from library.forms.counting import neighbours
from library.forms.extract.marking import Label, Lines, can_name, has_colon, is_label
from library.forms.template import TOP, Template, label_key
from library.forms.value_types import is_quantity, type_of
from library.layout.phrases import Phrase, Row

LOOK_BACK = 12  # rows
# Distances, in lines.
UNDER = 2.5  # from a label down to its value
TIGHT = 0.9  # between the lines of a block
NEAR = 6.0  # from a label across to a value that is its own beyond doubt
NEVER_WRAPS = ("date", "amount", "percent")


def link_values(rows: Sequence[Row], template: Template) -> list[Label]:
    """The labels of marked rows with their values, after one that stands for the top."""
    required, captions = set(map(label_key, template.labels)), {*map(label_key, template.captions)}
    rows = list(in_sections(rows, set(map(label_key, template.sections))))
    labels = [(n, one) for n, row in enumerate(rows) for one in row if isinstance(one, Label)]
    linker = Linker(rows)
    for number, label in labels:
        claim = linker.claim_above if label.key in captions else linker.claim_beside
        claim(label, number)
    for number, row in enumerate(rows):
        for before, value, _ in neighbours(row):
            if not is_label(value) and value not in linker.owners:
                linker.place(value, before, number)
        linker.landmarks += (one for one in row if isinstance(one, Label) and one.key in required)
    return [linker.top, *(label for _, label in labels)]


class Owner(NamedTuple):
    """The label that has a value, and in which of its blocks."""

    label: Label
    block: Lines
    is_after: bool


class Linker:
    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows = rows
        self.top = Label.of(Phrase("", 0, 0, 0, 0, (), 1), TOP)
        self.landmarks: list[Label] = []  # the labels so far that every file has
        self.owners: dict[Phrase, Owner] = {}

    def place(self, value: Phrase, before: Phrase | None, number: int) -> None:
        upper = self._above(value, number)
        if isinstance(before, Label) and self._takes(before, value, upper):
            self._add(value, Owner(before, [], is_after=True))
        elif isinstance(upper, Label) and heads(upper, value):
            self._put_below(value, upper)
        elif before and (owner := self.owners.get(before)) and trails(value, before, owner):
            self._add(value, Owner(owner.label, [], is_after=True))
        elif middle := flanked_label(self.rows[number]):
            self._add(value, Owner(middle, [], is_after=True))
        elif upper and (owner := self.owners.get(upper)) and continues(value, upper, owner):
            self._add(value, owner)
        else:  # it has no label, and goes by a landmark: in line with it, or else the last
            near = [self.top, *self.landmarks][-LOOK_BACK:]
            in_line = [label for label in near if flush_left(label, value)]
            self._put_below(value, (in_line or near)[-1])

    def _takes(self, label: Label, value: Phrase, upper: Phrase | None) -> bool:
        """Whether the label to the left of a value has a better claim than what is above it."""
        if upper is None or upper.x0 < label.x1:
            return True
        distance, space = (value.x0 - label.x1) / value.size, gap(upper, value)
        if isinstance(upper, Label) and heads(upper, value):
            return has_colon(label) > has_colon(upper) or distance < NEAR * max(space, 0.5)
        owner = self.owners.get(upper)
        in_block = owner and not owner.is_after and space < TIGHT
        return not in_block or distance < NEAR * (1 + has_colon(label)) or is_quantity(value.text)

    def _above(self, phrase: Phrase, number: int) -> Phrase | None:
        """The nearest phrase over another; of a label and its value in one phrase, the value.

        A label reaches further than its text: across its box, or its share of a row of labels.
        """
        for row in reversed(self.rows[max(number - LOOK_BACK, 0) : number]):
            is_header = row is self.rows[number - 1] and len(row) > 1 and all(map(is_label, row))
            reach = phrase.size * (NEAR if is_header else 1)
            boxed = [one for one in row if in_one_box(one, phrase) and is_label(one)]
            if over := boxed or [c for c in row if shared_width(c, phrase) > -reach * is_label(c)]:
                best = max(over, key=lambda one: (aligned(one, phrase), shared_width(one, phrase)))
                inline = (b for a, b in pairwise(row) if a is best and is_inline(a, b))
                return next(inline, best) if is_label(best) else best
        return None

    def _put_below(self, value: Phrase, label: Label) -> None:
        block = next((b for b in label.below[-LOOK_BACK:] if aligned(b[-1], value)), [])
        self._add(value, Owner(label, block, is_after=False))

    def _add(self, value: Phrase, owner: Owner) -> None:
        if not owner.block:
            (owner.label.after if owner.is_after else owner.label.below).append(owner.block)
        owner.block.append(value)
        self.owners[value] = owner

    def claim_above(self, caption: Label, number: int) -> None:
        value = self._above(caption, number)
        if value and not is_label(value) and gap(value, caption) < UNDER:
            caption.above.append([value])
            self.owners[value] = Owner(caption, [value], is_after=False)

    def claim_beside(self, label: Label, number: int) -> None:
        """Give a label the lines beside it if they start on another row, as in a table's cell."""
        rows = self.rows[max(number - 7, 0) : number + 8]
        lefts = {one: left for row in rows for left, one, _ in neighbours(row) if one.x0 > label.x1}
        level = [one for one in lefts if shared_height(one, label) > 0]
        if not level or is_inline(label, first := min(level, key=lambda one: one.x0)):
            return
        column = [one for one in lefts if aligned(one, first)]
        beside = (one for one in column if lefts[one] is label or not is_label(lefts[one]))
        free = [one for one in beside if not is_label(one) and one not in self.owners]
        solid = split_when(free, lambda upper, lower: gap(upper, lower) > TIGHT / 2)
        stack = next((lines for lines in solid if first in lines), [])
        if not stack or stack[0] in self.rows[number]:
            return
        over = [one for one in column if one.middle > stack[0].y1][-1:]
        clear = gap(over[0], stack[0]) > TIGHT / 2 + 0.1 if over else stack[0] not in rows[0]
        centred = abs((stack[0].y1 + stack[-1].y0) / 2 - label.middle) < 2
        askew = first is stack[0] and not any(map(is_label, over))
        if ((centred or has_colon(label)) and clear) or askew:
            owner = Owner(label, [], is_after=True)
            for value in stack:
                self._add(value, owner)


def heads(label: Label, value: Phrase) -> bool:
    """Whether a label is close above a value, and has no other."""
    return can_name(label) and not (label.after or label.above) and gap(label, value) < UNDER


def trails(value: Phrase, before: Phrase, owner: Owner) -> bool:
    """A second value after a label, as the amount in `Tax  19%  3.80`."""
    close = value.x0 - before.x1 < NEAR / 2 * value.size
    figures = is_quantity(value.text) and is_quantity(before.text)
    return owner.is_after and (close or figures)


def flanked_label(row: Row) -> Label | None:
    """A label between two figures, as in `3  Corners  7`."""
    if len(row) == 3 and isinstance(label := row[1], Label) and not has_colon(label):
        return label if all(is_quantity(end.text) for end in row[::2]) else None
    return None


def continues(value: Phrase, upper: Phrase, owner: Owner) -> bool:
    """Whether a value is the next line of the one above, or a later paragraph under its label."""
    space = gap(upper, value)
    if not owner.is_after:
        return aligned(upper, value) and space < NEAR
    if type_of(upper.text) in NEVER_WRAPS or not same_size(upper, value):
        return False
    if value.x0 > owner.label.x1:  # in a column of values, whose lines may be rows of a table
        return aligned(upper, value) and space < 2 * TIGHT
    return space < TIGHT and len(upper.words) >= 5  # a full line wraps to under its label


def in_sections(rows: Sequence[Row], sections: Collection[str]) -> Iterator[Row]:
    """Put each label under the nearest heading above it."""
    headings: list[list[Label]] = []
    for row, following in pairwise([*rows, Row()]):
        labels = [one for one in row if isinstance(one, Label)]
        for label in labels:
            reach = label.x1 + NEAR * label.size
            near = ([one for one in level if one.x0 <= reach] for level in reversed(headings))
            if over := next(filter(None, near), None):
                label.section = max(over, key=lambda one: shared_width(one, label)).key
        if found := [label for label in labels if label.key in sections]:
            headings = [*headings[-LOOK_BACK:], found]
        elif headings and not labels and is_new_heading(row, following, headings[-1][0]):
            headings.append([Label.of(row[0])])
            row = Row(headings[-1])
        yield row


def is_new_heading(row: Row, following: Row, heading: Phrase) -> bool:
    """Set like the last heading, and over a label: a section that the samples did not have."""
    alike = row[0].bold and flush_left(row[0], heading) and same_size(row[0], heading)
    return len(row) == 1 and alike and any(map(has_colon, following[:1]))
