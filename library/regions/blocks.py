"""Where text alone marks out a table: strips grow into a block while they share its gutters."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import pairwise
from math import inf

from library.boxes import around, shared_width
from library.pages import Box
from library.regions.captions import NOTE
from library.regions.layout import Layout
from library.regions.phrases import Phrase, Strip, is_wordy, levels, strip_of

EVERYWHERE = Box(-inf, -inf, inf, inf)
MIN_COLUMN_LINES = 5
# Between two rows.
MAX_HEADINGS = 2
MAX_WRAPS = 8
GUTTER_SAMPLE = 12  # the nearest strips, whose gutters a new one must respect
# In text heights.
BLANK = 1.0
MAX_GAP = 2.2
MAX_SEED_GAP = 10
MIN_GUTTER = 0.4

Gutter = tuple[float, float]


class Role(Enum):
    """What a strip is to the block beside it. The last two count only if a row follows."""

    STRANGER = auto()
    ROW = auto()
    SPANNER = auto()  # headings over several columns each
    WRAP = auto()  # one phrase, close by and past the first column
    LABEL = auto()  # one phrase that keeps to its column
    HEADING = auto()  # one phrase that runs across columns


def blocks(layout: Layout) -> Iterator[list[Strip]]:
    """Blocks that cross the columns of the page, and then those within each of them."""
    phrases = layout.phrases(EVERYWHERE)
    cuts = page_gutters(phrases, layout)
    if sum(crosses(pair, cuts) for pair in pairwise(phrases)) > 1:
        for block in grown(layout.strips(EVERYWHERE), layout):
            rows = [strip for strip in block if len(strip.phrases) > 1]
            if 2 * sum(
                any(crosses(pair, cuts) for pair in pairwise(row.phrases)) for row in rows
            ) >= len(rows):
                yield block
    for left, right in pairwise([-inf, *cuts, inf]):
        lane = Box(left, -inf, right, inf)
        inside = (p for p in layout.phrases(lane) if shared_width(p, lane) >= (p.x1 - p.x0) / 4)
        yield from grown([strip_of(level) for level in levels(inside)], layout)


def page_gutters(phrases: Sequence[Phrase], layout: Layout) -> list[float]:
    """Positions just beside a column of prose, with room for another column beyond them."""
    margins = defaultdict(list)
    for phrase in layout.prose.values():
        margins[round(phrase.x0 / layout.height)].append(phrase)
    columns = [lines for lines in margins.values() if len(lines) >= MIN_COLUMN_LINES]
    if not columns or not phrases:
        return []
    text = around(phrases)
    room = (text.x1 - text.x0) / 4
    cuts: list[float] = []
    for lines in sorted(columns, key=len, reverse=True):
        right = sorted(line.x1 for line in lines)[len(lines) * 3 // 4]
        for cut in (min(line.x0 for line in lines) - 3, right + 3):
            if all(abs(cut - other) > room for other in (text.x0, text.x1, *cuts)):
                cuts.append(cut)
    return sorted(cuts)


def crosses(neighbours: tuple[Phrase, Phrase], cuts: Sequence[float]) -> bool:
    """Whether one line, as the file orders its text, runs from one page column into the next."""
    left, right = neighbours
    same_line = left.words[0].line == right.words[0].line
    return same_line and bisect(cuts, left.x0) != bisect(cuts, right.x1)


def grown(strips: Sequence[Strip], layout: Layout) -> Iterator[list[Strip]]:
    """Grow a block from each row that lines up with the next, the rows of most cells first."""
    rows = [index for index, strip in enumerate(strips) if is_row(strip, layout)]
    seeds = [a for a, b in pairwise(rows) if line_up(strips[a], strips[b], layout.height)]
    free = [True] * len(strips)
    for seed in sorted(seeds, key=lambda index: -len(strips[index].phrases)):
        if not free[seed]:
            continue
        block = [strips[seed]]
        block += reach(block, (strips[i] for i in run_of(free, seed, 1)), layout)
        above = reach(block[::-1], (strips[i] for i in run_of(free, seed, -1)), layout)
        start, end = seed - len(above), seed + len(block)
        if end - start > 1:
            free[start:end] = [False] * (end - start)
            yield list(strips[start:end])


def line_up(above: Strip, below: Strip, height: float) -> bool:
    return above.y0 - below.y1 < MAX_SEED_GAP * height and any(
        in_line(a, b, height / 4) for a in above.phrases[1:4] for b in below.phrases[1:5]
    )


def in_line(a: Phrase, b: Phrase, slack: float) -> bool:
    """Whether two cells share an edge or their centre."""
    return min(abs(a.x0 - b.x0), abs(a.x1 - b.x1), abs(a.x0 + a.x1 - b.x0 - b.x1) / 2) < slack


def resumes(strip: Strip, rows: Sequence[Strip], height: float) -> bool:
    """Past a blank or a frame, a strip is one more row only if its later cells fit the columns."""
    others = [phrase for row in rows[-3:] for phrase in row.phrases[1:]]
    cells = strip.phrases[1:6]
    fitting = sum(any(in_line(cell, other, height / 2) for other in others) for cell in cells)
    under = sum(any(shared_width(cell, other) > 0 for other in others) for cell in cells)
    return 2 * fitting >= len(cells) or (
        under == len(cells) and len(strip.phrases) >= len(rows[-1].phrases) - 1
    )


def run_of(free: Sequence[bool], start: int, step: int) -> Iterator[int]:
    index = start + step
    while 0 <= index < len(free) and free[index]:
        yield index
        index += step


def is_row(strip: Strip, layout: Layout) -> bool:
    return len(strip.phrases) > 1 and not (
        layout.is_prose(strip.phrases[0]) or layout.is_caption(strip)
    )


def reach(block: Sequence[Strip], beyond: Iterator[Strip], layout: Layout) -> list[Strip]:
    """The strips that carry a block on from its last strip, upwards or downwards."""
    rows = [strip for strip in block[-2 * GUTTER_SAMPLE :] if len(strip.phrases) > 1]
    found: list[Strip] = []
    gutters: list[Gutter] = []
    sure, last, spaced = 0, block[-1], False
    for strip in beyond:
        gap = max(last.y0 - strip.y1, strip.y0 - last.y1) / layout.height
        if gap > MAX_GAP or layout.is_caption(strip) or NOTE.match(strip.phrases[0].text):
            break
        gutters = gutters or shared_gutters(rows[-GUTTER_SAMPLE:], layout.height)
        role = role_of(strip, gutters, layout.height, gap, upwards=strip.y0 > last.y0)
        waiting = len(found) - sure
        spaced = gap > BLANK or (spaced and waiting > 0)
        if role is Role.ROW and spaced and not resumes(strip, rows, layout.height):
            break
        if role is Role.STRANGER or waiting > (MAX_WRAPS if role != Role.HEADING else MAX_HEADINGS):
            break
        found.append(strip)
        if role in (Role.ROW, Role.SPANNER) or (role is Role.WRAP and not waiting):
            sure = len(found)
        if role is Role.ROW:
            rows.append(strip)
            if len(rows) <= GUTTER_SAMPLE or len(rows) % GUTTER_SAMPLE == 0:
                gutters = []
        last = strip
    return found[:sure]


def role_of(
    strip: Strip, gutters: Sequence[Gutter], height: float, gap: float, upwards: bool
) -> Role:
    if not gutters:
        return Role.STRANGER
    first = strip.phrases[0]
    kept = [leaves_open(strip, gutter, height) for gutter in gutters]
    in_first_column = strip.x0 < gutters[0][0]
    wordy = not all(kept) and is_wordy(first)
    if wordy and in_first_column and not kept[0]:
        return Role.STRANGER
    if len(strip.phrases) > 1:
        if not any(first.x1 < end and start < strip.x1 for start, end in gutters):
            return Role.STRANGER
        if sum(kept) > 0.6 * len(gutters):
            return Role.ROW
        spans = upwards and len(gutters) > 1 and gap < 1.2 and not wordy
        return Role.SPANNER if spans else Role.STRANGER
    if not in_first_column and gap < 0.6 and (all(kept) or (upwards and not wordy)):
        return Role.WRAP
    return Role.LABEL if all(kept) else Role.HEADING


def shared_gutters(rows: Sequence[Strip], height: float) -> list[Gutter]:
    """The stretches that nearly all the rows leave blank."""
    edges = sorted(edge for row in rows for p in row.phrases for edge in ((p.x0, 1), (p.x1, -1)))
    allowed = len(rows) // 5
    gutters, depth, start = [], 0, inf
    for position, change in edges:
        depth += change
        if change < 0 and depth == allowed:
            start = position
        elif change > 0 and depth == allowed + 1 and position - start > MIN_GUTTER * height:
            gutters.append((start, position))
    return gutters


def leaves_open(strip: Strip, gutter: Gutter, height: float) -> bool:
    """Whether some of a gutter stays blank beside the phrases of a strip."""
    start, end = gutter
    for phrase in strip.phrases:
        if phrase.x0 >= end or phrase.x0 - start > MIN_GUTTER * height:
            return True
        if phrase.x1 > start:
            start = phrase.x1
    return end - start > MIN_GUTTER * height
