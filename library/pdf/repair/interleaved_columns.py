"""Two columns of prose that were written row by row, so that PDFium reads across the gutter."""

from itertools import pairwise

from library.lexicon.prose import is_prose
from library.pdf.textpage import WORD, Span, TextPage

MIN_ROWS = 8
MIN_ROW_LENGTH, MAX_ROW_LENGTH = 60, 250
MIN_COLUMN_WORDS = 4
GUTTER = 0.8  # in heights of a character's cell
PROBES = (0.4, 0.7)  # how far into the page's text to look for a long line


def separate_columns(textpage: TextPage) -> None:
    text = textpage.characters
    if len(text) < MIN_ROWS * MIN_ROW_LENGTH:
        return
    lines = (_line_around(text, int(share * len(text))) for share in PROBES)
    row = next((line for line in lines if line[1] - line[0] >= MIN_ROW_LENGTH), None)
    gutter = _gutter(textpage, *row) if row else None
    if gutter is None:
        return
    rows = [_split(textpage, span, gutter) for span in textpage.spans()]
    prose = sum(len(row) == 2 and all(_is_prose(textpage, span) for span in row) for row in rows)
    if prose < MIN_ROWS or 2 * prose < len(rows):
        return
    ordered: list[Span] = []
    right_column: list[Span] = []
    for start, end in (span for row in rows for span in row):
        if textpage.cell(start)[0] > gutter:
            right_column.append((start, end))
            continue
        if textpage.cell(end - 1)[2] > gutter:  # a line across both columns ends them
            ordered += right_column
            right_column = []
        ordered.append((start, end))
    textpage.rearrange(range(*span) for span in ordered + right_column)


def _line_around(text: str, offset: int) -> Span:
    start = text.rfind("\n", 0, offset) + 1
    start = max(start, text.rfind("\ufffe", start, offset) + 1)
    return start, start + len(
        text[start : start + MAX_ROW_LENGTH].split("\r")[0].split("\ufffe")[0]
    )


def _gutter(textpage: TextPage, start: int, end: int) -> float | None:
    """Where a line has a wide gap near its middle: just left of the gap's end."""
    text = textpage.characters
    margin = (end - start) * 2 // 5
    space = start + margin
    while (space := text.find(" ", space + 1, end - margin)) >= 0:
        _, bottom, right, top = textpage.cell(space - 1)
        left, gutter = textpage.cell(space + 1)[0], GUTTER * (top - bottom)
        if left - right > gutter > 0:
            return left - gutter / 2
    return None


def _split(textpage: TextPage, line: Span, gutter: float) -> list[Span]:
    start, end = line
    words = [word.span() for word in WORD.finditer(textpage.characters, start, end)]
    for (_, before), (after, _) in pairwise(words):
        if (left := textpage.cell(after)[0]) > gutter:
            _, bottom, right, top = textpage.cell(before - 1)
            is_gutter = right < gutter and left - right > GUTTER * (top - bottom)
            return [(start, before), (after, end)] if is_gutter else [line]
    return [line]


def _is_prose(textpage: TextPage, span: Span) -> bool:
    return is_prose(textpage.characters[span[0] : span[1]], min_words=MIN_COLUMN_WORDS)
