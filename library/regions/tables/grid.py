"""Words and rules become rows and columns."""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from library.boxes import Boxed, around, widened
from library.layout.phrases import Phrase, Row, Spacing, group_level, split_phrases
from library.layout.rules import Ruling
from library.pages import Box, Word
from library.regions.region import Rows
from library.regions.tables.body import fold_body
from library.regions.tables.gutters import Column, covered, find_columns, split_at_gutters
from library.regions.tables.header import count_header, fold_header
from library.regions.tables.tiers import Cells, Tier, gather_cells

# In text heights. A space is about a quarter, and over a half in a fixed-width font.
MIN_GUTTER = 0.42
MAX_SPACE = 0.7
GUTTER_PER_SPACE = 1.5
SAMPLE = 200  # lines

OPEN_END = re.compile(r".[-–]$|\w\w/$")
RIGHT_TO_LEFT = re.compile("[\u0590-\u06ff]")


class Grid(NamedTuple):
    rows: Rows  # a line that ends in a hyphen or a slash is followed by a line feed
    header_rows: int = 0


def arrange(words: Sequence[Word], ruling: Ruling) -> Grid:
    """The upright words of one table as cells. A cell that spans others is put in the first."""
    levels = group_level(words)
    if not levels:
        return Grid(())
    height = max(1, median(word.y1 - word.y0 for word in words))
    ruling = ruling.within(widened(around(words), height, 0))
    spacing = Spacing(gutter_width(levels, height))
    lines = [
        Row(split_phrases(level, spacing, ruling.walls((level[0].y0 + level[0].y1) / 2)))
        for level in levels
    ]
    header = count_header(lines, ruling)
    columns = find_columns(lines, header, ruling)
    tiers = [tier_of(lines, index, header, columns, ruling) for index in range(len(lines))]
    head, body = gather_cells(tiers[:header]), gather_cells(tiers[header:])
    rows = fold_header(head, columns, ruling)
    header_rows = len(rows)
    rows += fold_body(body, columns)
    used = sorted({column for row in rows for column in row})
    return Grid(tuple(tuple(cell_text(row.get(c, [])) for c in used) for row in rows), header_rows)


def gutter_width(levels: Sequence[Sequence[Word]], height: float) -> float:
    """The narrowest gap that is clearly more than a space before a word, in text heights."""
    spaces = sorted(
        gap
        for words in levels[:SAMPLE]
        for left, right in pairwise(words)
        if right.text[:1].isalpha() and 0.1 < (gap := (right.x0 - left.x1) / height) < MAX_SPACE
    )
    return max(MIN_GUTTER, GUTTER_PER_SPACE * spaces[len(spaces) // 4] if spaces else 0)


def tier_of(
    lines: Sequence[Row], index: int, header: int, columns: Sequence[Column], ruling: Ruling
) -> Tier:
    """Share out a line's words among the columns."""
    line, cells = lines[index], Cells()
    for phrase in line:
        under = lines[index + 1 : header] if index < header else None
        for part in split_at_gutters(phrase, columns, under):
            is_label = index >= header and 2 * len(line) < len(columns) + 1
            span = label_span(part, line, columns, ruling) if is_label else part
            cells.setdefault(covered(span, columns)[0], []).extend(part.words)
    if RIGHT_TO_LEFT.search(line.text):
        for words in cells.values():
            if 2 * sum(bool(RIGHT_TO_LEFT.search(word.text)) for word in words) > len(words):
                words.reverse()
    ruled = frozenset(
        number
        for rule in (ruling.between(line.middle, lines[index - 1].middle) if index else ())
        for number, column in enumerate(columns)
        if min(rule.end, column.x1) - max(rule.start, column.x0) > 0.8 * (column.x1 - column.x0)
    )
    return Tier(cells, line.y0, line.y1, ruled)


def label_span(phrase: Phrase, line: Row, columns: Sequence[Column], ruling: Ruling) -> Boxed:
    """All that a label in the body stands over, if it is centred there as a section's is."""
    walls = [columns[0].x0, *ruling.walls(line.middle), columns[-1].x1]
    left = max((x for x in walls if x < phrase.centre), default=phrase.x0)
    right = min((x for x in walls if x > phrase.centre), default=phrase.x1)
    is_alone = sum(left < other.centre < right for other in line) == 1
    first, last = covered(phrase, columns)
    near = ruling.between(line.y0 - 0.8 * line.height, line.y1 + 0.8 * line.height)
    is_marked = last > first or len({rule.at > line.middle for rule in near}) == 2
    for start in (left, max(left, columns[min(1, len(columns) - 1)].x0)):
        is_centred = abs((start + right) / 2 - phrase.centre) < phrase.size
        if is_centred and is_alone and is_marked:
            return Box(start, phrase.y0, right, phrase.y1)
    return phrase


def cell_text(words: Sequence[Word]) -> str:
    text = words[0].text if words else ""
    for before, word in pairwise(words):
        is_broken = word.y0 < before.y0 - 2 and bool(OPEN_END.search(before.text))
        # PDFium ends a word after lowered text, as in C₁₀H₁₆.
        is_touching = word.y0 == before.y0 and abs(word.x0 - before.x1) < (word.y1 - word.y0) / 14
        text += ("\n" if is_broken else "" if is_touching else " ") + word.text
    return text
