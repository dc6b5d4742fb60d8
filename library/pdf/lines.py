"""The lines of a page, each with its box and style, at a few calls into PDFium per line.

PDFium breaks a line after a superscript, and now and then runs on from one baseline to another.
Both are put right here. A line's box rises from its baseline in proportion to its size, since
the heights that fonts state for themselves differ widely.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import islice, pairwise

from library.boxes import turned_edges
from library.pages import Line
from library.pdf.ocr.sizes import evened
from library.pdf.styles import Styles, TextStyle
from library.pdf.textpage import WORD, TextPage
from library.text.clean import clean
from library.text.scripts import SUPERSCRIPTS, without_raised

# All in ems.
ASCENT, DESCENT = 0.8, 0.22
SAME_BASELINE = 0.2
SCRIPT_SHIFT = 0.6  # superscripts and subscripts stay this near to the baseline
LEVEL = 0.1
WORD_GAP = 0.15
WIDE_GAP = 0.8

BYLINE_PAGES = 2
MAX_BYLINES = 12
ENDS_IN_A_MARK = re.compile(rf"[a-z]{{3}} ?(?:[\d{SUPERSCRIPTS}]+|\^\S+)\W?$")

# Half the cost of `Line(...)`, which passes its arguments through a Python function.
_make_line: Callable[[tuple[object, ...]], Line] = partial(tuple.__new__, Line)


@dataclass(slots=True)
class TextRun:
    """Characters on one baseline, measured as their reader sees them."""

    start: int
    end: int
    text: str
    left: float
    right: float
    baseline: float
    style: TextStyle
    is_level: bool  # vertical writing and slanted text are not


def read_lines(textpage: TextPage, *, with_bylines: bool = False) -> tuple[Line, ...]:
    """With bylines, the topmost lines that may have footnote marks come with their `parts`."""
    runs = line_runs(textpage)
    texts = clean("\n".join([run.text for run in runs]).replace("\ufffe", "-")).split("\n")
    lines = list(_placed(textpage, runs, texts))
    if with_bylines:
        downwards = sorted(range(len(lines)), key=lambda at: -lines[at].y1)
        for at in islice((at for at in downwards if _may_be_marked(lines[at])), MAX_BYLINES):
            lines[at] = lines[at]._replace(parts=_parts(textpage, runs[at]))
    return evened(lines)


def _placed(textpage: TextPage, runs: list[TextRun], texts: list[str]) -> Iterator[Line]:
    rotation = textpage.rotation
    dx, dy, _, _ = textpage.displayed(0, 0, 0, 0)
    for run, text in zip(runs, texts, strict=False):
        size, font, bold, italic, angle = run.style
        low, high = run.baseline - DESCENT * size, run.baseline + ASCENT * size
        if not run.is_level:
            x0, y0, x1, y1 = textpage.span_box(run.start, run.end)
        elif angle or rotation:
            x0, y0, x1, y1 = textpage.displayed(
                *turned_edges(-angle, run.left, low, run.right, high)
            )
        else:
            x0, y0, x1, y1 = run.left + dx, low + dy, run.right + dx, high + dy
        angle = (angle - rotation) % 360
        yield _make_line((text, x0, y0, x1, y1, size, font, bold, italic, angle, ()))


@lru_cache(maxsize=1)  # the words of a page are asked for right after its lines
def line_runs(textpage: TextPage) -> list[TextRun]:
    """One for each line of `read_lines`."""
    lines: list[TextRun] = []
    styles, style = Styles(textpage), None
    for start, end in textpage.spans():
        whole = _measure(textpage, styles, start, end, style)
        style = whole.style
        for run in (whole,) if whole.is_level else _cut_at_jumps(textpage, styles, whole):
            if lines and _continues(lines[-1], run):
                _extend(lines[-1], run)
            else:
                lines.append(run)
    return lines


def _measure(
    textpage: TextPage, styles: Styles, start: int, end: int, expected: TextStyle | None
) -> TextRun:
    style, baseline = styles.prevailing(start, end, expected)
    size, _, _, _, angle = style
    first = textpage.cell(start)
    last = textpage.cell(end - 1) if end - start > 1 else first
    if angle:
        first, last = turned_edges(angle, *first), turned_edges(angle, *last)
    (x0, y0, x1, y1), (x2, y2, x3, y3) = first, last
    below, above = baseline - SCRIPT_SHIFT * size, baseline + size
    is_level = y0 < above and y2 < above and y1 > below and y3 > below
    left, right = (x2, x1) if x2 < x0 else (x0, x3)
    return TextRun(
        start, end, textpage.characters[start:end], left, right, baseline, style, is_level
    )


def _baseline(textpage: TextPage, offset: int, angle: int) -> float:
    x, y = textpage.origin(offset)
    return turned_edges(angle, x, y, x, y).y0 if angle else y


def _cut_at_jumps(textpage: TextPage, styles: Styles, run: TextRun) -> Iterator[TextRun]:
    start = run.start
    words = [word.span() for word in WORD.finditer(textpage.characters, run.start, run.end)]
    for (_, end), (following, _) in pairwise(words):
        before, after = (_baseline(textpage, at, run.style.angle) for at in (end - 1, following))
        if abs(after - before) > ASCENT * run.style.size:
            yield _measure(textpage, styles, start, end, run.style)
            start = following
    yield _measure(textpage, styles, start, run.end, run.style)


def _continues(line: TextRun, run: TextRun) -> bool:
    """Whether a run is more of a line: further along its baseline, or a script close by."""
    one, other = line.style.size, run.style.size
    size = one if one > other else other
    shift = abs(run.baseline - line.baseline)
    if shift > SCRIPT_SHIFT * size or line.style.angle != run.style.angle:
        return False
    gap = run.left - line.right
    is_near = shift < SAME_BASELINE * size or gap < WIDE_GAP * size
    return line.is_level and run.is_level and is_near and gap > -size and run.left > line.left


def _extend(line: TextRun, run: TextRun) -> None:
    space = " " if run.left - line.right > WORD_GAP * line.style.size else ""
    if len(run.text) * run.style.size > len(line.text) * line.style.size:
        line.style, line.baseline = run.style, run.baseline
    line.text += space + run.text
    line.end, line.right = run.end, max(line.right, run.right)


def _may_be_marked(line: Line) -> bool:
    return _may_name_people(line) or bool(ENDS_IN_A_MARK.search(line.text[-12:]))


def _may_name_people(line: Line) -> bool:
    words = line.text.split()
    if line.angle or len(words) < 2 or line.text[len(line.text) // 4 :].islower():
        return False
    return 2 * sum([not word.islower() for word in words]) >= len(words)


def _parts(textpage: TextPage, run: TextRun) -> tuple[str, ...]:
    """The text of a line, cut at wide gaps and at superscripts, which are left out."""
    characters, (size, *_, angle) = textpage.characters, run.style
    raised = run.baseline + SAME_BASELINE * size
    pieces, right = [], run.left
    for word in WORD.finditer(characters, run.start, run.end):
        start, end = word.span()
        first, last = textpage.cell(start), textpage.cell(end - 1)
        if angle:
            first, last = turned_edges(angle, *first), turned_edges(angle, *last)
        pieces.append("\n" if first[0] - right > WIDE_GAP * size else " ")
        right = last[2]
        if word[0].isalpha() and abs(first[1] - last[1]) < LEVEL * size and last[1] < run.baseline:
            pieces.append(word[0])  # its ends are on the baseline, so all of it is
        else:
            pieces += [
                "\n" if _baseline(textpage, at, angle) > raised else characters[at]
                for at in range(start, end)
            ]
    parts = without_raised(clean("".join(pieces).replace("\ufffe", "-")), "\n").split("\n")
    return tuple(filter(None, map(str.strip, parts)))
