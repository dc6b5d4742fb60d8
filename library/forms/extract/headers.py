"""Find the headers of a template's tables in a form."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import chain, combinations
from math import inf

from more_itertools import all_unique

from library.boxes import around, shared_height, shared_width
from library.forms.alignment import aligned, flush_left, gap, is_set_like
from library.forms.naming import key_of, undated
from library.forms.template import VALUE, TableSpec
from library.forms.value_types import is_figure, is_quantity, is_text
from library.layout.phrases import Phrase, Row, merge_phrases

MIN_COVERAGE = 0.6  # of a header's words: columns come and go
UNHEADED = 7  # lines across: room for a column without a heading, at either side
STACKED = 0.7  # lines between two lines of one header
BODY_ROWS = 5  # that show what stands under a heading


class Header:
    """A spec's headings as they stand in a form. It begins as a `run` of cells in one row."""

    def __init__(self, spec: TableSpec, rows: Sequence[Row], number: int, run: Row) -> None:
        self.spec, self.rows, self.cells = spec, rows, list(run)
        self.wanted = words_of(*spec.header)
        self.first, self.last = (self._grow(run, number, step) for step in (-1, 1))  # rows
        self.known = tuple(self.cells)  # those that the spec accounts for
        texts = (cell.text for cell in self.cells)
        self.words = {word for t in texts for word in heading_words(t, self.wanted) or words_of(t)}
        above = rows[self.first - 1] if self.first else ()
        over = [cell for cell in above if shared_width(cell, run) > 0] or above
        self.title = over[0] if len(over) == 1 else None
        # Whether it has the title that tells its table from others with this header.
        title = key_of(self.title.text) if self.title else ""
        self.is_titled = bool(spec.below and title.startswith(key_of(spec.below)))

    def _grow(self, run: Row, number: int, step: int) -> int:
        """Take the header's further lines upwards or downwards, and return the last one's row."""
        while 0 <= number + step < len(self.rows):
            row = self.rows[number + step]
            more = [cell for cell in row if heading_words(cell.text, self.wanted)]
            others = (cell for cell in row if cell not in more and shared_width(cell, run) > 0)
            edge = min(self.cells, key=lambda cell: step * cell.middle)
            if not more or gap(edge, more[0]) > STACKED or any(map(is_data, others)):
                break
            self.cells += more
            number += step
        return number

    def closeness(self) -> tuple[float, int, bool]:
        """By its words and title, then by its size, then by whether it starts as its spec does.

        Of equal headers side by side, a stretch from the middle has the same words too. A spec
        with a heading twice covers several such tables, and is counted from the leftmost stretch.
        """
        likeness = len(self.words & self.wanted) / len(self.words | self.wanted)
        first, *_ = headings = self.spec.header
        starts_right = all_unique(headings) and heading_words(self.cells[0].text, words_of(first))
        return likeness + self.is_titled, len(self.cells), bool(starts_right)

    def complete(self, taken: set[Phrase], labels: Collection[str]) -> None:
        """Add the headings that the template lacks: reworded, or of a new column of figures."""
        known = around(self.cells)
        body = chain(*self.rows[self.last + 1 :][:BODY_ROWS])
        figures = [cell for cell in body if is_figure(cell.text)]
        level = (
            (cell, number)
            for number in range(max(self.first - 1, 0), min(self.last + 2, len(self.rows)))
            for cell in self.rows[number]
            if cell not in taken and shared_height(cell, known) > 0 and cell.centre > known.x0
            if self.first <= number <= self.last or key_of(cell.text) not in labels
            if is_set_like(cell, self.cells[0]) and not is_data(cell)
        )
        for cell, number in sorted(level, key=lambda found: found[0].x0):
            under = sum(shared_width(figure, cell) > -figure.size for figure in figures)
            if cell.centre >= known.x1 and under < 2:
                break
            self.cells.append(cell)
            self.first, self.last = min(self.first, number), max(self.last, number)

    def bound(self, others: Sequence["Header"]) -> None:
        """A table has the width of the page, unless it has neighbours or clear edges."""
        first, *_, last = sorted(self.cells, key=lambda cell: cell.x0)
        span, room = around(self.cells), UNHEADED * first.size
        beside = list(chain(*self.rows[self.first : self.last + 1]))
        beside += (c for other in others for c in other.cells if abs(c.y1 - first.y1) < room)
        lefts = [cell.x1 for cell in beside if cell.x1 <= span.x0]
        rights = [cell.x0 for cell in beside if cell.x0 >= span.x1]
        body = list(chain(*self.rows[self.last + 1 : self.last + 4]))
        lefts += (span.x0 - room for c in body if flush_left(c, first) and is_text(c.text))
        rights += (span.x1 + room for c in body if aligned(c, last) and is_quantity(c.text))
        self.left, self.right = max(lefts, default=-inf), min(rights, default=inf)

    def holds(self, cell: Phrase) -> bool:
        return self.left < cell.centre < self.right


