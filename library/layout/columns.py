"""A page's running text, and the columns in which it is set."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

from library.boxes import around
from library.layout.blocks import MAX_LEADING
from library.layout.phrases import Phrase
from library.lexicon.prose import is_wordy

MIN_COLUMN_LINES = 5
MIN_PARAGRAPH_WIDTH = 14  # in text heights
CLEARANCE = 3  # points between a column and its gutter


def paragraph_lines(phrases: Sequence[Phrase]) -> dict[int, Phrase]:
    """The phrases of running text, by id: a long line of prose and what follows right under it."""
    found = {}
    for above, phrase in pairwise(phrases):
        size = above.size
        if (
            above.x1 - above.x0 > MIN_PARAGRAPH_WIDTH * size
            and 0.7 * size < above.y0 - phrase.y0 < MAX_LEADING * size
            and abs(phrase.x0 - above.x0) < 4 * size
            and (id(above) in found or is_wordy(above.text))
        ):
            found[id(above)], found[id(phrase)] = above, phrase
    return found


def find_gutters(prose: Iterable[Phrase], phrases: Sequence[Phrase], height: float) -> list[float]:
    """The x just beside each column of prose that leaves room for another column beyond it."""
    by_margin = defaultdict(list)
    for line in prose:
        by_margin[round(line.x0 / height)].append(line)
    columns = [lines for lines in by_margin.values() if len(lines) >= MIN_COLUMN_LINES]
    if not columns:
        return []
    text = around(phrases)
    room = (text.x1 - text.x0) / 4
    gutters: list[float] = []
    for lines in sorted(columns, key=len, reverse=True):
        right = sorted(line.x1 for line in lines)[len(lines) * 3 // 4]
        for x in (min(line.x0 for line in lines) - CLEARANCE, right + CLEARANCE):
            if all(abs(x - other) > room for other in (text.x0, text.x1, *gutters)):
                gutters.append(x)
    return sorted(gutters)
