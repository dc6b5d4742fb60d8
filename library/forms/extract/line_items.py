"""Follow a table down from its header: where each item begins, and where the totals take over."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise

from library.boxes import shared_width
from library.forms.alignment import aligned, columns_under, flush_left, gap
from library.forms.extract.marking import colon_ends
from library.forms.naming import COLONS, is_total, key_of
from library.forms.template import TableSpec
from library.forms.value_types import is_figure, is_quantity, is_text, type_of
from library.layout.phrases import Phrase, Row

# Distances, in lines.
MAX_GAP = 5.0  # between two rows of one table
WRAPPED = 0.65  # between two lines of one cell
LOOSE = 1.2  # the same, where they are in line
NOTE_GAP = 3.0  # from an item to a note under it
MAX_INTERRUPTION = 3  # rows, such as a subtotal and a subheading
EXAMPLES = 4  # items that show how the columns are set


@dataclass(slots=True)
class LineItem:
    main: Row  # the line that has its figures
    lines: list[Row]  # all of them, top to bottom
    notes: dict[str, list[Phrase]] = field(default_factory=dict)  # by their label's key
    group: list[Row] = field(default_factory=list)  # the subheadings since the item before


@dataclass(slots=True)
class PrintedTable:
    """A table as printed, perhaps over several pages."""

    spec: TableSpec
    headings: Sequence[Phrase]
    title: Phrase | None = None
    items: list[LineItem] = field(default_factory=list)
    interruptions: list[Row] = field(default_factory=list)  # totals, labels and subheadings
    known_headings: Sequence[Phrase] = ()  # without the lines that its spec lacks, if there are any
    asides: list[Sequence[Phrase]] = field(default_factory=list)  # its other text, but for items


class ItemReader:
    """Adds the rows under one header to a table."""

    def __init__(self, table: PrintedTable, headings: Sequence[Phrase], labels: Collection[str]):
        self.table, self.headings, self.labels = table, headings, labels
        self.items: list[LineItem] = []
        self._is_bold = False
        self._examples: dict[int, list[Phrase]] = defaultdict(list)  # by column
        self._filled: set[tuple[int, str]] = set()  # the current item's columns, and their content
        self._note: list[Phrase] = []  # the lines of the note that may go on
        self._waiting: list[Row] = []  # lines that belong to the last item or to the next
        self._interrupted = 0

    def follow(self, rows: Sequence[Row]) -> None:
        self._is_bold = 2 * sum(row[0].bold for row in rows) > len(rows)
        foot = Row([min(self.headings, key=lambda heading: heading.y0)])
        for above, row in pairwise([foot, *rows]):
            space = gap(above[0], row[0])
            stands_out = len(row) > len(self.headings) or (row[1:] and row[-1].bold > self._is_bold)
            is_header = stands_out and all(is_text(cell.text) for cell in row)
            if space > MAX_GAP or self._interrupted > (0 if is_header else MAX_INTERRUPTION):
                break
            if self._takes_note(row) or (space >= 0 and not self._interrupted and is_filler(row)):
                self.table.asides.append(row)
            else:
                self._take(row, columns_under(row, self.headings), space)
        self._settle_waiting()
        if len(self.items) > 1 and is_sum_of(self.items[-1].main, self.items[-2].main):
            self.table.interruptions.append(self.items.pop().main)
        self.table.items += self.items

    def _takes_note(self, row: Row) -> bool:
        """Give the last item a line that has one of the table's note labels, or continues one."""
        if self.items and (key := key_of(row[0].text)) in map(key_of, self.table.spec.notes):
            self._settle_waiting()
            self._note = self.items[-1].notes.setdefault(key, [])
            self._note += row[1:]
            return True
        if self._note and flush_left(self._note[-1], row[0]) and gap(self._note[-1], row[0]) < 1:
            self._note += row
            return True
        self._note = []
        return False

    def _take(self, row: Row, columns: Sequence[int], space: float) -> None:
        # In two columns, a figure that is centred on the lines of its text has a row to itself.
        centred = len(self.headings) == 2 and is_figure(row.text) and space < 0
        interrupts = not centred and self._interrupts(row, columns, space)
        if not interrupts and self._begins_item(row, columns, space, centred):
            self._begin(row, columns)
            self._filled = contents(row, columns)
        elif interrupts or self._interrupted:
            self._settle_waiting()
            self._interrupted += 1
            self.table.interruptions.append(row)
        else:
            self._waiting.append(row)
            self._filled |= contents(row, columns)

    def _is_full(self, columns: Sequence[int]) -> bool:
        return 2 * len(set(columns)) > len(self.headings)

    def _interrupts(self, row: Row, columns: Sequence[int], space: float) -> bool:
        """A total, a label, a subheading or a remark: no part of any item."""
        sturdy = self._is_full(columns) and len(row) > 2
        if not self.items and sturdy and self._names_first_row(row):
            self.labels = ()  # they are the names of this table's rows
        if total := next((cell for cell in row if is_total(cell.text)), None):
            # `Total protein` is an item like any other.
            widths = [len(item.main) for item in self.items[-EXAMPLES:]] or [len(self.headings)]
            is_entry = len(row) == 1 or (sturdy and len(row) >= min(widths))
            return total.bold or len(total.words) == 1 or self._is_label(total) or not is_entry
        has_label = any(self._is_label(cell) or cell.text.endswith(COLONS) for cell in row[:-1])
        if self._is_label(row[0]) or (has_label and not sturdy):
            return True
        if all(cell.bold for cell in row) and not (self._is_bold or self._is_full(columns)):
            return len(row) > 1 or columns[0] == 0
        runs_across = list(columns) == [0] and any(row.x1 > one.x1 for one in self.headings[1:2])
        is_remark = runs_across and space > WRAPPED and bool(self.items)
        return is_remark or self._is_boxed_apart(row) or (not sturdy and self._is_sum(row, columns))

    def _names_first_row(self, row: Row) -> bool:
        """Begins with a label, which stands under the header and before any total."""
        has_ended = any(is_total(one[0].text) for one in (*self.table.interruptions, row))
        return self._is_label(row[0]) and row[0].x1 > self.headings[0].x0 and not has_ended

    def _is_label(self, cell: Phrase) -> bool:
        return key_of(cell.text) in self.labels

    def _is_boxed_apart(self, row: Row) -> bool:
        """Between rules that are not those of the table's columns."""
        walls = [x for heading in self.headings for x in heading.frame or ()]
        strange = (all(abs(x - wall) > 2 for wall in walls) for x in row[0].frame or ())
        return len(row) < len(self.headings) < len(walls) and any(strange)

    def _is_sum(self, row: Row, columns: Sequence[int]) -> bool:
        """A figure under the item's, alone or after words in a column of figures."""
        if len(row) == 1:
            return (len(self.headings) - 1, "figure") in contents(row, columns) & self._filled
        examples = self._examples[columns[0]]
        among_figures = bool(columns[0] and examples) and all(is_quantity(c.text) for c in examples)
        return among_figures and is_text(row[0].text)

    def _begins_item(self, row: Row, columns: Sequence[int], space: float, centred: bool) -> bool:
        """Fills most columns, or has a figure where the current item already has one."""
        in_line = sum(
            any(aligned(cell, example) for example in self._examples[column] or [cell])
            for cell, column in zip(row, columns, strict=True)
        )
        if (len(set(columns)) < 2 and not centred) or 2 * in_line < len(row):
            return False
        if self._interrupted and self.items:
            return len(row) > 2 and self._is_full(columns)
        figures = {(column, kind) for column, kind in contents(row, columns) if kind != "text"}
        if figures & self._filled or (figures and not self.items):
            return True
        has_figures = any(kind != "text" for _, kind in self._filled)
        fills_a_gap = any(column not in dict(self._filled) for column, _ in figures)
        wraps = has_figures and space < WRAPPED / 2 and not fills_a_gap
        return self._is_full(columns) and not wraps

    def _begin(self, row: Row, columns: Sequence[int]) -> None:
        before = self.items[-1].lines if self.items else []
        cut = parting(before[-1] if before else None, self._waiting, row)
        before += self._waiting[:cut]
        self.items.append(item := LineItem(row, [*self._waiting[cut:], row]))
        previous = (self.items[:-1] or self.table.items)[-1:]  # perhaps on the page before
        for aside in self.table.interruptions[-MAX_INTERRUPTION:]:
            if all(aside.y1 < one.main.y0 for one in previous) and not is_total(aside[0].text):
                item.group.append(aside)
        self._waiting, self._interrupted = [], 0
        for cell, column in zip(row, columns, strict=True):
            self._examples[column] += [cell] * (len(self._examples[column]) < EXAMPLES)

    def _settle_waiting(self) -> None:
        """Give the last item the lines that hang on it. The rest is no longer the table."""
        waiting, self._waiting = self._waiting, []
        for row in waiting:
            if not self.items or not hangs_on(self.items[-1], row, self.headings):
                return
            self.items[-1].lines.append(row)


