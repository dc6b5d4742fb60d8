"""Words that their typography pulls apart: letter-spaced headings and drop caps."""

import re
from itertools import pairwise
from statistics import median_low

from library.pdf.sheet import Sheet, Span

# Both patterns begin with a plain character, which the regex engine finds quickly. They are
# matched against a page's `silhouette`, in which every letter is an `a`.
SHORT_LINE = re.compile(rb"\n[a0 ]{5,48}(?=\r)")
DROP_CAP = re.compile(rb"\na(?: |\r\n)(?=a)")
SINGLE_LETTERS = re.compile(rb"a a a a(?: [a0](?![a0]))*")
SILHOUETTES = bytes(
    ord("a" if c.isalpha() or c == "?" else "0" if c.isdigit() or c in ".:&" else c)
    for c in map(chr, range(256))
)
VOWEL = re.compile("[aeiouyAEIOUYÀ-\u052f]")
UNSPACED_SCRIPT = re.compile("[\u0590-\U0010ffff]")

# In heights of a character's cell, which is a little over an em.
MIN_TRACKING, MAX_TRACKING = 0.06, 0.75
WORD_GAP = 0.13  # beyond the tracking
DROP_CAP_SCALE = 1.7


def close_up_words(sheet: Sheet) -> None:
    text = sheet.characters
    # With a line break in front, a match of a line starts at that line's offset in the text.
    silhouette = f"\n{text}\r".encode("latin-1", "replace").translate(SILHOUETTES)
    spans = [
        (match.start(), match.end() - 1)
        for match in SHORT_LINE.finditer(silhouette)
        if _looks_tracked(sheet, match.start(), match[0])
    ]
    if b"a a a a" in silhouette:
        spans += [
            _whole_letters(silhouette, match) for match in SINGLE_LETTERS.finditer(silhouette)
        ]
    gone = [at for span in spans for at in _spaces_in_words(sheet, *span)]
    for match in DROP_CAP.finditer(silhouette):
        cap, following = match.start(), match.end() - 1
        if text[cap].isupper() and _is_drop_cap(sheet, cap, following):
            gone += range(cap + 1, following)
    sheet.replace(dict.fromkeys(gone, ""))


def _whole_letters(silhouette: bytes, match: re.Match[bytes]) -> Span:
    """The span in the text of a row of letters, without the ends of the words beside it."""
    start, end = match.span()
    start += 2 * (silhouette[start - 1] in b"a0")
    end -= 2 * (silhouette[end] in b"a0")
    return start - 1, end - 1


def _looks_tracked(sheet: Sheet, start: int, line: bytes) -> bool:
    """Whether two letters of one word stand apart. PDFium then splits words at random."""
    pair = line.find(b"aa")
    if pair < 0 or b" " not in line:
        return False
    _, bottom, right, top = sheet.cell(start + pair - 1)
    return sheet.cell(start + pair)[0] - right > MIN_TRACKING * (top - bottom)


def _spaces_in_words(sheet: Sheet, start: int, end: int) -> list[int]:
    """The spaces of a span that are no wider than the room between any two of its letters."""
    text = sheet.characters[start:end]
    if not _may_be_words(text):
        return []
    offsets = [at for at, character in enumerate(text, start) if character != " "]
    if len({sheet.font(at) for at in offsets}) > 1:  # a formula
        return []
    cells = [sheet.cell(at) for at in offsets]
    height = median_low(top - bottom for _, bottom, _, top in cells) or 1.0
    gaps = [(after[0] - before[2]) / height for before, after in pairwise(cells)]
    tracking = median_low(gaps)
    if not MIN_TRACKING < tracking < MAX_TRACKING:
        return []
    return [
        at
        for (before, after), gap in zip(pairwise(offsets), gaps, strict=True)
        if gap < tracking + WORD_GAP
        for at in range(before + 1, after)
    ]


def _may_be_words(text: str) -> bool:
    """Labels and variables, as in `A B C D` or `x y x y`, are in order or have few letters."""
    letters = [character for character in text if character.isalpha()]
    if len(set(letters)) < 4 or letters == sorted(letters) or UNSPACED_SCRIPT.search(text):
        return False
    return 5 * len(VOWEL.findall(text)) >= len(letters)


def _is_drop_cap(sheet: Sheet, cap: int, following: int) -> bool:
    _, cap_bottom, cap_right, cap_top = sheet.cell(cap)
    left, bottom, _, top = sheet.cell(following)
    height = top - bottom
    is_large = cap_top - cap_bottom > DROP_CAP_SCALE * height
    hangs = cap_bottom < bottom - height / 2 < cap_top
    return is_large and hangs and abs(left - cap_right) < height
