"""A page's words in reading order, as clean text that knows where each of its words is printed.

The running text comes first and unbroken, so that a sentence reads on from one column to the next.
What interrupts it on the page follows: footnotes and captions, then running heads and line numbers.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import groupby, pairwise
from operator import attrgetter
from typing import NamedTuple

from more_itertools import split_when

from library.boxes import around, holds, shared_height, shared_width
from library.layout.blocks import MAX_LEADING, MAX_LINES, is_next_line, leading, same_size
from library.layout.document import DocumentLayout
from library.lexicon.captions import is_caption
from library.pages import Box, Line, Page, Word
from library.text.hyphens import OPEN_DASH, rejoin
from library.text.words import UNSPACED

SMALL_PRINT = 0.92  # of the body's size
# A line that stops this many ems short of the next, or is followed by such an indent, is the last
# of its paragraph.
SHORTFALL, INDENT = 3.0, 0.7
SENTENCE_END = re.compile(r"[.?!:。][^\w\s]?[^a-zA-Z\s]*$")
UNBROKEN = re.compile(f"[{UNSPACED}，。、]{{2}}")
# A span that leaves fewer characters of a word than this, as its punctuation, takes all of it.
SLACK = 3
PARAGRAPH_BREAK = "\n\n"


class Role(IntEnum):
    BODY = 0
    ASIDE = 1  # a footnote, a caption, or the small print of a figure or table
    MARGIN = 2  # a running head, or the number of a page or a line


class PlacedWord(NamedTuple):
    start: int  # in the text of its layer; what follows it up to the next word is white space
    end: int
    box: Box
    angle: int
    role: Role
    line: int
    order: int  # among the words of the page, as the file has them

    def part(self, start: int, end: int) -> Box:
        """The box of those of its characters that lie in a span. In Chinese, a word is a line."""
        box, length = self.box, self.end - self.start
        first, last = max(start - self.start, 0), min(end - self.start, length)
        if self.angle or length - (last - first) < SLACK:
            return box
        width = (box.x1 - box.x0) / length
        return box._replace(x0=box.x0 + first * width, x1=box.x0 + last * width)


@dataclass(frozen=True, slots=True)
class TextLayer:
    width: float
    height: float
    text: str
    words: tuple[PlacedWord, ...]

    def words_in(self, start: int, end: int) -> Sequence[PlacedWord]:
        first = bisect_right(self.words, start, key=attrgetter("end"))
        return self.words[first : bisect_left(self.words, end, key=attrgetter("start"))]

    def boxes(self, start: int, end: int) -> tuple[Box, ...]:
        """Where a span of the text is printed: a box for each of its lines."""
        lines = groupby(self.words_in(start, end), attrgetter("line"))
        return tuple(around(word.part(start, end) for word in words) for _, words in lines)


class _Entry(NamedTuple):
    role: Role
    order: int
    word: Word
    line: Line


def text_layer(
    pages: Sequence[Page], index: int, context: str = "", floats: Sequence[Box] = ()
) -> TextLayer:
    """The layer of one of some consecutive pages. The others show which lines are running heads.

    `context` is some of the document's mended text, which tells `well-known` from `in-formation`.
    `floats` are the page's figures and tables.
    """
    layout, page = DocumentLayout(pages), pages[index]
    entries = sorted(_entries(page, _roles(layout, index, floats)))
    following = {a.order: b for a, b in pairwise(entries) if a.role is b.role}
    body = [entry for entry in entries if entry.role is Role.BODY]
    overleaf = _roles(layout, index + 1) if body and pages[index + 1 :] else {}
    if line := next((line for line, role in overleaf.items() if role is Role.BODY), None):
        word = Word(line.text.split()[0], *line[1:5], -1)  # the running text goes on with it
        following[body[-1].order] = _Entry(Role.BODY, 0, word, line)
    pieces = _pieces(entries, following, context)
    words, start = [], 0
    for (role, order, word, line), piece in zip(entries, pieces, strict=True):
        end = start + len(piece.rstrip())
        words.append(PlacedWord(start, end, around([word]), line.angle, role, word.line, order))
        start += len(piece)
    return TextLayer(page.width, page.height, "".join(pieces), tuple(words))


def _entries(page: Page, roles: Mapping[Line, Role]) -> Iterator[_Entry]:
    """What the body lacks, be it a line or the number at one end of it, is in the margin."""
    kept = {line[1:5]: (role, line.text) for line, role in roles.items()}
    words = page.geometry.words if page.geometry else ()
    for order, word in enumerate(words):
        line = page.lines[word.line]
        role, text = kept.get(line[1:5], (Role.MARGIN, ""))
        is_first = order == 0 or words[order - 1].line != word.line
        is_last = order == len(words) - 1 or words[order + 1].line != word.line
        is_cut = (is_first and not line.text.startswith(text)) or (
            is_last and not line.text.endswith(text)
        )
        yield _Entry(Role.MARGIN if is_cut and word.text.isdigit() else role, order, word, line)


def _roles(layout: DocumentLayout, index: int, floats: Sequence[Box] = ()) -> dict[Line, Role]:
    """The lines of a page's body, less any line numbers."""
    lines, smallest = layout.body[index].lines, SMALL_PRINT * layout.body_size
    large = [line for line in lines if line.size >= smallest and not line.angle][:MAX_LINES]
    roles = {}
    for block in split_when(lines, lambda above, line: not is_next_line(above, line)):
        for line in block:
            is_small_aside = line.size < smallest and not _is_amid(line, large)
            in_float = is_caption(block[0].text) or any(holds(box, line) for box in floats)
            is_aside = large and (line.angle or in_float or is_small_aside)
            roles[line] = Role.ASIDE if is_aside else Role.BODY
    return roles


