"""Section headings, from the PDF's bookmarks or from the typography.

Short lines that stand out from the body are sorted by style. The style of the top level is the one
whose lines count 1, 2, 3 or bear the names that sections usually have. Lower levels are numbered
within it, or set in the next most prominent style.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from more_itertools import map_reduce, split_when, unique_everseen

from library.layout.blocks import same_size
from library.layout.document import DocumentLayout
from library.lexicon.headings import BACK_MATTER, INTRODUCTION_WORDS
from library.metadata.front.title import Title
from library.metadata.headings.heading_lines import LARGER, HeadingLine, heading_lines
from library.metadata.kinds import is_slides
from library.pages import BITMAP_FONT, Heading, Page
from library.text.clean import one_line

USUAL_NAME = re.compile(
    rf"(?i){INTRODUCTION_WORDS}|background|related work|\w+ (?:and|&) method|method(?:s|ology)?$"
    r"|results?(?: (?:and|&) discussions?)?$|discussions?\b|conclu|experimental$"
)
LETTERED = re.compile(r"[A-H]\.? +[A-Z]")
MIN_SCORE = 2.0
# Section numbers may jump by this much, where some were missed.
MAX_STEP = 3
MIN_BOOKMARKS = 3  # that differ in more than a number
# Word processors and typesetters export the targets of links too: OLE_LINK7, _GoBack, Section_3.
ANCHOR = re.compile(r"(?=\w*_)\w*\d|_[A-Z]\w+|bookmark\d+")
# What TeX leaves of a symbol such as an angle bracket.
TEX_CODE = re.compile(r'"[0-7][0-9A-F]{6}')


def find_headings(layout: DocumentLayout, title: Title | None, lists: list[range]) -> list[Heading]:
    """The headings after the title, but not within the reference lists."""
    first, foot = (title.on.page.number, title.whole.lines[-1].y0) if title else (1, None)
    if is_slides(layout.body):
        return list(_slide_titles(layout.body[first:], layout.body_size))
    # A page may draw its title last, so only its first lines count as coming before it.
    opening = range(start := layout.page_starts[first - 1], len(layout.lines))[:12]
    start = next((at + 1 for at in opening if layout.lines[at].y0 == foot), start)
    passed = {*range(start), *(place for places in lists for place in places[1:])}
    found = [one for page in layout.body for one in heading_lines(layout, page, passed)]
    styles, numbered = _by_style(found), [one for one in found if len(one.number) == 1]
    tops = (_top_level(alike, numbered) for alike in styles if len(alike) > 1)
    top = max(tops, key=lambda top: _score(top, len(layout.body)), default=[])
    if _score(top, len(layout.body)) < MIN_SCORE:
        return []
    lower = _numbered_within(top, found) or _next_style_down(top, styles, layout)
    levels = lower | dict.fromkeys(top, 1)
    return [Heading(f"{h.label} {h.name}".strip(), levels[h], h.page) for h in found if h in levels]


def _slide_titles(pages: Sequence[Page], body_size: float) -> Iterator[Heading]:
    """The largest line at the top of each slide, once for the slides that build on each other."""
    last = ""
    for page in pages:
        upper = (line for line in page.lines if line.y0 > 0.7 * page.height and len(line.text) > 2)
        title = max(upper, key=lambda line: (line.size, line.y0), default=None)
        if title and title.size > body_size and title.text != last:
            last = title.text
            yield Heading(last, 1, page.number)


def _by_style(found: Sequence[HeadingLine]) -> list[list[HeadingLine]]:
    """Candidates in one font and about one size: a scan's sizes waver."""

    def face(one: HeadingLine) -> tuple[str, bool]:
        """Some files give each page its own copy of a bitmap font, so large ones count as one."""
        is_unknown = one.scale > LARGER and one.line.font.startswith(BITMAP_FONT)
        return BITMAP_FONT if is_unknown else one.line.font, one.in_capitals

    faces = map_reduce(sorted(found, key=lambda one: one.scale), face)
    return [
        sorted(alike, key=lambda one: one.place)
        for own in faces.values()
        for alike in split_when(own, lambda one, larger: larger.scale > 1.04 * one.scale)
    ]


def _top_level(alike: Sequence[HeadingLine], numbered: Sequence[HeadingLine]) -> list[HeadingLine]:
    """The headings that a style would give if it were that of the top level."""
    counted = _counting_up([one for one in alike if len(one.number) == 1], numbered)
    named = [one for one in alike if USUAL_NAME.match(one.name) or BACK_MATTER.match(one.name)]
    unnumbered = [one for one in named if not one.number]
    if len(counted) >= max(2, len(unnumbered) / 2):
        around = [one for one in unnumbered if not counted[0].place < one.place < counted[-1].place]
        later = (one for one in alike if one.place > counted[-1].place and one not in around)
        appendices = [one for one in later if LETTERED.match(one.text)]
        return sorted(counted + around + appendices, key=lambda one: one.place)
    if not alike[0].stands_out:
        return []
    first = named[0] if named and named[0].name.lower().startswith("introduc") else alike[0]
    last = next((one for one in reversed(named) if BACK_MATTER.match(one.name)), alike[-1])
    # In APA style, only centring tells the top level from the next.
    centred = len(named) > 2 and all(one.is_centred for one in named)
    return [
        one
        for one in alike[alike.index(first) : alike.index(last) + 1]
        if one in named
        or (len(one.number) < 2 and one.text_under and (not centred or one.is_centred))
    ]


