"""Set plain text as pages of fixed-width type, so that it is read just as a PDF is."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby, islice, zip_longest

from library.pages import Box, Geometry, Line, Page, Word
from library.regions.lists import DATED
from library.text.clean import clean

# In points.
SIZE, ADVANCE, LEADING = 10.0, 6.0, 12.0
# Tables are sought one passage at a time, which keeps a long file linear.
PASSAGE_LINES = 150
MAX_ROW_LENGTH = 4000  # a longer line is no row of a table

NEWLINE = re.compile(r"\r\n?|[\n\x85\u2028\u2029]")
COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
WALLS = "|│┃║"
TYPED_RULE = re.compile(r"[-=_+|: \u2500-\u257f]*")
STROKE = re.compile(r"[-=_+:\u2500-\u257f][-=_+:|\u2500-\u257f]{2,}")
WALL = re.compile(f"[{WALLS}]")
GAP = re.compile(rf"[^\s.?!]\s\s+\S|^\s*[{WALLS}]|\.{{4}}")
WORD = re.compile(r"\.{4,}|(?:(?!\.{4})\S)+")


def typeset(text: str) -> list[Page]:
    """A form feed starts a new page. A long page comes as several, which share its number."""
    pages = []
    for number, sheet in enumerate(COLOUR_CODE.sub("", text).split("\f"), 1):
        rows = [clean(row).rstrip() for row in aligned(NEWLINE.split(sheet.rstrip()))]
        width, height = ADVANCE * max(map(len, rows)), LEADING * len(rows)
        for span in passages(rows):
            own = rows[span.start : span.stop]
            lines, geometry = set_rows(own, height - LEADING * span.start)
            pages.append(Page(number, width, height, "\n".join(own), lines, geometry))
    return pages


def aligned(rows: Sequence[str]) -> Iterator[str]:
    """Line up the cells of rows that tabs or Markdown's bars part, however they were padded."""
    rows = [row.replace("+", "|") if "-+" in row and is_rule(row) else row for row in rows]
    for sign, group in groupby(rows, lambda r: "\t" if "\t" in r else "|" if "|" in r else ""):
        run = list(group)
        if sign == "|" and (run[0].lstrip().startswith("|") or any(map(is_rule, run[:3]))):
            cells = [["", *row.strip().strip("|").split("|"), ""] for row in run]
            yield from (row.strip() for row in padded(cells, " | "))
        elif sign == "\t" and any("\t" in row.strip() for row in run):
            cells = [row.rstrip(" ").split("\t") for row in run]
            packed = [[cell for cell in row if cell.strip()] for row in cells]
            if len(set(map(len, packed))) == 1:
                yield from padded(packed, "   ")
            elif len(set(map(len, cells))) == 1 or not any("\t\t" in row for row in run):
                yield from padded(cells, "   ")
            else:
                yield from (row.expandtabs() for row in run)
        else:
            yield from (row.expandtabs() for row in run)


def padded(rows: Sequence[Sequence[str]], gutter: str) -> Iterator[str]:
    rows = [[clean(cell).strip() for cell in row] for row in rows]
    # One outsize cell must not widen every row of a long file.
    widths = [min(max(map(columns, column)), 200) for column in zip_longest(*rows, fillvalue="")]
    for row in rows:
        fill = "-" if is_rule("".join(row)) else " "
        yield gutter.join(cell + fill * (widths[at] - columns(cell)) for at, cell in enumerate(row))


def passages(rows: Sequence[str]) -> Iterator[range]:
    """Cut at blank lines: well clear of tables at first, and nearer as a passage grows long."""
    start = 0
    for index, row in enumerate(rows):
        if not row and (length := (index - start) // PASSAGE_LINES):
            nearby = rows[index - 2 : index + 3] if length < 3 else rows[index + 1 : index + 2]
            if length > 30 or not any(map(GAP.search, nearby)):
                yield range(start, index)
                start = index
    yield range(start, len(rows))


def may_hold_table(rows: Sequence[str]) -> bool:
    """Some rows have gaps, and they are not the padded fields of a log."""
    if all(map(DATED.match, islice(filter(None, rows), 20))):
        return False
    return sum(1 for row in rows if GAP.search(row)) >= max(2, len(rows) / 500)


def set_rows(rows: Sequence[str], top: float) -> tuple[tuple[Line, ...], Geometry | None]:
    """The lines of a passage, with its words and typed rules if it has gaps that a table would."""
    gapped = may_hold_table(rows)
    lines: list[Line] = []
    words: list[Word] = []
    rules: list[Box] = []
    for index, row in enumerate(rows):
        if not (text := row.strip()):
            continue
        y0 = top - LEADING * (index + 1) + 1
        x0, x1 = ADVANCE * (len(row) - len(text)), ADVANCE * columns(row)
        if gapped and is_rule(text):
            y = y0 + SIZE / 2
            rules += [Box(left, y, right, y) for _, left, right in placed(STROKE, row)]
        elif gapped and len(row) <= MAX_ROW_LENGTH:
            if text[0] in WALLS:
                for _, left, _ in placed(WALL, row):
                    rules.append(Box(left + 3, y0 - 8, left + 3, y0 + SIZE + 8))
                row = WALL.sub(" ", row)
            words += [Word(w, a, y0, b, y0 + SIZE, len(lines)) for w, a, b in placed(WORD, row)]
        lines.append(Line(text, x0, y0, x1, y0 + SIZE, SIZE))
    return tuple(lines), Geometry(tuple(words), tuple(rules)) if gapped else None


def is_rule(text: str) -> bool:
    return bool(TYPED_RULE.fullmatch(text) and STROKE.search(text))


def placed(pattern: re.Pattern[str], row: str) -> Iterator[tuple[str, float, float]]:
    """Each match in a row, with its left and right edge."""
    done, column = 0, 0
    for match in pattern.finditer(row):
        left = column + columns(row[done : match.start()])
        done, column = match.end(), left + columns(match[0])
        yield match[0], ADVANCE * left, ADVANCE * column


def columns(text: str) -> int:
    """The width of a text in a terminal, where East Asian characters take two columns."""
    wide = () if text.isascii() else (unicodedata.east_asian_width(sign) in "WF" for sign in text)
    return len(text) + sum(wide)
