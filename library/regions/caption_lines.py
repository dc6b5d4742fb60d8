"""The captions of a page: where each starts, and which lines carry it on."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from library.boxes import around, shared_width, turned
from library.layout.blocks import SINGLE_SPACING, leading, same_size, whole_lines
from library.lexicon.captions import CaptionLabel, caption_label, caption_labels
from library.lexicon.prose import FUNCTION_WORDS
from library.pages import Box, Line, Page
from library.regions.lookalikes import runs_into
from library.text.hyphens import join_lines

MAX_LINES = 60
# In units of the type's size.
TIGHT_SPACING = 1.3
DOUBLE_SPACING = 2.5
SHORT_LINE = 6.0  # the next word would have fitted on it
LETTER_WIDTH = 0.47
SECOND_LABEL = re.compile(r" (?=(?:Figure|Fig\.|Table) \d+(?:$|[:.] [A-Z]))")


class Caption(NamedTuple):
    label: CaptionLabel
    lines: tuple[Line, ...]

    @property
    def text(self) -> str:
        return join_lines(line.text for line in self.lines)

    @property
    def box(self) -> Box:
        return around(self.lines)


def upright_lines(page: Page, angle: int) -> list[Line]:
    """The lines that run in one direction, turned upright, in the order of the file."""
    own = [line for line in page.lines if line.angle == angle and line.text.strip()]
    return [Line(line.text, *turned(line, angle), *line[5:9]) for line in own] if angle else own


def read_captions(lines: Sequence[Line]) -> list[Caption]:
    captions = []
    for index in caption_labels(lines):
        if runs_into(lines[index - 1], lines[index]):
            continue
        first, *later = whole_lines(lines[index : index + MAX_LINES])
        for start in side_by_side(first):
            own = [start]
            for following in later:
                if not carries_on(own, following):
                    break
                own.append(following)
            if label := caption_label(start.text):
                captions.append(Caption(label, tuple(own)))
    return captions


def side_by_side(line: Line) -> list[Line]:
    """Two short captions that stand level come as one line, with a wide gap between them."""
    texts = SECOND_LABEL.split(line.text)
    letter = LETTER_WIDTH * line.size
    if len(texts) != 2 or line.x1 - line.x0 < letter * len(line.text):
        return [line]
    first = line._replace(text=texts[0], x1=line.x0 + letter * len(texts[0]))
    return [first, line._replace(text=texts[1], x0=line.x1 - letter * len(texts[1]))]


def carries_on(own: Sequence[Line], line: Line) -> bool:
    """A caption ends where the spacing or the size changes, or at a full stop on a short line."""
    last, step = own[-1], leading(own[-1], line)
    if step < 0.5 or all(shared_width(each, line) <= 0 for each in own) or caption_label(line.text):
        return -0.5 < step < 0.5 and last.x0 < line.x0 < last.x1 + 2 * line.size
    label = caption_label(last.text)
    if label and len(last.text) <= len(label.text) + 1:  # the title is on the next line
        return step < DOUBLE_SPACING
    is_ended = last.text.endswith(".")
    is_short = line.x1 > last.x1 + SHORT_LINE * line.size and line.x0 < last.x0 + line.size
    if is_ended and is_short:
        return False
    if not same_size(last.size, line.size, 0.12):  # the label may be larger than the rest
        return len(own) == 1 and line.size < last.size and step < TIGHT_SPACING
    if own[1:]:
        return step < max(TIGHT_SPACING, 0.25 + max(leading(*pair) for pair in pairwise(own)))
    is_full = last.x1 > line.x1 - (3 if line.x0 < last.x0 + line.size else 0.5) * line.size
    breaks_off = line.text[0].islower() or last.text.rpartition(" ")[2] in FUNCTION_WORDS
    return step < (DOUBLE_SPACING if is_full and breaks_off and not is_ended else SINGLE_SPACING)
