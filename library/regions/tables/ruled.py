"""Where rules and shades mark out a table: as a lattice, or as a stack of rules of one width."""

import re
from collections.abc import Iterator, Sequence
from itertools import filterfalse, groupby, pairwise
from math import inf
from operator import sub

from library.boxes import area, around, holds, shared_width, widened
from library.layout.phrases import Row
from library.layout.rules import Rule, Ruling
from library.lexicon.captions import is_table_note
from library.lexicon.prose import is_wordy
from library.pages import Box
from library.regions.tables.candidate import Unclaimed, is_stretched_prose
from library.regions.tables.unruled import PROMPT, continuation, fits_columns
from library.text.scripts import RAISED_TEXT

FOOTNOTE = re.compile(rf"(?:{RAISED_TEXT.pattern}|[*∗†‡]+|[a-e] ) ?\S+ \S+ \S")
CONSOLE = re.compile(f"#[#>] |{PROMPT.pattern}")  # a frame holds the whole of a session
TOUCH = 3.0  # points; rules that come this near each other meet
REACH = 5.0  # of a wall, which may stop short of a rule, or break at a double one
# In text heights.
MIN_FRAME_WIDTH = 5
END_SLACK = 1.2  # between the ends of the rules of one stack
MAX_BLANK = 4.5
GLANCE = 6  # beyond a frame, which must hold a row before the search goes further


def lattices(page: Unclaimed) -> Iterator[list[Row]]:
    """The rows inside each group of crossing rules, less any caption and notes that it takes in."""
    for box in sorted(across_sections(crossing_groups(page.layout.ruling), page), key=area):
        inner = page.layout.ruling.within(widened(box, -2 * TOUCH, -TOUCH))
        rows = page.rows(widened(box, -1, 0)) if inner.vertical else []
        for is_caption, group in groupby(rows, page.is_caption):
            run = list(group)
            walled = [at for at, row in enumerate(run) if row[1:] or inner.walls(row)]
            if walled and not is_caption:
                is_heading = walled[0] == 1 and run[0].x1 - run[0].x0 < 0.6 * (box.x1 - box.x0)
                yield run[0 if is_heading else walled[0] : walled[-1] + 1]


def across_sections(parts: Sequence[Box], page: Unclaimed) -> list[Box]:
    """The heading of a section breaks every wall of a table with open sides, but is part of it."""
    boxes: list[Box] = []
    for part in sorted(parts, key=lambda part: (round(part.x0), round(part.x1), -part.y1)):
        if boxes and abs(boxes[-1].x0 - part.x0) + abs(boxes[-1].x1 - part.x1) < TOUCH:
            gap = part._replace(y0=part.y1, y1=boxes[-1].y0)
            rows = page.rows(gap) if gap.y1 - gap.y0 < 2 * page.height else []
            if len(rows) == 1 and not page.is_caption(rows[0]):
                part = around([boxes.pop(), part])
        boxes.append(part)
    return boxes


def crossing_groups(ruling: Ruling) -> list[Box]:
    """The bounds of each connected set of horizontal and vertical rules."""
    groups: dict[frozenset[Rule], Box] = {}  # by their horizontal rules
    for at, start, end in ruling.vertical:
        level = ruling.between(start - REACH, end + REACH)
        if met := {rule for rule in level if rule.start - TOUCH <= at <= rule.end + TOUCH}:
            joined = list(filterfalse(met.isdisjoint, groups))
            boxes = [Box(r.start, r.at, r.end, r.at) for r in met.difference(*joined)]
            boxes += [Box(at, start, at, end), *map(groups.pop, joined)]
            groups[frozenset(met.union(*joined))] = around(boxes)
    return list(groups.values())


def stacks(page: Unclaimed) -> Iterator[list[Row]]:
    """The rows between rules of one width, parted wherever something else comes between."""
    horizontal = [*page.layout.ruling.horizontal, *page.layout.shade_edges]
    for rules in same_width(horizontal, page.height):
        left, right = min(rule.start for rule in rules), max(rule.end for rule in rules)
        bands = [Box(left, lower.at, right, upper.at) for upper, lower in pairwise(rules)]
        filled = ((band, page.rows(widened(band, -1, 0))) for band in bands)
        for is_table, run in groupby(filled, lambda each: is_tabular(each[1], each[0], page)):
            if is_table and (rows := without_margins([row for _, rows in run for row in rows])):
                yield rows


def same_width(rules: Sequence[Rule], height: float) -> list[list[Rule]]:
    """Sets of rules whose ends agree, each from the top down, the widest set first."""
    slack = END_SLACK * height
    found: list[list[Rule]] = []
    for rule in sorted(rules, key=lambda rule: rule.end - rule.start):
        if rule.end - rule.start < MIN_FRAME_WIDTH * height:
            continue
        for stack in found[:-20:-1]:
            if abs(stack[0].start - rule.start) < slack and abs(stack[0].end - rule.end) < slack:
                stack.append(rule)
                break
        else:
            found.append([rule])
    return [sorted(stack, reverse=True) for stack in found[::-1]]


