"""Some strips that may be a table, with the captions that stand near them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, zip_longest
from typing import Literal, NamedTuple

from library.pages import Box
from library.regions.boxes import around, shared_height, shared_width
from library.regions.captions import FIGURE_CAPTION, TABLE_CAPTION
from library.regions.grid import Grid, arrange
from library.regions.layout import Layout
from library.regions.phrases import Phrase, Strip, strip_of
from library.text.hyphens import rejoin

Frame = Literal["lattice", "stack", "none"]

MAX_CAPTION_LINES = 10
# In text heights. Notes, or the labels of an axis, may lie between a caption and what it names.
NEAR = 3.5
FAR = 7.0
BELOW = 0.5  # added for a caption under its table, so that it loses a tie
BESIDE = 2.0
CLOSE_LEADING = 0.2
PARAGRAPH_GAP = 0.25
SHORT = 6.0  # the next word would have fitted on the line
LABEL_LENGTH = 14  # characters: the full stop of "Table 12." ends nothing


class Caption(NamedTuple):
    distance: float
    text: str


@dataclass(frozen=True)
class Candidate:
    strips: Sequence[Strip]
    frame: Frame
    layout: Layout

    @cached_property
    def phrases(self) -> list[Phrase]:
        return [phrase for strip in self.strips for phrase in strip.phrases]

    @cached_property
    def rows(self) -> list[Strip]:
        """The strips of several cells. In a frame, cells may be staggered by half a line."""
        rows = [strip for strip in self.strips if len(strip.phrases) > 1]
        if self.frame == "none" or len(rows) > 2:
            return rows
        return rows + [
            strip_of(sorted([*above.phrases, *below.phrases], key=lambda phrase: phrase.x0))
            for above, below in pairwise(self.strips)
            if shared_height(above, below) > 0 > shared_width(above, below)
        ]

    @cached_property
    def box(self) -> Box:
        return around(self.strips)

    @cached_property
    def grid(self) -> Grid:
        ruling, (x0, _, x1, _) = self.layout.ruling, self.box
        if self.frame != "lattice":  # where a tint across the table ends, so does a row
            edges = [e for e in self.layout.tint_edges if e.end - e.start > 0.8 * (x1 - x0)]
            ruling = ruling._replace(horizontal=sorted([*ruling.horizontal, *edges]))
        return arrange([word for phrase in self.phrases for word in phrase.words], ruling)

    @cached_property
    def captions(self) -> list[Caption]:
        """The likeliest first: a near one before a far one, and a figure's after a table's."""
        reach = NEAR if self.frame == "none" else FAR
        found = (caption_from(start, self.box, self.layout) for start in self.layout.captions)
        return sorted(
            (caption for caption in found if caption and caption.distance < reach),
            key=lambda c: (c.distance > NEAR, bool(FIGURE_CAPTION.match(c.text)), c.distance),
        )

    @property
    def is_named(self) -> bool:
        """Whether a caption right beside it calls it a table."""
        return any(c.distance < NEAR and TABLE_CAPTION.match(c.text) for c in self.captions[:1])

    @property
    def is_figure(self) -> bool:
        return any(FIGURE_CAPTION.match(caption.text) for caption in self.captions[:1])


def caption_from(start: Phrase, table: Box, layout: Layout) -> Caption | None:
    """The caption that begins with a phrase, if it is placed as this table's could be."""
    height = start.y1 - start.y0
    depth = 1.6 * MAX_CAPTION_LINES * height
    if not table.y0 - FAR * height < start.y1 < table.y1 + depth:
        return None
    if beside := table.y0 < (start.y0 + start.y1) / 2 < table.y1:
        if not -3 * height < shared_width(start, table) < 0 or table.y1 - start.y1 > 2 * height:
            return None
        room = Box(start.x0, start.y0 - depth, start.x1, start.y1)
    elif shared_width(start, table) < 0 and not in_one_column(start, table, layout):
        return None
    else:
        floor = max(table.y1, start.y0 - depth) if start.y0 > table.y0 else start.y0 - depth
        room = Box(start.x0 - 3 * height, floor, max(start.x1, table.x1), start.y1)
    lines: list[Strip] = []
    for strip in layout.strips(room)[:MAX_CAPTION_LINES]:
        if lines and (lines[-1].y0 - strip.y1 > 0.9 * height or layout.is_caption(strip)):
            break
        lines.append(strip)
    if not lines:
        return None
    gap = max(0, -shared_height(around(lines), table) / height)
    distance = gap + BESIDE * beside + BELOW * (start.y1 < table.y0 + height)
    return Caption(distance, caption_text(start, lines))


def caption_text(start: Phrase, lines: Sequence[Strip]) -> str:
    """Without the column to its left, and up to a full stop with room under or after it."""
    height, texts = start.y1 - start.y0, []
    leading = CLOSE_LEADING * height
    for line, below in zip_longest(lines, lines[1:]):
        texts.append(" ".join(phrase.text for phrase in line.phrases if phrase.x1 > start.x0))
        gap = line.y0 - below.y1 if below else 0
        if not texts[-1].endswith(".") or len(" ".join(texts)) < LABEL_LENGTH:
            leading = gap
        elif gap > leading + PARAGRAPH_GAP * height or (
            below and below.x1 > line.x1 + SHORT * height
        ):
            break
    (words,) = rejoin(["\n".join(filter(None, texts))])
    words = words.replace("\n", " ")
    return words[max(0, words.find(start.text)) :]


def in_one_column(start: Phrase, table: Box, layout: Layout) -> bool:
    """Whether a caption at the margin, off to the left of a table, shares a column with it."""
    if start.x0 > table.x1:
        return False
    near = table.x0 - start.x1 < 8 * layout.height
    return (
        near
        or not layout.prose
        or any(
            line.x0 < start.x1 and line.x1 > (table.x0 + table.x1) / 2
            for line in layout.prose.values()
        )
    )
