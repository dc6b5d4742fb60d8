"""Make a page's characters say what is printed. Each repair first checks cheaply if it applies."""

import re

from library.pdf.accents import place_accents
from library.pdf.columns import separate_columns
from library.pdf.direction import order_right_to_left
from library.pdf.glyphs import decode_ligatures, decode_utf8_fonts
from library.pdf.masked import unmask_ligatures
from library.pdf.sheet import Sheet
from library.pdf.spacing import close_up_words
from library.pdf.vertical import order_vertical
from library.text.legibility import legibility

SAMPLE_LENGTH = 1200
PROSE = re.compile(r" [a-z]{0,3}[aeiou][a-z]+ [a-z]{0,3}[aeiouy][a-z]* [a-z]{0,3}[aeiou][a-z]+ ")
NO_CHARACTER = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ue000-\uf642\ufffd]")
# Pages of formulas or code have a legibility of 0.15 or more, and garbage has less than 0.2. In
# between, the font decides: formulas have a Unicode map.
LEGIBLE = 0.4
ILLEGIBLE = 0.08
CLEAR_LINE = 0.8
REAL_WORDS = re.compile(r"[^\W\d_]{2} [^\W\d_]{3}|[a-z]{2}[aeiou][a-z]{2}|[aeiou][a-z]{4}")


def mend(sheet: Sheet) -> bool:
    """Repair a sheet, and say whether its text can be trusted. Certain garbage is taken out."""
    decode_utf8_fonts(sheet)
    score = _legibility(sheet.characters)
    if score < LEGIBLE and _is_meaningless(sheet):
        keep_clear_lines(sheet)
        return False
    decode_ligatures(sheet)
    unmask_ligatures(sheet)
    place_accents(sheet)  # it looks characters up by index, so it comes before any reordering
    close_up_words(sheet)
    separate_columns(sheet)
    order_right_to_left(sheet)
    order_vertical(sheet)
    return score >= ILLEGIBLE


def keep_clear_lines(sheet: Sheet) -> None:
    text = sheet.characters
    sheet.rearrange(range(start, end) for start, end in sheet.spans() if _is_clear(text[start:end]))


def _legibility(text: str) -> float:
    """Judged by the middle of a page, where three plain words in a row settle it."""
    start = max(len(text) - SAMPLE_LENGTH, 0) // 2
    sample = text[start : start + SAMPLE_LENGTH]
    return 1.0 if PROSE.search(sample) or not sample.strip() else legibility(sample)


def _is_meaningless(sheet: Sheet) -> bool:
    """Whether most characters are raw codes, or mapped to no character."""
    return sheet.is_mostly_unmapped() or (
        3 * len(NO_CHARACTER.findall(sheet.unusual)) > len(sheet.characters)
    )


def _is_clear(line: str) -> bool:
    return bool(REAL_WORDS.search(line)) and legibility(line) >= CLEAR_LINE
