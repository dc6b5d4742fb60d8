"""The columns in which a page's prose is set."""

from collections import defaultdict
from collections.abc import Sequence

from library.boxes import around
from library.layout.phrases import Phrase
from library.lexicon.prose import is_wordy

MIN_COLUMN_LINES = 5
MIN_PARAGRAPH_WIDTH = 14  # in text heights
CLEARANCE = 3  # points between a column and its gutter


def in_paragraph(phrase: Phrase) -> bool:
    """Whether a phrase is a full line of running text."""
    return phrase.x1 - phrase.x0 > MIN_PARAGRAPH_WIDTH * phrase.size and is_wordy(phrase.text)


def find_gutters(phrases: Sequence[Phrase], height: float) -> list[float]:
    """The x just beside each column of prose that leaves room for another column beyond it."""
    by_margin = defaultdict(list)
    for line in filter(in_paragraph, phrases):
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
