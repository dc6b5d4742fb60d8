"""The lines of a page, each with its box and style, at a few calls into PDFium per line."""

import ctypes
import math
import re

import pypdfium2.raw as pdfium

from library.pages import Line
from library.pdf.sheet import Sheet
from library.text.clean import clean

# PDFium ends a line with CR LF, or with U+FFFE in place of a hyphen.
LINE = re.compile("[^\\s\ufffe](?:[^\r\n\ufffe]*[^\\s\ufffe])?\ufffe?")
BOLD = re.compile(r"bold|black|heavy|demi|medi\b|CMBX|CMB\d|SFBX|[.-]B\b", re.IGNORECASE)
ITALIC = re.compile(r"ital|obli|CMTI|SFTI|[.-]B?I\b", re.IGNORECASE)


def line_spans(sheet: Sheet) -> list[tuple[int, int]]:
    """Where each line of `read_lines` starts and ends in the sheet's characters."""
    return [match.span() for match in LINE.finditer(sheet.characters)]


def read_lines(sheet: Sheet) -> tuple[Line, ...]:
    matrix, name = pdfium.FS_MATRIX(), ctypes.create_string_buffer(128)
    lines = []
    for start, end in line_spans(sheet):
        middle = (start + end) // 2
        while sheet.characters[middle].isspace():
            middle -= 1
        index = sheet.index(middle)
        pdfium.FPDFText_GetMatrix(sheet.textpage, index, matrix)
        size = pdfium.FPDFText_GetFontSize(sheet.textpage, index) * math.hypot(matrix.c, matrix.d)
        pdfium.FPDFText_GetFontInfo(sheet.textpage, index, name, len(name), None)
        font = name.value.decode("latin-1")
        angle = (90 * round(math.atan2(matrix.b, matrix.a) / (math.pi / 2)) - sheet.rotation) % 360
        text = clean(sheet.characters[start:end].replace("\ufffe", "-"))
        style = font, bool(BOLD.search(font)), bool(ITALIC.search(font))
        lines.append(Line(text, *sheet.span_box(start, end), round(size, 1), *style, angle))
    return tuple(lines)
