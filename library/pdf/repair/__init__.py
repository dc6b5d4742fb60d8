"""Make a page's characters say what is printed. Each repair first checks cheaply if it applies."""

import re

from library.pdf.repair.accents import place_accents
from library.pdf.repair.broken_words import false_breaks
from library.pdf.repair.direction import order_right_to_left, order_vertical
from library.pdf.repair.glyphs.dingbats import decode_dingbats, spells_in_dingbats
from library.pdf.repair.glyphs.tex_letters import decode_cyrillic, decode_latin
from library.pdf.repair.glyphs.unknown import decode_glyphs, decode_utf8_fonts, join_composites
from library.pdf.repair.habits import Habits
from library.pdf.repair.interleaved_columns import separate_columns
from library.pdf.repair.listings import spaces_in_listings
from library.pdf.repair.scripts import mark_scripts
from library.pdf.repair.spacing import close_up_words
from library.pdf.textpage import TextPage
from library.text.legibility import legibility

SAMPLE_LENGTH = 1200
PROSE = re.compile(r" [a-z]{0,3}[aeiou][a-z]+ [a-z]{0,3}[aeiouy][a-z]* [a-z]{0,3}[aeiou][a-z]+ ")
NO_CHARACTER = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ue000-\uf642\ufffd]")
# Pages of formulas or code have a legibility of 0.15 or more, and garbage has less than 0.2. In
# between, the font decides: formulas have a Unicode map.
LEGIBLE = 0.4
ILLEGIBLE = 0.08
MARKERS = re.compile(r"(?<!\S)[●○■▲△▼▽◆◇•·+×*|.xo]+(?!\S)")  # the points of a plot
SYLLABLES, MIN_SYLLABLES = re.compile("[a-z]{1,3}[aeiou][a-z]{2,}"), 0.25
MAX_UNUSUAL = 0.05
SHIFT_SAMPLE = 400
# These make up half of a text in most languages that are written in Latin letters.
COMMON_LETTERS, MIN_COMMON_SHARE = "EAIONT", 0.36
CLEAR_LINE = 0.8
REAL_WORDS = re.compile(r"[^\W\d_]{2} [^\W\d_]{3}|[a-z]{2}[aeiou][a-z]{2}|[aeiou][a-z]{4}")


def repair(textpage: TextPage, habits: Habits | None = None) -> bool:
    """Repair a page, and say whether its text can be trusted. Certain garbage is taken out.

    Pages of one file may share their `habits`.
    """
    habits = habits or Habits()
    decode_utf8_fonts(textpage)
    _learn_from_prose(textpage, habits)
    habits.has_ascii_bitmaps = habits.has_ascii_bitmaps or spells_in_dingbats(textpage)
    decode_dingbats(textpage, is_writing=habits.has_ascii_bitmaps)
    decode_cyrillic(textpage)
    if habits.has_ascii_bitmaps:
        decode_latin(textpage)
    is_vouched_for = (
        habits.has_ascii_bitmaps and _is_ascii(textpage) and textpage.is_in_bitmap_font()
    )
    score = 1.0 if is_vouched_for else _legibility(textpage.characters)
    if _is_garbled(textpage, score):
        keep_clear_lines(textpage)
        return False
    decode_glyphs(textpage)
    place_accents(textpage)  # it looks characters up by index, so it comes before any reordering
    habits.mend(textpage)
    join_composites(textpage)
    textpage.replace(false_breaks(textpage))
    textpage.replace(spaces_in_listings(textpage))
    close_up_words(textpage)
    mark_scripts(textpage)
    separate_columns(textpage)
    order_right_to_left(textpage)
    order_vertical(textpage)
    if score >= ILLEGIBLE or _is_plot_or_code(textpage.characters):
        return True
    # A sound font may still have another alphabet wrong, and OCR writes its nonsense in one too.
    return _is_ascii(textpage) and not textpage.is_hidden() and habits.vouches_for(textpage)


def keep_clear_lines(textpage: TextPage) -> None:
    textpage.rearrange(range(*span) for span in textpage.spans() if _is_clear(textpage, *span))


def _legibility(text: str) -> float:
    """Judged by the middle of a page, where three plain words in a row settle it."""
    start = max(len(text) - SAMPLE_LENGTH, 0) // 2
    sample = text[start : start + SAMPLE_LENGTH]
    return 1.0 if PROSE.search(sample) or not sample.strip() else legibility(sample)


def _is_garbled(textpage: TextPage, score: float) -> bool:
    """TeX's bitmap fonts give raw codes too, but those are ASCII, and spell words."""
    text = textpage.characters
    is_illegible = score < LEGIBLE and not (_is_ascii(textpage) and _is_wordy(text))
    return (is_illegible or _is_shifted(text)) and _is_meaningless(textpage)


def _is_ascii(textpage: TextPage) -> bool:
    return len(textpage.unusual) < MAX_UNUSUAL * len(textpage.characters)


def _learn_from_prose(textpage: TextPage, habits: Habits) -> None:
    """The font of a page's first prose is sound, even if it is a bitmap font with raw codes."""
    if prose := PROSE.search(textpage.characters):
        letter = prose.start() + 1
        habits.sound_fonts.add(textpage.font(letter))
        if not habits.has_ascii_bitmaps:
            habits.has_ascii_bitmaps = textpage.is_unmapped(letter) and textpage.is_in_bitmap_font()


def _is_plot_or_code(text: str) -> bool:
    """These are illegible and yet right: the rest of a plot reads, and so do the names in code."""
    rest = " ".join(MARKERS.sub("", text).split())
    return _legibility(rest) >= ILLEGIBLE or _is_wordy(rest)


def _is_wordy(text: str) -> bool:
    """Whether much of a text is syllables in lower case, whatever signs stand between them."""
    return sum(map(len, SYLLABLES.findall(text))) >= MIN_SYLLABLES * len(text)


def _is_shifted(text: str) -> bool:
    """The numbers of a font's small letters are often the codes of capitals: `UIF NJMMFS`."""
    sample = text[:SHIFT_SAMPLE]
    if PROSE.search(sample):
        return False
    capitals = sum(map(str.isupper, sample))
    common = sum(map(sample.count, COMMON_LETTERS))
    return 2 * capitals > len(sample) and common < MIN_COMMON_SHARE * capitals


def _is_meaningless(textpage: TextPage) -> bool:
    """Whether most characters are raw codes, or mapped to no character."""
    return textpage.is_mostly_unmapped() or (
        3 * len(NO_CHARACTER.findall(textpage.unusual)) > len(textpage.characters)
    )


def _is_clear(textpage: TextPage, start: int, end: int) -> bool:
    """Whether a line is made of words. Raw codes must make a run of them in lower case."""
    line = textpage.characters[start:end]
    is_prose, has_words = (bool(each.search(f" {line} ")) for each in (PROSE, REAL_WORDS))
    if not (is_prose or has_words) or legibility(line) < CLEAR_LINE:
        return False
    is_raw = textpage.is_unmapped(start) and not _is_mostly_decoded(textpage, start, end)
    return is_prose if is_raw else has_words


def _is_mostly_decoded(textpage: TextPage, start: int, end: int) -> bool:
    return 2 * sum(map(textpage.is_decoded, range(start, end))) > end - start
