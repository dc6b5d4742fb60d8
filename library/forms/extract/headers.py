"""Find the headers of a template's tables in a form."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations, takewhile
from math import inf

from library.boxes import around, shared_height, shared_width
from library.forms.alignment import aligned, flush_left, gap, is_set_like
from library.forms.naming import key_of
from library.forms.template import VALUE, TableSpec
from library.forms.value_types import is_figure, is_quantity, is_wordy, undated
from library.layout.phrases import Phrase, Row, merge_phrases

MIN_COVERAGE = 0.6  # of a header's words: columns come and go
UNHEADED = 7  # lines across: room for a column without a heading, at either side
STACKED = 0.7  # lines between two lines of one header
BODY_ROWS = 5  # that show what stands under a heading


@dataclass(frozen=True, slots=True)
class Header:
    spec: TableSpec
    cells: Sequence[Phrase]
    first: int  # row
    last: int
    title: Phrase | None  # the text right above it
    left: float = -inf  # how far its table may reach
    right: float = inf

    @property
    def is_titled(self) -> bool:
        """Has the title that tells its table from others with this header."""
        wanted = self.spec.below
        return bool(wanted and self.title and key_of(self.title.text).startswith(key_of(wanted)))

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


def find_headers(rows: Sequence[Row], specs: Sequence[TableSpec]) -> list[Header]:
    """In reading order. Where two specs claim a cell, the closer match has it."""
    scored = [found for spec in specs if spec.header for found in matches(rows, spec)]
    taken: set[Phrase] = set()
    headers = []
    for _, header in sorted(scored, key=lambda found: (-found[0], -len(found[1].cells))):
        if taken.isdisjoint(header.cells):
            taken.update(header.cells)
            headers.append(header)
    headers = [completed(header, rows, taken) for header in headers]
    headers.sort(key=lambda header: (header.first, header.cells[0].x0))
    return [bounded(one, rows, headers[max(at - 2, 0) : at + 3]) for at, one in enumerate(headers)]


def matches(rows: Sequence[Row], spec: TableSpec) -> Iterator[tuple[float, Header]]:
    """Each stretch of the spec's headings, scored. A new column may stand between known ones."""
    wanted, width = words_of(*spec.header), len(spec.header)
    for number, row in enumerate(rows):
        known = [at for at, cell in enumerate(row) if heading_words(cell.text, wanted)]
        for start in range(len(known) - 1)[: None if len(known) > width else 1]:
            run = row[known[start] : known[start : start + width][-1] + 1]
            if not all(is_wordy(cell.text) or heading_words(cell.text, wanted) for cell in run):
                continue
            header = grown(spec, rows, number, run)
            texts = (cell.text for cell in header.cells)
            found = {word for t in texts for word in heading_words(t, wanted) or words_of(t)}
            if len(found & wanted) >= MIN_COVERAGE * len(wanted):
                # Of equal headers side by side, a stretch from the middle has the same words too.
                starts_right = bool(heading_words(run[0].text, words_of(spec.header[0])))
                likeness = len(found & wanted) / len(found | wanted)
                yield likeness + starts_right / 10 + header.is_titled, header


def grown(spec: TableSpec, rows: Sequence[Row], number: int, run: Sequence[Phrase]) -> Header:
    """The header that has `run` in row `number`, with its lines above and below."""
    wanted, cells, span = words_of(*spec.header), list(run), around(run)
    ends = {-1: number, 1: number}
    for step in ends:
        while 0 <= (at := ends[step] + step) < len(rows):
            more = [cell for cell in rows[at] if heading_words(cell.text, wanted)]
            others = (c for c in rows[at] if c not in more and shared_width(c, span) > 0)
            edge = min(cells, key=lambda cell: step * cell.middle)
            if not more or gap(edge, more[0]) > STACKED or any(is_figure(c.text) for c in others):
                break
            cells += more
            ends[step] = at
    first, last = ends.values()
    above = rows[first - 1] if first else ()
    over = [cell for cell in above if shared_width(cell, span) > 0] or above
    return Header(spec, cells, first, last, over[0] if len(over) == 1 else None)


def completed(header: Header, rows: Sequence[Row], taken: set[Phrase]) -> Header:
    """With the headings that the template lacks: reworded, or of a new column of figures."""
    known = around(header.cells)
    body = (cell for row in rows[header.last + 1 :][:BODY_ROWS] for cell in row)
    figures = [cell for cell in body if is_figure(cell.text)]
    level = {
        cell: number
        for number in range(max(header.first - 1, 0), min(header.last + 2, len(rows)))
        for cell in rows[number]
        if cell not in taken and shared_height(cell, known) > 0 and cell.centre > known.x0
        if is_set_like(cell, header.cells[0]) and not is_figure(undated(cell.text))
    }

    def is_heading(cell: Phrase) -> bool:
        return cell.centre < known.x1 or sum(shared_width(f, cell) > -f.size for f in figures) > 1

    added = list(takewhile(is_heading, sorted(level, key=lambda cell: cell.x0)))
    numbers = [header.first, header.last, *(level[cell] for cell in added)]
    return replace(header, cells=[*header.cells, *added], first=min(numbers), last=max(numbers))


def bounded(header: Header, rows: Sequence[Row], others: Sequence[Header]) -> Header:
    """A table has the width of the page, unless it has neighbours or clear edges."""
    first, *_, last = sorted(header.cells, key=lambda cell: cell.x0)
    span, room = around(header.cells), UNHEADED * first.size
    beside = [cell for row in rows[header.first : header.last + 1] for cell in row]
    beside += (cell for other in others for cell in other.cells if abs(cell.y1 - first.y1) < room)
    lefts = [cell.x1 for cell in beside if cell.x1 <= span.x0]
    rights = [cell.x0 for cell in beside if cell.x0 >= span.x1]
    body = [cell for row in rows[header.last + 1 : header.last + 4] for cell in row]
    lefts += (span.x0 - room for cell in body if flush_left(cell, first) and is_wordy(cell.text))
    rights += (span.x1 + room for cell in body if aligned(cell, last) and is_quantity(cell.text))
    return replace(header, left=max(lefts, default=-inf), right=min(rights, default=inf))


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