def contents(row: Row, columns: Sequence[int]) -> set[tuple[int, str]]:
    return {(column, content(cell.text)) for cell, column in zip(row, columns, strict=True)}


@lru_cache(maxsize=1 << 14)
def content(text: str) -> str:
    """`date`, `time`, `figure` or `text`. A number that breaks at a hyphen is text that wraps."""
    if not is_quantity(text) or (text.endswith("-") and text[:-1].isdigit()):
        return "text"
    return "figure" if is_figure(text) else type_of(text)


def is_filler(row: Row) -> bool:
    """What a spreadsheet prints in the rows of an invoice that were not used."""
    return not any(ch.isalnum() and ch != "0" for cell in row for ch in cell.text)


def is_sum_of(last: Row, before: Row) -> bool:
    """A last row sums up the others if it says so and has only figures, or alone is set in bold."""
    says_so = is_total(last[0].text) and all(is_quantity(cell.text) for cell in last[1:])
    return says_so or all(cell.bold for cell in last) > before[-1].bold


def hangs_on(item: LineItem, row: Row, headings: Sequence[Phrase]) -> bool:
    """Whether a line after a table's last item is that item's, wrapped or as a note."""
    in_line = any(aligned(cell, own) for cell in row for line in item.lines for own in line)
    texts = (cell for cell in item.main[1:] if not is_quantity(cell.text))
    is_note = row[-1].x0 > headings[0].x1 and any(shared_width(row[-1], t) > 0 for t in texts)
    is_plain = not (row[0].bold or colon_ends(row[0]))
    reach = NOTE_GAP if is_note else LOOSE if in_line and is_plain else WRAPPED
    return gap(item.lines[-1][0], row[0]) < reach


def parting(before: Row | None, between: Sequence[Row], main: Row) -> int:
    """How many of the lines between two items belong to the first.

    All do, unless the next item's figures are centred on its lines, or stand at their foot: then
    the widest gap parts the items.
    """
    gaps = [gap(upper[0], lower[0]) for upper, lower in pairwise([*between, main])]
    gaps.insert(0, gap(before[0], between[0][0]) if before and between else MAX_GAP)
    cut = len(between)
    for at in reversed(range(len(between))):
        if gaps[at + 1] > (WRAPPED if before else WRAPPED / 2):
            break
        if gaps[at] > max(gaps[at + 1 :]) + 0.2:
            cut = at
    return cut
