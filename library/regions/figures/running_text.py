"""Tell the lines that no figure takes in from the labels within one."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from library.layout.blocks import leading, same_size
from library.layout.columns import MIN_COLUMN_LINES
from library.layout.document import DocumentLayout
from library.lexicon.institutions import has_institution
from library.lexicon.prose import is_wordy
from library.pages import Line
from library.regions.caption_lines import SINGLE_SPACING

MIN_PARAGRAPH_WIDTH = 11  # in units of the body's size
EQUATION_NUMBER = re.compile(r"\(\d+(?:\.\d+)?[a-z]?\)$")


def running_text(lines: Sequence[Line], layout: DocumentLayout, is_first_page: bool) -> list[Line]:
    """Paragraphs, headings, numbered formulas and the authors' addresses."""
    size = layout.body_size
    prose = [
        line
        for line in lines
        if line.x1 - line.x0 > MIN_PARAGRAPH_WIDTH * size
        and same_size(line.size, size, 0.04)
        and is_wordy(line.text, min_words=5)
    ]
    lefts, rights = margins(line.x0 for line in prose), margins(line.x1 for line in prose)
    text = {
        line
        for line in prose
        if line.text[0] != "("  # the caption of a panel
        if round(line.x1) in rights or (round(line.x0) in lefts and line.font == layout.body_font)
    }
    text.update(justified(lines))
    for above, line in zip([*lines[:1], *lines], lines, strict=False):
        is_next = 0 < leading(above, line) < SINGLE_SPACING and abs(above.x0 - line.x0) < 3 * size
        if (
            (above in text and is_next and same_size(above.size, line.size))
            or (round(line.x0) in lefts and is_heading(line, size, layout.body_font))
            or (round(line.x1) in rights and EQUATION_NUMBER.search(line.text))
            or (is_first_page and ("@" in line.text or has_institution(line.text)))
        ):
            text.add(line)
    return list(text)


def margins(edges: Iterable[float]) -> set[int]:
    """The whole points at which several lines start or end."""
    counts = Counter(round(edge) + step for edge in edges for step in (-1, 0, 1))
    return {x for x, count in counts.items() if count > 1}


def justified(lines: Iterable[Line]) -> list[Line]:
    """Columns of any size whose lines are flush on both sides: references, or wrapped text."""
    columns = defaultdict(list)
    for line in lines:
        if len(line.text) > 8 and " " in line.text and not line.text[-1].isdigit():
            columns[round(line.x1 / 2), line.size].append(line)
    return [
        line
        for column in columns.values()
        if len(column) >= MIN_COLUMN_LINES
        and Counter(round(ln.x0) for ln in column).most_common(1)[0][1] >= MIN_COLUMN_LINES - 1
        and len({len(line.text) for line in column}) > 2
        for line in column
    ]


def is_heading(line: Line, size: float, font: str) -> bool:
    """Or the last line of a paragraph that began in another column."""
    is_set_so = (line.bold and line.size > 0.95 * size) or (line.size, line.font) == (size, font)
    return is_set_so and len(line.text) > 6 and line.text[0] != "("
