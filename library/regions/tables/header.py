"""Tell a table's header from its body, and which columns each heading stands over."""

import re
from bisect import bisect
from collections.abc import Sequence
from itertools import count, pairwise, product, takewhile
from math import inf, sqrt

from library.boxes import around
from library.layout.phrases import Phrase, Row, text_of
from library.layout.rules import Ruling
from library.lexicon.numbers import is_numeric
from library.pages import Box
from library.regions.tables.gutters import Column, covered
from library.regions.tables.tiers import Cells, Tier

MAX_HEADER_LINES = 12
PERIOD = re.compile(r"(?:FY ?)?(?:19|20)\d\d(?:[-–/]\d{2,4})?\W*\w?|\(.*\)|#")
MAX_WRAP_GAP = 0.4  # in text heights, between two lines of one heading

Extent = tuple[int, int]  # the first and the last column


def count_header(lines: Sequence[Row], ruling: Ruling) -> int:
    """How many lines lie above the first long rule, or else above the first numbers."""
    top, box = lines[: MAX_HEADER_LINES + 1], around(lines)
    data = [index for index, line in enumerate(top) if holds_data(line)]
    for index in range(1, data[1] + 1 if data[1:] else len(top)):
        rules = ruling.between(top[index].middle, top[index - 1].middle)
        length = sum(min(rule.end, box.x1) - max(rule.start, box.x0) for rule in rules)
        from_left = any(rule.start < box.x0 + top[index].height for rule in rules)
        if from_left and length > 0.85 * (box.x1 - box.x0) and max(map(len, top[:index])) > 1:
            return index + heads_groups(top[index - 1], top[index])
    if not data:
        return min(1, len(lines) - 1)
    end = data[0]
    while end > 1 and len(top[end - 1]) == 1 and top[end - 1].x0 < top[end].x0 + 2:
        end -= 1  # the heading of a first section
    return end if end <= max(3, len(lines) / 2) else 1


def heads_groups(line: Row, below: Row) -> bool:
    """The line below repeats its headings under each of this line's, so both are the header."""
    is_repeated = len({phrase.text for phrase in below}) <= 2 * len(below) / 3
    return len(below) > len(line) + 1 and is_repeated and not holds_data(below)


def is_value(phrase: Phrase) -> bool:
    """A number, and not one of the years or units that head columns."""
    return is_numeric(phrase.text) and not (PERIOD.fullmatch(phrase.text) or phrase.text in "Xx")


def holds_data(line: Row) -> bool:
    return 0 < 2 * sum(map(is_value, line[1:])) >= len(line) - 1


def fold_header(tiers: Sequence[Tier], columns: Sequence[Column], ruling: Ruling) -> list[Cells]:
    """A heading runs on downwards until a rule, or until it parts into narrower headings."""
    spanning = []  # for each tier, the headings that reach into further columns
    for index, tier in enumerate(tiers):
        extents = heading_extents(tiers, index, columns, ruling)
        spanning.append({first for first, last in extents.values() if last > first})
        cells, tier.cells = tier.cells, {}
        for column, (first, _) in sorted(extents.items()):
            tier.cells.setdefault(first, []).extend(cells[column])
    # Where the first heading is on the last line, so is every heading that ends there.
    is_set_low = not ruling.vertical and not any(0 in tier.cells for tier in tiers[:-1])
    rows: list[Cells] = []
    unfinished: dict[int, Cells] = {}
    for index, tier in enumerate(tiers):
        above = max(index - 1, 0)
        # A heading that is merely wider than its column has one heading under it, not several.
        parted = {c for c in spanning[above] if c + 1 in tier.cells or c not in tier.cells}
        wider = spanning[index] & tiers[above].cells.keys() - spanning[above]
        ended = tier.ruled | parted | wider
        if not rows or ended & unfinished.keys():
            rows.append({})
            unfinished = {c: row for c, row in unfinished.items() if c not in ended}
        for column, words in tier.cells.items():
            is_tall = ruling.vertical and column == 0 and 0 not in tier.ruled | ended
            row = unfinished.setdefault(column, rows[0] if is_tall else rows[-1])
            if is_set_low and row is not rows[-1]:
                rows[-1][column], unfinished[column] = row.pop(column), rows[-1]
            unfinished[column].setdefault(column, []).extend(words)
    return [row for row in rows if row]


