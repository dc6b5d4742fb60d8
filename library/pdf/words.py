"""The words of a page with their boxes, at two calls into PDFium for each."""

import re
from collections.abc import Callable, Container, Iterator, Sequence
from functools import partial
from itertools import pairwise

import pypdfium2.raw as pdfium

from library.pages import Geometry, Line, Word
from library.pdf import calls
from library.pdf.graphics import IDENTITY, Graphics
from library.pdf.lines import line_runs
from library.pdf.repair.scripts import MAX_SCALE, Scripts
from library.pdf.textpage import TextPage, four_floats
from library.text.clean import clean

WORD = re.compile(r"\S+")
WORD_OR_LEADER = re.compile(r"\.{4,}|(?:(?!\.{4})\S)+")
MAX_ADVANCE = 0.7  # of the average letter of a word, in ems

# Half the cost of `Word(...)`, which passes its arguments through a Python function.
make_word: Callable[[tuple[object, ...]], Word] = partial(tuple.__new__, Word)


def read_geometry(textpage: TextPage, lines: Sequence[Line], parted: Container[int]) -> Geometry:
    graphics = Graphics(textpage)
    page = textpage.page.raw
    graphics.add_objects(page, pdfium.FPDFPage_CountObjects(page), calls.page_object, IDENTITY)
    words = tuple(read_words(textpage, lines, parted))
    return Geometry(words, tuple(graphics.rules), tuple(graphics.shades), tuple(graphics.drawings))


def read_words(textpage: TextPage, lines: Sequence[Line], parted: Container[int]) -> list[Word]:
    """An upright word is as high as its line, since the heights that fonts state differ widely.

    A line whose number is not in `parted` is one word, which costs nothing to measure.
    """
    characters, indices, raw = textpage.characters, textpage.indices, textpage.raw
    find = (WORD_OR_LEADER if "...." in characters else WORD).finditer
    rect = bytearray(16)
    pointer, measure = calls.pointer_to(rect), calls.loose_box
    dx, dy, _, _ = textpage.displayed(0, 0, 0, 0)
    words, scripts = [], Scripts(textpage)
    on_baseline = set()  # how cells lie that are low, but proved to be no script's
    for number, (line, run) in enumerate(zip(lines, line_runs(textpage), strict=True)):
        if number not in parted:
            words.append(make_word((*line[:5], number, 0)))
            continue
        span = run.start, run.end
        _, _, y0, _, y1, size = line[:6]
        upright = not (textpage.rotation or line.angle) and y1 - y0 < 1.5 * size
        low, high = y0 + 0.3 * size - dy, y1 - 0.4 * size - dy
        plain = line.text == characters[span[0] : span[1]]
        for match in find(characters, *span):
            start, end = match.span()
            if upright:
                measure(raw, indices[start], pointer)
                x0, first_top, _, first_bottom = four_floats(rect)
                measure(raw, indices[end - 1], pointer)
                _, top, x1, bottom = four_floats(rect)
                level = first_bottom < low and first_top > high and bottom < low < top
                if level and top - bottom < MAX_SCALE * size:
                    lie = size, round(16 * (first_bottom - low)), round(16 * (bottom - low))
                    if lie not in on_baseline and (
                        level := not scripts.ends_shift(start, end, run)
                    ):
                        on_baseline.add(lie)
                if level and 0 < x1 - x0 < size * (MAX_ADVANCE * (end - start) + 0.5):
                    if text := match[0] if plain else printed(match[0]):
                        words.append(make_word((text, x0 + dx, y0, x1 + dx, y1, number, 0)))
                    continue
            measured = list(measured_words(textpage, start, end, line, number))
            if len(measured) == 1 and run.is_level and scripts.ends_shift(start, end, run):
                text, script = scripts.word(start, end, run)
                measured = [_on_line(measured[0], line)._replace(text=printed(text), script=script)]
            words += measured
    return words


def _on_line(word: Word, line: Line) -> Word:
    if line.angle % 180:
        return word._replace(x0=line.x0, x1=line.x1)
    return word._replace(y0=line.y0, y1=line.y1)


def measured_words(
    textpage: TextPage, start: int, end: int, line: Line, number: int
) -> Iterator[Word]:
    """A word with its own box. One too wide for its letters is several that PDFium ran together."""
    box, size = textpage.span_box(start, end), line.size
    long = max(box.x1 - box.x0, box.y1 - box.y0)
    cuts = []
    if long > size * (MAX_ADVANCE * (end - start) + 0.5) or box.y1 - box.y0 > 1.9 * size:
        level = (
            not (line.angle or textpage.rotation) and textpage.characters[start:end].isascii()
        )  # no vertical writing
        cells = enumerate(pairwise(map(textpage.cell, range(start, end))), start + 1)
        cuts = [offset for offset, (a, b) in cells if are_apart(a, b, size, level)]
    for first, last in pairwise([start, *cuts, end]):
        if text := printed(textpage.characters[first:last]):
            yield Word(text, *(textpage.span_box(first, last) if cuts else box), number)


def are_apart(a: Sequence[float], b: Sequence[float], size: float, level: bool) -> bool:
    """Whether two characters have a gap between them, or stand on different lines."""
    gap = max(b[0] - a[2], a[0] - b[2], b[1] - a[3], a[1] - b[3])
    return gap > size / 2 or (level and a[1] - b[1] > size and b[0] < a[2] - 1)


def printed(characters: str) -> str:
    return clean(characters.replace("\ufffe", "-")).strip()