@lru_cache(maxsize=1 << 14)
def words_of(*texts: str) -> frozenset[str]:
    words = " ".join(texts).split()
    return frozenset(VALUE if VALUE in word else key_of(word) for word in words) - {""}


@lru_cache(maxsize=1 << 16)
def heading_words(text: str, wanted: frozenset[str]) -> frozenset[str]:
    """The words of a heading, or none if the header that has the words `wanted` lacks any."""
    readings = words_of(text), words_of(undated(text) if VALUE in wanted else text)
    unspaced = frozenset({key_of(text)}) & wanted  # a word with a stray space in it
    return next((words for words in readings if words <= wanted), unspaced)


def is_data(cell: Phrase) -> bool:
    return is_figure(undated(cell.text))


def find_headers(
    rows: Sequence[Row], specs: Sequence[TableSpec], labels: Collection[str] = ()
) -> list[Header]:
    """In reading order. Where two specs claim a cell, the closer match has it."""
    found = (header for spec in specs for header in matches(rows, spec))
    taken: set[Phrase] = set()
    headers = []
    for header in sorted(found, key=Header.closeness, reverse=True):
        if taken.isdisjoint(header.cells):
            taken.update(header.cells)
            headers.append(header)
    for header in headers:
        header.complete(taken, labels)
    headers.sort(key=lambda header: (header.first, header.cells[0].x0))
    for at, header in enumerate(headers):
        header.bound(headers[max(at - 2, 0) : at + 3])
    return headers


def matches(rows: Sequence[Row], spec: TableSpec) -> Iterator[Header]:
    """Each stretch of the spec's headings. A new column may stand between known ones."""
    wanted, width = words_of(*spec.header), len(spec.header)
    for number, row in enumerate(rows):
        known = [at for at, cell in enumerate(row) if heading_words(cell.text, wanted)]
        for start in range(len(known) - 1)[: None if len(known) > width else 1]:
            run = row[known[start] : known[start : start + width][-1] + 1]
            if not all(is_text(cell.text) or heading_words(cell.text, wanted) for cell in run):
                continue
            header = Header(spec, rows, number, Row(run))
            if len(header.words & wanted) >= MIN_COVERAGE * len(wanted):
                yield header


def stacked(cells: Sequence[Phrase]) -> list[Phrase]:
    """Join the cells that stand one above the other. One over several goes into each one's name."""
    groups = {cell: under for cell in cells if (under := spanned(cell, cells))}
    piles: list[list[Phrase]] = []
    for cell in sorted((cell for cell in cells if cell not in groups), key=lambda cell: cell.x0):
        if not piles or all(shared_width(cell, other) <= 0 for other in piles[-1]):
            piles.append([])
        piles[-1].append(cell)
    headings = []
    for pile in piles:
        heading = merge_phrases(sorted(pile, key=lambda cell: -cell.y1))
        over = [group.text for group, under in groups.items() if any(c in under for c in pile)]
        headings.append(heading._replace(text=" ".join([*over, heading.text])))
    return headings


def spanned(cell: Phrase, cells: Sequence[Phrase]) -> list[Phrase]:
    """The two or more headings over which a cell is centred, as `Retail` over `Low` and `High`."""
    lower = [other for other in cells if other.y1 < cell.y0 + 0.3 * cell.size]
    tier = [other for other in cells if abs(other.middle - cell.middle) < 2]
    own = [c for c in lower if max(tier, key=lambda upper: shared_width(upper, c)) is cell]
    level = min(own, key=lambda other: abs(other.centre - cell.centre), default=cell).middle
    row = sorted((c for c in own if abs(c.middle - level) < 2), key=lambda other: other.x0)
    if sum(shared_width(cell, c) > 0 for c in row) < 2 and any(aligned(cell, c) for c in row):
        return []  # the first line of one heading
    stretches = (row[start : end + 1] for start, end in combinations(range(len(row)), 2))
    centred = (s for s in stretches if abs((s[0].x0 + s[-1].x1) / 2 - cell.centre) < 2 * cell.size)
    return max(centred, key=len, default=[])