def heading_extents(
    tiers: Sequence[Tier], index: int, columns: Sequence[Column], ruling: Ruling
) -> dict[int, Extent]:
    """The columns that each heading of a tier stands over, by the column that its text is in."""
    tier, lower = tiers[index], tiers[index + 1 :]
    boxes = {column: around(words) for column, words in sorted(tier.cells.items())}
    extents = {column: covered(box, columns) for column, box in boxes.items()}
    if groups := repeated_groups(extents, lower[:1]):
        return extents | groups
    centred = {}
    for column, box in boxes.items():
        first, last = extents[column]
        frame = frame_of(box, ruling, columns[0])
        others = (other for other in boxes.values() if other is not box)
        if frame and not any(frame.x0 < (o.x0 + o.x1) / 2 < frame.x1 for o in others):
            wide = covered(frame, columns)
            extents[column] = min(first, wide[0]), max(last, wide[1])
        elif lower and (last > first or heads_a_group(tier, lower[0], column)):
            centred[column] = box
    free = {column for below in lower for column in below.cells} - {0}
    free -= {c for first, last in extents.values() for c in range(first, last + 1)}
    if is_flush_left(centred, columns):
        return extents | {c: (c, max(extents[c][1], c + (c + 1 in free))) for c in centred}
    for column, box in centred.items():
        first, last = extents[column] = centred_span(box, extents[column], free, columns)
        free -= set(range(first, last + 1))
    return extents


def repeated_groups(extents: dict[int, Extent], lower: Sequence[Tier]) -> dict[int, Extent]:
    """Where the same subheadings come again and again, each round has one of the headings."""
    texts = {column: text_of(words) for tier in lower for column, words in tier.cells.items()}
    names = [texts[column] for column in sorted(texts)]
    opener = next((name for name in names if names.count(name) > 1), None)
    starts = sorted(column for column in texts if texts[column] == opener)
    widths = {after - start for start, after in pairwise(starts)}
    if len(widths) != 1:
        return {}
    width = widths.pop()
    rounds = [[texts.get(start + step) for step in range(width)] for start in starts]
    heads = [[c for c in extents if start <= c < start + width] for start in starts]
    if any(each != rounds[0] for each in rounds) or any(len(each) != 1 for each in heads):
        return {}
    return {head: (start, start + width - 1) for (head,), start in zip(heads, starts, strict=True)}


def frame_of(box: Box, ruling: Ruling, stub: Column) -> Box | None:
    """The walls beside a heading, or else the rule that gathers columns under it."""
    centre, middle = (box.x0 + box.x1) / 2, (box.y0 + box.y1) / 2
    walls = [*ruling.walls(box), inf]
    if place := bisect(walls, centre):
        return box._replace(x0=walls[place - 1], x1=walls[place])
    for rule in reversed(ruling.between(2 * box.y0 - box.y1, middle)):
        if (stub.x0 + stub.x1) / 2 < rule.start <= centre <= rule.end:
            return box._replace(x0=rule.start, x1=rule.end)
    return None


def heads_a_group(tier: Tier, below: Tier, column: int) -> bool:
    """Whether a short heading stands over several, though its text lies over one of them only."""
    if not column or column not in below.cells:
        return False
    last, first = tier.cells[column][-1], below.cells[column][0]
    is_apart = last.y0 - first.y1 > MAX_WRAP_GAP * (first.y1 - first.y0)
    is_own_heading = first.text[0].isupper() or first.text[0].isdigit()
    names = list(map(text_of, below.cells.values()))
    is_repeated = column + 1 not in tier.cells and names.count(text_of(below.cells[column])) > 1
    return column in below.ruled or is_apart or (is_own_heading and (tier.is_whole or is_repeated))


def is_flush_left(boxes: dict[int, Box], columns: Sequence[Column]) -> bool:
    """Every heading starts where its column does, and not just because one fills its column."""
    slack = min((box.y1 - box.y0 for box in boxes.values()), default=0) / 8
    is_flush = all(abs(columns[c].x0 - box.x0) < slack for c, box in boxes.items())
    return is_flush and any(abs(columns[c].x1 - box.x1) > slack for c, box in boxes.items())


def centred_span(box: Box, extent: Extent, free: set[int], columns: Sequence[Column]) -> Extent:
    """The run of free columns that a heading best stands over: a wide one, centred on it."""
    first, last = extent
    starts = [first, *takewhile(free.__contains__, count(first - 1, -1))]
    ends = [last, *takewhile(free.__contains__, count(last + 1))]

    def fit(span: Extent) -> float:
        off_centre = abs(columns[span[0]].x0 + columns[span[1]].x1 - box.x0 - box.x1) / 2
        return sqrt(span[1] - span[0] + 1) - off_centre / max(1, box.y1 - box.y0) / 3

    return max(product(starts, ends), key=fit)
