"""What may be the header of a table: a stack of rows whose words many files have."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain, groupby, pairwise
from statistics import median_high

from more_itertools import map_reduce

from library.boxes import shared_width
from library.forms.alignment import gap, is_set_like, is_under_large_figure
from library.forms.counting import MOST, document_frequency
from library.forms.extract.headers import MIN_COVERAGE, STACKED, spanned, stacked, words_of
from library.forms.extract.marking import can_name, has_colon
from library.forms.naming import undated
from library.forms.template import VALUE
from library.forms.value_types import is_figure, is_quantity
from library.layout.phrases import Phrase, Row

Headings = tuple[str, ...]
Support = Callable[[Phrase], int]  # how many files have the rarest word of a cell
DURATION = re.compile(r"(?i)H[12]|\d+ ?(d|day|w|m|y|yrs?)")  # headings that look like figures
SPAN_OF_PERIODS = re.compile(r"\{\}(?: \W? ?\{\})+")
MAX_CANDIDATES = 60
HEADER_ROWS = 4  # above or below a row of headings
TOGETHER = 0.7  # of the uses of a heading are beside one same neighbour
SAME_HEADER = 0.7  # of the words, shared


def candidate_headers(files: Sequence[Sequence[Row]]) -> list[Headings]:
    """The commonest first. A period that is not always in its place is written `{}`."""
    texts = [{cell.text for row in rows for cell in row} for rows in files]
    counts = document_frequency(words_of(*map(undated, own)) for own in texts)
    wording = {text: words_of(undated(text)) for own in texts for text in own}
    rarest = {text: min((counts[w] for w in words), default=0) for text, words in wording.items()}
    least, companions = max(2, len(files) // 20), collocations([r for rows in files for r in rows])
    found = dict.fromkeys(
        (file, tuple(heading.text for heading in stacked(block)))
        for file, rows in enumerate(files)
        for block in header_blocks(rows, lambda cell: rarest[cell.text], least)
        if not companions.isdisjoint(pairwise(undated(cell.text) for cell in block))
    )
    files_with = defaultdict(set)
    for alike in map_reduce(found, lambda one: words_of(*map(undated, one[1]))).values():
        places = Counter(place for _, header in alike for place in enumerate(header))
        steady = {text for (_, text), n in places.items() if n >= len({file for file, _ in alike})}
        for file, header in alike:
            headings = (
                t if t in steady else SPAN_OF_PERIODS.sub(VALUE, undated(t)) for t in header
            )
            files_with[tuple(headings)].add(file)
    return without_variants({h: having for h, having in files_with.items() if len(having) >= least})


def collocations(rows: Sequence[Row]) -> set[tuple[str, str]]:
    """The neighbours that mostly come together. Two columns of categories pair off by chance."""
    texts = [[undated(cell.text) for cell in row] for row in rows]
    uses, pairs = Counter(chain(*texts)), Counter(chain(*map(pairwise, texts)))
    uses[VALUE] = 0  # dates are everywhere
    return {pair for pair, n in pairs.items() if n >= TOGETHER * min(uses[text] for text in pair)}


def without_variants(files_with: Mapping[Headings, set[int]]) -> list[Headings]:
    """One of the headers that are mostly the same, or one within the other and in other files."""
    kept: list[Headings] = []
    for header in sorted(files_with, key=lambda one: -len(files_with[one]))[:MAX_CANDIDATES]:
        for at, other in enumerate(kept):
            a, b = words_of(*header), words_of(*other)
            likeness = len(a & b) / len(a | b)
            if files_with[header].isdisjoint(files_with[other]) and (a < b or b < a):
                # The wider names more columns, but must still be found where the narrower stands.
                kept[at] = header if (a > b) == (likeness >= MIN_COVERAGE) else other
                break
            if likeness >= SAME_HEADER:
                break
        else:
            kept.append(header)
    return kept


def header_blocks(rows: Sequence[Row], support: Support, least: int) -> Iterator[list[Phrase]]:
    """Two or more recurring cells that make up most of a row, with the lines that stack on them."""
    figures = [any(is_figure(c.text) and not is_period(c) for c in row) for row in rows]
    for at, row in enumerate(rows):
        usual = max(least, 0.3 * median_high(map(support, row)))
        heads_figures = not figures[at] and any(figures[at + 1 : at + 3])
        worded = (c for c in row if can_name(c) or (heads_figures and is_period(c)))
        recurring = [cell for cell in worded if support(cell) >= usual]
        for run in (Row(run) for recurs, run in groupby(row, recurring.__contains__) if recurs):
            if len(run) < max(2, len(row) / 2) or has_colon(run[0]) > has_colon(run[1]):
                continue
            if list(map(can_name, run)) == [True, False]:  # a label and its date
                continue
            if not all(any(is_under_large_figure(c, above) for above in rows[at - 1]) for c in run):
                yield with_other_lines(run, rows, at, support)


def is_period(cell: Phrase) -> bool:
    return VALUE in undated(cell.text) or bool(DURATION.fullmatch(cell.text))


def with_other_lines(run: Row, rows: Sequence[Row], at: int, support: Support) -> list[Phrase]:
    cells, least = list(run), MOST * min(map(support, run))
    beside = [cell for cell in rows[at] if cell not in run]
    for others in (rows[:at][::-1], rows[at + 1 :]):
        for row in others[:HEADER_ROWS]:
            more = [cell for cell in row if all(shared_width(cell, one) <= 0 for one in beside)]
            is_data = row.y1 < run[0].y1 and any(is_quantity(c.text) and not c.bold for c in more)
            if is_data or min(map(support, more), default=0) < least or not stacks_on(more, cells):
                break
            cells += more
    return cells


def stacks_on(more: Sequence[Phrase], header: Sequence[Phrase]) -> bool:
    """Whether a line is part of the header: set like it, close, and not a title."""
    edge = min(header, key=lambda cell: abs(cell.middle - more[0].middle))
    upper, lower = sorted((edge, more[0]), key=lambda cell: -cell.middle)
    space, cells = gap(upper, lower), [*header, *more]
    if space < 0 or not is_set_like(upper, lower) or space > 2 * STACKED:
        return space < 0
    level = (cell for cell in cells if abs(cell.middle - upper.middle) < 2)
    if len(more) > 1 and any(spanned(cell, cells) for cell in level):
        return True  # the two levels of one header
    spans = any(sum(shared_width(cell, h) > 0 for h in stacked(header)) > 1 for cell in more)
    return space < (STACKED if len(more) > 1 else STACKED / 2) and not spans
