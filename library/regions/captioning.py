"""The caption that stands near a table: how near, and where its text ends."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from library.boxes import around, shared_height, shared_width
from library.pages import Box
from library.regions.layout import Layout
from library.regions.phrases import Phrase, Strip
from library.text.hyphens import rejoin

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
