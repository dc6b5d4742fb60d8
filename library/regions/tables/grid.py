"""The printed lines of a table, and its rules, become rows and columns."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from more_itertools import map_reduce

from library.boxes import around, widened
from library.layout.phrases import FIXED_SPACE, Row, Spacing, are_numbers, phrase_of, split_words
from library.layout.rules import Ruling
from library.lexicon.numbers import is_numeric
from library.pages import Word
from library.regions.region import Rows
from library.regions.tables.body import fold_body
from library.regions.tables.gutters import find_columns
from library.regions.tables.header import count_header, fold_header
from library.regions.tables.tiers import gather_cells, tiers_of

MAX_SPACE = 0.7  # in text heights
GUTTER_PER_SPACE = 1.5
DECIMAL = re.compile(r"-?\d*\.\d+(?:e[-+]?\d+)?")
OPEN_END = re.compile(r".[-–]$|\w\w/$")


class Grid(NamedTuple):
    rows: Rows  # a line that ends in a hyphen or a slash is followed by a line feed
    header_rows: int


def arrange(printed: Sequence[Row], ruling: Ruling) -> Grid:
    """A cell that spans others is put in the first."""
    height = median([phrase.size for row in printed for phrase in row])
    ruling = ruling.within(widened(around(printed), height, 0))
    lines = recut(printed, height, ruling)
    header = count_header(lines, ruling)
    columns = find_columns(lines, header, ruling)
    tiers = list(tiers_of(lines, header, columns, ruling))
    head = fold_header(gather_cells(tiers[:header]), columns, ruling)
    rows = head + fold_body(gather_cells(tiers[header:]), columns)
    used = sorted(set().union(*rows))
    texts = [[cell_text(row[column]) if column in row else "" for column in used] for row in rows]
    return Grid(tuple(map(tuple, texts)), len(head))


def recut(printed: Sequence[Row], height: float, ruling: Ruling) -> list[Row]:
    """Within a table, any gap that is clearly more than a space before a word parts phrases."""
    levels = [[word for phrase in row for word in phrase.words] for row in printed]
    gaps = [b.x0 - a.x1 for words in levels for a, b in pairwise(words) if b.text[:1].isalpha()]
    spaces = sorted([gap / height for gap in gaps if 0.1 < gap / height < MAX_SPACE]) or [0]
    space = spaces[len(spaces) // 4]
    spacing = Spacing(max(FIXED_SPACE, GUTTER_PER_SPACE * space), numbers=FIXED_SPACE)
    edges = list(typed_edges(levels)) if space > FIXED_SPACE else []
    lines = []
    for row, words in zip(printed, levels, strict=True):
        runs = split_words(words, spacing, sorted([*ruling.walls(row), *edges]))
        lines.append(row if len(runs) == len(row) else Row(map(phrase_of, runs)))
    return lines


def typed_edges(levels: Sequence[Sequence[Word]]) -> Iterator[float]:
    """In fixed pitch one blank parts columns: where numbers end, or where most rows part
    and a heading or a wider blank confirms it.
    """
    is_header = not any(is_numeric(word.text) for word in levels[0])
    headed = {round(word.x1) for word in levels[0] if is_header}
    pairs = (pair for words in levels for pair in pairwise(words))
    for x, own in map_reduce(pairs, lambda pair: round(pair[0].x1)).items():
        numbers = sum(
            are_numbers(a, b) or (not a.text.isdigit() and bool(DECIMAL.fullmatch(b.text)))
            for a, b in own
        )
        is_varied = len({word.text for word, _ in own}) > 2  # unlike `Week 1`, `Week 2`
        # If nearly all the blanks are wider, the narrow ones lie within long labels.
        is_wider = 0 < sum(b.x0 - a.x1 > 0.9 * (a.y1 - a.y0) for a, b in own) <= 2 * len(own) / 3
        is_shared = len(own) > 0.8 * len(levels) and (is_wider or (x in headed and is_varied))
        if is_shared or numbers >= len(levels) / 3:
            yield x


def cell_text(words: Sequence[Word]) -> str:
    text = words[0].text
    for before, word in pairwise(words):
        is_broken = word.y0 < before.y0 - 2 and bool(OPEN_END.search(before.text))
        # PDFium ends a word after lowered text, as in C₁₀H₁₆.
        is_touching = word.y0 == before.y0 and abs(word.x0 - before.x1) < (word.y1 - word.y0) / 14
        text += ("\n" if is_broken else "" if is_touching else " ") + word.text
    return text
