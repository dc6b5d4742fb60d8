"""Words that their typography pulls apart: letter-spaced headings and drop caps."""

import re
from itertools import pairwise
from statistics import median_low

from library.pdf.textpage import TextPage

# All three begin a line, so that one pass that stops only at line breaks finds them.
PULLED_APART = re.compile(
    r"""\n(?![a-z][a-z])(?:
        (?P<heading> [\d.\ ]{0,8}+ [A-Z] [A-Za-z]*+ \ [A-Za-z\ :]{1,48}+ ) \r
        | (?P<letters> (?:[\d.]++\ )? (?:[^\W\d]\ ){3} \w\b (?:\ [\w&:,-](?!\w))* )
        | [A-Z] (?=\ |\r\n)
    )""",
    re.VERBOSE,
)
DROP_CAP = re.compile(r"[A-Z](?: |\r\n)(?=(?:[A-Za-z]++,? ){2}[A-Za-z]{2})")
SINGLE_LETTERS = re.compile(r" \w \w ")
UNKERNED_PAIR = re.compile(r"[^\W\dAFLPTVWYfrvwy][^\W\dTVWYj]")
VOWEL = re.compile("[aeiouyAEIOUYÀ-\u052f]")
UNSPACED_SCRIPT = re.compile("[\u0590-\U0010ffff]")

# In heights of a character's cell, which is a little over an em.
MIN_TRACKING, MAX_TRACKING = 0.06, 0.75
WORD_GAP = 0.13  # beyond the tracking
DROP_CAP_SCALE = 1.4


def close_up_words(textpage: TextPage) -> None:
    gone: list[int] = []
    for match in PULLED_APART.finditer(f"\n{textpage.characters}\r"):
        start, end = match.start(), match.end(match.lastgroup or 0) - 1  # without that first break
        if match["letters"] or (match["heading"] and _is_tracked(textpage, start, end)):
            gone += _spaces_in_words(textpage, start, end)
        if (cap := DROP_CAP.match(textpage.characters, start)) and _is_drop_cap(
            textpage, *cap.span()
        ):
            gone += range(start + 1, cap.end())
    textpage.replace(dict.fromkeys(gone, ""))


def _is_tracked(textpage: TextPage, start: int, end: int) -> bool:
    """Whether there is room between the letters of a word. PDFium then splits words at random."""
    if SINGLE_LETTERS.search(textpage.characters, start, end):
        return True
    pair = UNKERNED_PAIR.search(textpage.characters, start, end)
    if not pair:
        return False
    _, bottom, right, top = textpage.cell(pair.start())
    return textpage.cell(pair.start() + 1)[0] - right > MIN_TRACKING * (top - bottom)


def _spaces_in_words(textpage: TextPage, start: int, end: int) -> list[int]:
    """The spaces of a span that are no wider than the room between any two of its letters."""
    text = textpage.characters[start:end]
    if not may_be_words(text):
        return []
    offsets = [at for at, character in enumerate(text, start) if character != " "]
    if len({textpage.font(at) for at in offsets}) > 1:  # a formula
        return []
    cells = [textpage.cell(at) for at in offsets]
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


def may_be_words(text: str) -> bool:
    """Labels and variables, as in `A B C D` or `x y x y`, are in order or have few letters."""
    letters = [character for character in text if character.isalpha()]
    if len(set(letters)) < 4 or letters == sorted(letters) or UNSPACED_SCRIPT.search(text):
        return False
    return 5 * len(VOWEL.findall(text)) >= len(letters)


def _is_drop_cap(textpage: TextPage, cap: int, following: int) -> bool:
    _, cap_bottom, cap_right, cap_top = textpage.ink_box(cap)
    left, bottom, _, top = textpage.cell(following)
    height = top - bottom
    is_large = cap_top - cap_bottom > DROP_CAP_SCALE * height
    hangs = cap_bottom < bottom - height / 2 and bottom < cap_top < top + height / 2
    return is_large and hangs and abs(left - cap_right) < height
