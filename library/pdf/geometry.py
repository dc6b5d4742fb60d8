"""The words of a page with their boxes, and its ruling lines."""

import re

import pypdfium2.raw as pdfium

from library.pages import Box, Geometry, Word
from library.pdf.lines import line_spans
from library.pdf.sheet import Sheet
from library.text.clean import clean

WORD = re.compile(r"\S+")
MAX_RULE_WIDTH = 3.0


def read_geometry(sheet: Sheet) -> Geometry:
    words = (
        Word(clean(match[0].replace("\ufffe", "-")), *sheet.span_box(*match.span()), line)
        for line, span in enumerate(line_spans(sheet))
        for match in WORD.finditer(sheet.characters, *span)
    )
    return Geometry(tuple(words), read_rules(sheet))


def read_rules(sheet: Sheet) -> tuple[Box, ...]:
    paths = sheet.page.get_objects([pdfium.FPDF_PAGEOBJ_PATH], max_depth=1)
    boxes = (sheet.displayed(*path.get_bounds()) for path in paths)
    return tuple(box for box in boxes if min(box.x1 - box.x0, box.y1 - box.y0) <= MAX_RULE_WIDTH)
