"""Where text alone marks out a table: rows grow into a block while they share its gutters."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import pairwise, takewhile
from math import inf
from statistics import median

from library.boxes import around, misalignment, shared_width
from library.layout.phrases import Phrase, Row, group_level, rows_of
from library.lexicon.captions import is_table_note
from library.lexicon.prose import is_wordy
from library.pages import Box
from library.regions.tables.candidate import EVERYWHERE, Unclaimed
from library.regions.tables.header import holds_data, is_value

MAX_LONE_LINES = 8  # between two rows of several cells
GUTTER_SAMPLE = 12  # so many rows settle the gutters that further ones must respect
# In text heights.
BLANK = 1.0
MAX_GAP = 2.2
MIN_GUTTER = 0.4

# A command that was typed at a console. `> median` and `> 50` are labels.
PROMPT = re.compile(r"(?:R>|>>>?) |> (?:[#(]|[A-Za-z.][\w.:]*(?:[(\[$@]| ?<-| =|$))")

Gutter = tuple[float, float]


class RowRole(Enum):
    """What a row is to the block beside it."""

    STRANGER = auto()
    CELLS = auto()
    SPANNER = auto()  # headings over several columns each
    WRAP = auto()  # one phrase, close by and past the first column
    LABEL = auto()  # any other lone phrase; it counts only if cells follow


def aligned_rows(page: Unclaimed) -> Iterator[list[Row]]:
    """Blocks that cross the columns of the page, and then those within each of them."""
    # A word with spaces is a line of prose that was left whole.
    parted = [phrase for phrase in page.phrases(EVERYWHERE) if " " not in phrase.words[0].text]
    if sum(len(level) > 1 for level in group_level(parted)) < 2:
        return
    gutters = page.layout.gutters

    def crossings(phrases: Sequence[Phrase]) -> int:
        """How often one line of the file runs from one column of the page into the next."""
        return sum(
            left.words[0].line == right.words[0].line
            and bisect(gutters, left.x0) != bisect(gutters, right.x1)
            for left, right in pairwise(phrases)
        )

    if crossings(page.phrases(EVERYWHERE)) > 1:
        for block in grown(page.rows(EVERYWHERE), page):
            split = [row for row in block if len(row) > 1]
            if 2 * sum(crossings(row) > 0 for row in split) >= len(split):
                yield block
    for left, right in pairwise([-inf, *gutters, inf]):
        lane = Box(left, -inf, right, inf)
        inside = (p for p in page.phrases(lane) if shared_width(p, lane) >= (p.x1 - p.x0) / 4)
        yield from grown(rows_of(inside), page)


def grown(rows: list[Row], page: Unclaimed) -> list[list[Row]]:
    """Grow a block from each row that lines up with the next, the rows of most cells first."""
    split = [i for i, row in enumerate(rows) if row[1:] and not page.starts_with(PROMPT, row)]
    seeds = [a for a, b in pairwise(split) if aligned_cells(rows[a], [rows[b]], page.height / 4)]
    free = set(range(len(rows)))
    spans = []
    for seed in sorted(seeds, key=lambda index: -len(rows[index])):
        if seed in free:
            below = takewhile(free.__contains__, range(seed + 1, len(rows)))
            above = takewhile(free.__contains__, range(seed - 1, -1, -1))
            block = [rows[seed], *continuation([rows[seed]], (rows[i] for i in below), page)]
            head = continuation(block[::-1], (rows[i] for i in above), page)
            if len(head) + len(block) > 1:
                spans.append((seed - len(head), seed + len(block)))
                free.difference_update(range(*spans[-1]))
    blocks: list[list[Row]] = []
    for start, stop in sorted(spans):
        block, is_next = rows[start:stop], blocks and blocks[-1][-1] is rows[start - 1]
        is_more = is_next and is_same_block(blocks[-1], block, page.height)
        blocks.append(blocks.pop() + block if is_more else block)
    return blocks


def is_same_block(upper: Sequence[Row], lower: Sequence[Row], height: float) -> bool:
    """The wide spaces of justified cells can pass for gutters, and so cut a table in two."""
    a, b, leading = around(upper), around(lower), upper[-2].y0 - upper[-1].y1
    return max(a.y0 - b.y1 - leading, abs(a.x0 - b.x0) + abs(a.x1 - b.x1)) < height / 4


def cut_at_headers(rows: Sequence[Row], height: float) -> Iterator[Sequence[Row]]:
    """Another table starts where a blank and a fresh header follow a row of numbers."""
    gaps = [above.y0 - below.y1 for above, below in pairwise(rows)]
    start, wide = 0, median(gaps or [0]) + 0.8 * height
    for index, gap in enumerate(gaps, 1):
        if gap > wide and holds_data(rows[index - 1]):
            following = [row for row in rows[index : index + 6] if len(row) > 1]
            if any(map(holds_data, following)) and not any(map(is_value, following[0])):
                yield rows[start:index]
                start = index
    yield rows[start:]


def aligned_cells(row: Row, others: Sequence[Row], slack: float) -> int:
    """How many of a row's first few values share an edge or their centre with another row's."""
    cells = [cell for other in others for cell in other[1:7]]
    return sum(any(misalignment(a, b) < slack for b in cells) for a in row[1:6])


def fits_columns(row: Row, rows: Sequence[Row], height: float) -> bool:
    """Past a blank or a frame, a row is more of a table only if its values fit the columns."""
    return 2 * aligned_cells(row, rows[-3:], height / 2) >= len(row[1:6])


def continuation(block: Sequence[Row], beyond: Iterable[Row], page: Unclaimed) -> list[Row]:
    """The rows that carry a block on from its last one, upwards or downwards."""
    split = [row for row in block[-2 * GUTTER_SAMPLE :] if len(row) > 1]
    found: list[Row] = []
    gutters: list[Gutter] = []
    sure, last, is_past_blank = 0, block[-1], False
    for row in beyond:
        gap = max(last.y0 - row.y1, row.y0 - last.y1) / page.height
        is_note = is_table_note(row[0].text)
        if gap > MAX_GAP or is_note or page.is_caption(row) or page.starts_with(PROMPT, row):
            break
        gutters = gutters or shared_gutters(split[-GUTTER_SAMPLE:], page.height)
        role = role_of(row, gutters, page.height, gap, upwards=row.y0 > last.y0)
        is_past_blank = gap > BLANK or (is_past_blank and len(last) == 1)
        if role is RowRole.STRANGER or len(found) - sure > MAX_LONE_LINES:
            break
        if role is RowRole.CELLS:
            if is_past_blank and not fits_columns(row, split, page.height):
                break
            split.append(row)
            if len(split) <= GUTTER_SAMPLE:
                gutters = []
        if len(row) > 1 or (role is RowRole.WRAP and sure == len(found)):
            sure = len(found) + 1
        found.append(last := row)
    return found[:sure]


def role_of(
    row: Row, gutters: Sequence[Gutter], height: float, gap: float, upwards: bool
) -> RowRole:
    # A row keeps to a gutter if it parts there or further on, or ends before it.
    least, last = MIN_GUTTER * height, row[-1]
    kept = [last.x0 - start > least or end - max(start, row.x1) > least for start, end in gutters]
    if not kept or (not kept[0] and is_wordy(row[0].text)):
        return RowRole.STRANGER
    if len(row) == 1:
        is_wrap = row.x0 >= gutters[0][0] and gap < 0.6 and (upwards or all(kept))
        return RowRole.WRAP if is_wrap else RowRole.LABEL
    if row[0].x1 >= gutters[-1][1]:
        return RowRole.STRANGER
    if sum(kept) > 0.6 * len(gutters):
        return RowRole.CELLS
    return RowRole.SPANNER if upwards and len(gutters) > 1 and gap < BLANK else RowRole.STRANGER


def shared_gutters(rows: Sequence[Row], height: float) -> list[Gutter]:
    """The stretches that nearly all the rows leave blank."""
    edges = sorted(edge for row in rows for p in row for edge in ((p.x0, 1), (p.x1, -1)))
    allowed = len(rows) // 5
    gutters, depth, start = [], 0, inf
    for position, change in edges:
        depth += change
        if change < 0 and depth == allowed:
            start = position
        elif change > 0 and depth == allowed + 1 and position - start > MIN_GUTTER * height:
            gutters.append((start, position))
    return gutters
