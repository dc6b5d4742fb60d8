"""Source code in fixed columns, as LaTeX's listings sets it by default: `p r i n t f`.

Each word is stretched to one column a letter, so its letters are evenly spaced, and further apart
the narrower they are. A true space takes a whole column more.
"""

import re
from itertools import islice
from statistics import median_low

from library.pdf.repair.spacing import may_be_words
from library.pdf.styles import Styles
from library.pdf.textpage import TextPage

# Narrow letters fall apart first, so a stretched word is found by those.
STRETCHED = re.compile(r" [ilrt] [a-z] [a-z] [a-z]\b")
LONE_LETTER = re.compile(r"\b[b-z]\b")
NEIGHBOURS = re.compile(r"\w(?=( ?)\w)")
PROBES = 4

# In ems.
EVEN = 0.02
MAX_STRETCH = 0.3
MIN_SPACE = 0.22  # of ordinary text, so only a smaller gap proves anything


def spaces_in_listings(textpage: TextPage) -> dict[int, str]:
    """The lines of a page are measured only if one word on it proves to be stretched."""
    text, styles = textpage.characters, Styles(textpage)
    probes = islice(STRETCHED.finditer(text), PROBES)
    if not any(_is_stretched(textpage, styles, *probe.span()) for probe in probes):
        return {}
    edits: dict[int, str] = {}
    for span in (span for span in textpage.spans() if LONE_LETTER.search(text, *span)):
        gaps = _narrow_gaps(textpage, styles, *span)
        if gaps and median_low(gaps.values()) > EVEN:  # in prose, most letters touch
            edits |= {at: "" for at in gaps if text[at] == " "}
    return edits


def _is_stretched(textpage: TextPage, styles: Styles, start: int, end: int) -> bool:
    gaps = _narrow_gaps(textpage, styles, start, end).values()
    text = textpage.characters[start:end]
    if len(gaps) < len(text.split()) - 1 or not may_be_words(text):
        return False
    return max(gaps) < min(MIN_SPACE, min(gaps) + EVEN)


def _narrow_gaps(textpage: TextPage, styles: Styles, start: int, end: int) -> dict[int, float]:
    """After letters that may be inside a word, by the offset that follows each."""
    gaps = {}
    for pair in NEIGHBOURS.finditer(textpage.characters, start, end):
        first, second = pair.start(), pair.end(1)
        style, baseline = styles.at(first)
        if style.size and not style.angle and styles.at(second) == (style, baseline):
            gaps[pair.end()] = (textpage.cell(second)[0] - textpage.cell(first)[2]) / style.size
    return {at: gap for at, gap in gaps.items() if gap < MAX_STRETCH}