def _counting_up(own: Sequence[HeadingLine], numbered: Sequence[HeadingLine]) -> list[HeadingLine]:
    """The longest run whose numbers rise from the start, with few left out.

    A formula or a name in a heading can change its style, so kindred lines may fill the gaps.
    """
    members = set(own)
    runs: dict[int, list[HeadingLine]] = {}  # by their last number
    for one in numbered if len(own) > 1 else ():
        if one in members or _are_kin(one, own[0]):
            [value] = one.number
            earlier = (runs.get(value - step, []) for step in range(1, MAX_STEP + 1))
            before = max(earlier, key=len)
            if before or value <= 2:
                runs[value] = max(runs.get(value, []), [*before, one], key=len)
    return max(runs.values(), key=len, default=[])


def _are_kin(one: HeadingLine, other: HeadingLine) -> bool:
    """Numbered alike, and both in capitals, in one bold font, or equally large."""
    if one.label.strip(".").isdigit() != other.label.strip(".").isdigit():
        return False
    is_bold = one.line.bold and one.line.font == other.line.font
    if is_bold or (one.in_capitals and other.in_capitals):
        return same_size(one.scale, other.scale, 0.22)
    return same_size(one.scale, other.scale, 0.05) and min(one.scale, other.scale) > LARGER


def _score(headings: Sequence[HeadingLine], pages: int) -> float:
    """Sections have usual names, count up, span the document, stand out, are few and differ."""
    if len(headings) < 2:
        return 0
    usual = {one.name.lower()[:6] for one in headings if USUAL_NAME.match(one.name)}
    counted = sum(bool(one.number) for one in headings)
    spread = (headings[-1].page - headings[0].page + 1) / pages
    return (
        1.0 * min(len(usual), 3)
        + 0.5 * any(BACK_MATTER.match(one.name) for one in headings)
        + 0.5 * min(counted, 5) * (2 * counted >= max(len(headings), 4))
        + 2.0 * spread
        + 2.0 * headings[0].prominence
        - 1.5 * (len(headings) > 3 * pages + 8)
        - 3.0 * (1 - len({one.name for one in headings}) / len(headings))
    )


def _numbered_within(
    top: Sequence[HeadingLine], found: Sequence[HeadingLine]
) -> dict[HeadingLine, int]:
    """The levels of 2.1 and 2.1.3 within section 2, and of the A and B within section II.

    Where one is printed again, that is a running head.
    """
    levels, tops = {}, set(top)
    section: tuple[int, ...] = ()
    for one in unique_everseen(found, lambda one: one.text if len(one.number) > 1 else one):
        if one in tops:
            section = one.number
        elif len(one.number) > 1 and one.number[:1] == section:
            levels[one] = len(one.number)
        elif section and LETTERED.match(one.name) and (one.line.italic or one.line.bold):
            levels[one] = 2
    return levels


def _next_style_down(
    top: Sequence[HeadingLine], styles: Sequence[Sequence[HeadingLine]], layout: DocumentLayout
) -> dict[HeadingLine, int]:
    """The second level where it has no numbers: the most prominent style that opens paragraphs."""
    end = next((one.place for one in top[1:] if BACK_MATTER.match(one.name)), len(layout.lines))
    tops = set(top)

    def opens_a_paragraph(one: HeadingLine) -> bool:
        text = one.text_under
        is_phrase = len(one.name) < 80 and ". " not in one.name and one not in tops
        is_text = text is not None and text.font == layout.body_font and text.text[0].isupper()
        return is_phrase and is_text and top[0].place < one.place < end

    marked = (alike for alike in styles if alike[0].stands_out and alike[0].scale > 0.85)
    repeated = [own for alike in marked if len(own := list(filter(opens_a_paragraph, alike))) > 2]
    return dict.fromkeys(max(repeated, key=lambda own: own[0].prominence, default=[]), 2)


def headings_of(bookmarks: Sequence[Heading]) -> tuple[Heading, ...]:
    """Without the title at their root. Scanners' bookmarks of every page give none."""
    cleaned = (replace(mark, text=one_line(TEX_CODE.sub("", mark.text))) for mark in bookmarks)
    marks = [mark for mark in cleaned if mark.text and not ANCHOR.fullmatch(mark.text)]
    if all(mark.level > marks[0].level for mark in marks[1:]):
        marks = [replace(mark, level=mark.level - 1) for mark in marks[1:]]
    texts = (mark.text for mark in marks if not mark.text.lower().endswith(".pdf"))
    names = {text.strip("0123456789 .-_") for text in texts}
    return tuple(marks) if len(names) >= MIN_BOOKMARKS else ()