def _is_amid(line: Line, large: Sequence[Line]) -> bool:
    """Small print with larger both above and below it is a quotation, an abstract or an index."""
    column = [other for other in large if shared_width(other, line) > -line.size]
    return bool(column) and shared_height(around(column), line) > 0


def _pieces(entries: Sequence[_Entry], following: dict[int, _Entry], context: str) -> list[str]:
    """Each word with what parts it from the next. A word that was broken loses its hyphen."""
    pieces = {entry.order: entry.word.text + " " for entry in entries}
    broken = {}
    for _, order, word, line in entries:
        if not (after := following.get(order)):
            pieces[order] = word.text + PARAGRAPH_BREAK
        elif after.word.line == word.line or _is_beside(word, after.word):
            continue
        elif word.text.endswith("-") and len(word.text) > 1:
            broken[order] = f"{word.text}\n{' '.join(after.line.text.split()[:2])}"
        elif _ends_paragraph(word, line, after):
            pieces[order] = word.text + PARAGRAPH_BREAK
        elif OPEN_DASH.search(word.text + "\n") or UNBROKEN.match(word.text[-1] + after.word.text):
            pieces[order] = word.text
    mended = rejoin([context, *broken.values()])[1:]
    for (order, printed), text in zip(broken.items(), mended, strict=True):
        pieces[order] = text.removesuffix(printed.partition("\n")[2]).removesuffix("\n")
    return list(pieces.values())


def _is_beside(word: Word, after: Word) -> bool:
    """PDFium may start a new line at an index or a change of font."""
    return after.line >= 0 and shared_height(word, after) > 0 and after.x0 > word.x0


def _ends_paragraph(word: Word, line: Line, after: _Entry) -> bool:
    below, em = after.line, line.size
    if after.word.text[0].islower():
        return False
    if not same_size(line.size, below.size, 0.12):
        return True
    is_stacked = after.word.line >= 0 and shared_width(line, below) > 0 and below.y0 < line.y0
    is_apart = below.x1 - line.x1 > SHORTFALL * em or leading(line, below) > 1.4 * MAX_LEADING
    is_set_off = not is_stacked or below.x0 - line.x0 > INDENT * em or line.bold != below.bold
    return (is_stacked and is_apart) or (is_set_off and bool(SENTENCE_END.search(word.text)))
