"""Some rows that may be a table, and the captions that stand near them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, takewhile
from math import inf
from operator import attrgetter
from typing import Literal

from library.boxes import around, holds, shared_height, shared_width
from library.layout.page import PageLayout
from library.layout.phrases import Phrase, Row, rows_of
from library.lexicon.prose import is_wordy
from library.pages import Box, Line
from library.regions.caption_lines import Caption, read_captions, upright_lines
from library.regions.tables.grid import Grid, arrange

Frame = Literal["lattice", "stack", "none"]

SAMPLE = 40  # the first rows, by which a table is judged
# In text heights. Notes, or the labels of an axis, may lie between a caption and what it names.
NEAR = 3.5
FAR = 7.0
BELOW = 0.5  # added for a caption under its table, so that it loses a tie
BESIDE = 2.0

EVERYWHERE = Box(-inf, -inf, inf, inf)
_middle = attrgetter("middle")


class Unclaimed:
    """The text of a page that no table has claimed yet."""

    def __init__(self, layout: PageLayout) -> None:
        self.layout = layout
        self.height = layout.text_height
        self.captions = read_captions(upright_lines(layout.page, layout.angle))
        self._upwards = sorted(layout.phrases, key=_middle)

    def phrases(self, box: Box) -> list[Phrase]:
        """Those at the height of a box that reach into it."""
        left, low, right, high = box
        start = bisect_left(self._upwards, low, key=_middle)
        level = self._upwards[start : bisect_right(self._upwards, high, start, key=_middle)]
        return [phrase for phrase in level if phrase.x0 < right and phrase.x1 > left]

    def rows(self, box: Box) -> list[Row]:
        return rows_of(self.phrases(box))

    def claim(self, phrases: Iterable[Phrase]) -> None:
        claimed = set(map(id, phrases))
        self._upwards = [phrase for phrase in self._upwards if id(phrase) not in claimed]

    def is_caption(self, row: Row) -> bool:
        return any(holds(caption.lines[0], row[0]) for caption in self.captions)

    def starts_with(self, mark: re.Pattern[str], row: Row) -> bool:
        return bool(mark.match(self.layout.line_of(row[0].words[0]).text))


@dataclass(frozen=True)
class TableCandidate:
    rows: Sequence[Row]
    frame: Frame
    page: Unclaimed

    @cached_property
    def phrases(self) -> list[Phrase]:
        return [phrase for row in self.rows for phrase in row]

    @cached_property
    def split_rows(self) -> list[Row]:
        """The rows of several phrases. In a frame, cells may be staggered by half a line."""
        rows = [row for row in self.rows if len(row) > 1]
        if self.frame == "none" or len(rows) > 2:
            return rows
        return rows + [
            Row(sorted([*above, *below], key=lambda phrase: phrase.x0))
            for above, below in pairwise(self.rows)
            if shared_height(above, below) > 0 > shared_width(above, below)
        ]

    @property
    def sample(self) -> list[Row]:
        return self.split_rows[:SAMPLE]

    @cached_property
    def box(self) -> Box:
        return around(self.rows)

    @cached_property
    def grid(self) -> Grid:
        layout, width = self.page.layout, self.box.x1 - self.box.x0
        ruling = layout.ruling
        if self.frame != "lattice":  # where a shade across the table ends, so does a row
            edges = [edge for edge in layout.shade_edges if edge.end - edge.start > 0.8 * width]
            ruling = ruling._replace(horizontal=sorted([*ruling.horizontal, *edges]))
        return arrange(self.rows, ruling)

    @cached_property
    def captions(self) -> list[tuple[float, Caption]]:
        """Each with its distance. A near one comes before a far one, a figure's after a table's."""
        reach, box = NEAR if self.frame == "none" else FAR, self.box
        found = []
        for caption in self.page.captions:
            lines = tuple(takewhile(lambda line: not holds(box, line), caption.lines))
            if lines and (gap := distance(lines, box, self.page)) < reach:
                found.append((gap, Caption(caption.label, lines)))
        return sorted(found, key=lambda pair: (pair[0] > NEAR, is_of_figure(pair[1]), pair[0]))

    @cached_property
    def is_named(self) -> bool:
        """Whether a caption right beside it calls it a table."""
        return any(gap < NEAR and each.label.kind == "table" for gap, each in self.captions[:1])


def is_stretched_prose(row: Row) -> bool:
    """A justified line, whose wide spaces have cut it into phrases."""
    return all(b.x0 - a.x1 < 1.6 * row.height for a, b in pairwise(row)) and is_wordy(row.text)


def is_of_figure(caption: Caption) -> bool:
    return caption.label.kind in ("figure", "listing")


def distance(lines: Sequence[Line], table: Box, page: Unclaimed) -> float:
    """In text heights; infinite if the caption is not placed as this table's could be."""
    caption, height = around(lines), max(page.height, lines[0].size)
    gap, apart = -shared_height(caption, table), -shared_width(caption, table)
    if gap < 0 < apart:  # in the margin
        return BESIDE if apart < 3 * height else inf
    if caption.x0 > table.x1 or (
        apart > 0 and any(caption.x1 < x < table.x0 for x in page.layout.gutters)
    ):
        return inf
    return max(0, gap) / height + BELOW * (caption.y1 < table.y1)