def is_tabular(rows: Sequence[Row], band: Box, page: Unclaimed) -> bool:
    """Whether what lies between two rules could be rows of the table that they belong to."""
    _, foot, _, top = band
    if not rows:
        return top - foot < 1.5 * page.height  # a double rule
    edges = [top, *(y for row in rows for y in (row.y1, row.y0)), foot]
    wide = (row for row in rows if len(row) == 1 and row.x1 - row.x0 > 0.75 * (band.x1 - band.x0))
    prose = sum(is_wordy(row.text, min_words=4) for row in wide)
    # The axis of a chart is long, but unlike a wall it meets neither rule.
    upright = page.layout.ruling.within(band).vertical if len(rows) > 3 else ()
    axes = (rule for rule in upright if min(rule.start - foot, top - rule.end) > 1.5 * REACH)
    return (
        max(map(sub, edges[::2], edges[1::2])) <= MAX_BLANK * page.height
        and prose <= sum(len(row) > 1 for row in rows) / 8
        and not any(holds(band, caption.lines[0]) for caption in page.captions)
        and not is_table_note(rows[0].text)
        and not any(page.starts_with(CONSOLE, row) for row in rows)
        and not any(axis.end - axis.start > (top - foot) / 2 for axis in axes)
    )


def without_margins(rows: list[Row]) -> list[Row]:
    """Drop a title or notes that the outer rules take in, but no heading and no wrapped cell."""
    split = [index for index, row in enumerate(rows) if len(row) > 1]
    if not split:
        return []
    box = around(rows)

    def is_margin(index: int) -> bool:
        row = rows[index]
        is_sentence = row.x1 > (box.x0 + box.x1) / 2 and is_wordy(row.text)
        is_flush = row.x0 < box.x0 + 0.1 * (box.x1 - box.x0)
        return is_flush and (is_sentence or bool(FOOTNOTE.match(row.text)))

    above = max(filter(is_margin, range(split[0])), default=-1)
    return rows[above + 1 : min(filter(is_margin, range(split[-1] + 1, len(rows))), default=None)]


def extended(rows: list[Row], page: Unclaimed) -> list[Row]:
    """Add the rows that a frame leaves out, as when only the header or the body is ruled."""
    box = around(rows)
    rules = page.layout.ruling.within(widened(box, 0, page.height)).horizontal
    left = min([box.x0, *(rule.start for rule in rules)])  # the first column may have no heading

    def beyond(block: list[Row], edge: float, way: int) -> list[Row]:
        for depth in (GLANCE * page.height, inf):
            low, high = sorted((edge, edge + way * depth))
            outside = page.rows(Box(left, low, box.x1, high))[::-way]
            if not (found := continuation(block, outside, page)):
                return []
        return found if belongs(found, block, page) else []

    head = beyond(rows[::-1], rows[0].y1, 1)[::-1]
    return with_flanks(head + rows + beyond(rows, rows[-1].y0, -1), page)


def belongs(found: list[Row], block: list[Row], page: Unclaimed) -> bool:
    """Whether some rows outside a frame are full rows of its table."""
    cells = sorted(map(len, block))[len(block) * 3 // 4]
    is_header = found[0].y0 > block[-1].y0  # which may leave the first column without a heading
    enough = 0.75 * cells if found[1:] else cells - is_header
    full = [row for row in found if len(row) >= max(2, enough)]
    # Rules of their own, at a distance, make them another table.
    own = page.layout.ruling.between(*sorted((found[0].middle, block[-1].middle)))
    is_walled = bool(page.layout.ruling.within(around(found)).vertical)
    if is_walled and (len(found[0]) < 2 or own):
        return False
    return any(
        is_header or (fits_columns(row, block, page.height) and not is_stretched_prose(row))
        for row in full
    )


def with_flanks(rows: list[Row], page: Unclaimed) -> list[Row]:
    """Take in the columns beside a frame, if the file sets them as parts of the same lines."""
    box = around(rows)
    lines = {phrase.words[0].line for row in rows for phrase in row}
    flanks = [
        phrase
        for phrase in page.phrases(Box(-inf, box.y0, inf, box.y1))
        if shared_width(phrase, box) < 0 and phrase.words[0].line in lines
    ]
    if 2 * len({phrase.words[0].line for phrase in flanks}) < len(rows):
        return rows
    wider = around([box, *flanks])
    walls = page.layout.ruling.within(widened(wider, page.height, -page.height)).vertical
    is_framed = len({round(wall.at) for wall in walls if not box.x0 < wall.at < box.x1}) > 3
    is_prose = 2 * sum(p.text[:1].islower() and is_wordy(p.text) for p in flanks) >= len(flanks)
    return rows if is_framed or is_prose else page.rows(wider)
