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
    size, font = layout.body_size, layout.body_font
    prose = {
        at: line
        for at, line in enumerate(lines)
        if line.x1 - line.x0 > MIN_PARAGRAPH_WIDTH * size
        and same_size(line.size, size, 0.04)
        and is_wordy(line.text, min_words=5)
    }
    lefts = margins(line.x0 for line in prose.values())
    rights = margins(line.x1 for line in prose.values())
    flush = justified(lines)
    text: list[Line] = []
    for at, line in enumerate(lines):
        is_left, is_right = round(line.x0) in lefts, round(line.x1) in rights
        is_panel = line.text[0] == "("  # the caption of one
        if (
            at in flush
            or (is_right and at in prose and not is_panel)
            or (is_left and is_heading(line, size, font) and not is_panel)
            or (text and text[-1] is lines[at - 1] and is_next_line(text[-1], line, size))
            or (is_right and EQUATION_NUMBER.search(line.text))
            or (is_first_page and ("@" in line.text or has_institution(line.text)))
        ):
            text.append(line)
    return text


def is_next_line(above: Line, line: Line, size: float) -> bool:
    is_under = 0 < leading(above, line) < SINGLE_SPACING and abs(above.x0 - line.x0) < 3 * size
    return is_under and same_size(above.size, line.size)


def margins(edges: Iterable[float]) -> set[int]:
    """The whole points at which several lines start or end."""
    counts = Counter(map(round, edges))
    near = {x + step for x in counts for step in (-1, 0, 1)}
    return {x for x in near if counts[x - 1] + counts[x] + counts[x + 1] > 1}


def justified(lines: Sequence[Line]) -> set[int]:
    """Columns of any size whose lines are flush on both sides: references, or wrapped text."""
    columns = defaultdict(list)
    for at, line in enumerate(lines):
        if len(line.text) > 8 and not line.text[-1].isdigit():
            columns[round(line.x1 / 2), line.size].append(at)
    return {
        at
        for column in columns.values()
        if len(column) >= MIN_COLUMN_LINES
        and max(Counter([round(lines[at].x0) for at in column]).values()) >= MIN_COLUMN_LINES - 1
        and len({len(lines[at].text) for at in column}) > 2
        for at in column
    }


def is_heading(line: Line, size: float, font: str) -> bool:
    """Or any line in the style of the body, such as the last of a paragraph."""
    is_set_so = (line.bold and line.size > 0.95 * size) or (line.size, line.font) == (size, font)
    return is_set_so and len(line.text) > 6
