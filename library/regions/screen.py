"""Tell from its lines alone whether a page is worth the cost of its word boxes.

Only tables need them: key-value listings and lists are found in the lines themselves.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from more_itertools import split_when

from library.boxes import turned
from library.lexicon.captions import caption_labels
from library.lexicon.prose import is_prose
from library.pages import Line, Page
from library.regions.lookalikes import MATH_SIGNS

# In ems. A character of proportional type takes under half of one, with its share of the spaces.
CHARACTER_WIDTH = 0.5
CAPITAL_EXCESS = 0.15
STRETCH = 1.15  # of a justified line
MAX_ROW_PITCH = 5.0
MAX_RAGGEDNESS = 1.2
MIN_BLANK = 1.5
MAX_INDENT = 3
MAX_PROTRUSION = 0.4  # of a hyphen or a comma, into the margin
MIN_ROWS = 3
MAX_CELL_LENGTH = 40

FORMULA = re.compile(
    rf"[{MATH_SIGNS}=]|\w\([a-zA-Z]|^[b-wyz] | [b-wyz] [a-z]\b|^\[\d+\] [A-Z]|;$|/\*|\(\d+[a-z]\)$"
)
SUBSTANCE = re.compile(r"\w\w\w|\d[ .,]?\d")
LABEL = re.compile(r"\w{4}")


def possible_rows(page: Page) -> set[int]:
    """The lines whose words are worth measuring: none, or all but those of justified prose."""
    every = range(len(page.lines))
    return set(every) - justified_prose(page.lines) if may_hold_table(page) else set()


def justified_prose(lines: Sequence[Line]) -> set[int]:
    """Paragraphs whose words fill three lines from margin to margin, each with its last line."""
    found: set[int] = set()
    start = 0
    for at, (above, line) in enumerate(pairwise([*lines, *lines[:1]]), 1):
        is_first, em = at == start + 1, above.size
        is_next = (
            len(above.text) > MAX_CELL_LENGTH
            and line.size == em
            and abs(above.x0 - line.x0) < (MAX_INDENT if is_first else MAX_PROTRUSION) * em
            and not (is_sparse(line) or (is_first and is_sparse(above)))
        )
        if not (is_next and abs(above.x1 - line.x1) < MAX_PROTRUSION * em) or at == len(lines):
            # Rows that end in a column of numbers are flush too.
            worded = [ln.text for ln in lines[start + 1 : at - 1] if ln.text[-3:].islower()]
            if 4 * len(worded) >= at - start - 2 and any(map(is_prose, worded)):
                found.update(range(start, at + is_next))
            start = at
    return found


def is_sparse(line: Line, character_width: float = CHARACTER_WIDTH) -> bool:
    return line.x1 - line.x0 > line.size * (character_width * len(line.text) + MIN_BLANK)


def may_hold_table(page: Page) -> bool:
    labels = caption_labels(page.lines).values()
    if any(label.kind in ("table", "exhibit") for label in labels):
        return True
    upright = [line for line in page.lines if not line.angle]
    if len(page.lines) > 2 * len(upright):
        upright = [Line(line.text, *turned(line, line.angle), line.size) for line in page.lines]
    return has_rows(upright) or has_level_cells(upright)


def has_rows(lines: Sequence[Line]) -> bool:
    """Lines that are wider than their text needs, one under another and ending together."""
    width = character_width(lines)
    sparse = [
        line
        for line in lines
        if line.x1 - line.x0 > line.size * width * len(line.text)  # a quick look first
        and is_sparse(line, width)
        and SUBSTANCE.search(line.text)
        and is_sparse(
            line, width + CAPITAL_EXCESS * sum(map(str.isupper, line.text)) / len(line.text)
        )
        and not FORMULA.search(line.text)
    ]
    return any(len(rows) >= MIN_ROWS for rows in split_when(sparse, are_apart))


def are_apart(above: Line, line: Line) -> bool:
    slack = MAX_RAGGEDNESS * line.size
    is_flush = abs(above.x0 - line.x0) < slack / 4 or abs(above.x1 - line.x1) < slack
    return not (is_flush and 0 < above.y0 - line.y0 < MAX_ROW_PITCH * line.size)


def character_width(lines: Sequence[Line]) -> float:
    """The most that a character of this page's prose takes, in ems."""
    widths = [
        (line.x1 - line.x0) / line.size / len(line.text)
        for line in lines[::3]
        if len(line.text) > MAX_CELL_LENGTH and line.size
    ]
    usual = sorted(widths)[len(widths) // 4] if widths else CHARACTER_WIDTH
    return min(CHARACTER_WIDTH, STRETCH * usual)


def has_level_cells(lines: Sequence[Line]) -> bool:
    """Short lines level with a label and in line with each other: a table set column by column."""
    labels: dict[int, Line] = {}
    columns: dict[tuple[int, int], set[int]] = defaultdict(set)
    for line in lines:
        if len(line.text) < MAX_CELL_LENGTH:
            level = round(line.y0)
            label = labels.setdefault(level, line)
            if label.x1 + line.size < line.x0 and LABEL.search(label.text):
                for side, edge in enumerate((line.x0, line.x1, (line.x0 + line.x1) / 2)):
                    columns[side, round(edge)].add(level)
    return any(
        top - bottom < (MIN_ROWS - 1) * MAX_ROW_PITCH * labels[top].size
        for levels in map(sorted, columns.values())
        for bottom, top in zip(levels, levels[MIN_ROWS - 1 :], strict=False)
    )
