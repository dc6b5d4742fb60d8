"""The lines that may be section headings: short, set apart, and in a style of their own."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from more_itertools import split_when

from library.layout.blocks import leading
from library.layout.document import DocumentLayout
from library.lexicon.captions import is_caption
from library.lexicon.headings import ABSTRACT_WORDS, CHAPTER_WORDS, FRONT_WORDS, KEYWORD_WORDS
from library.pages import Line
from library.text.hyphens import join_lines

NUMBER = re.compile(
    rf"(?:(?i:{CHAPTER_WORDS}|section|lecture) |§ ?)?"
    r"(?P<label>(?P<arabic>\d{1,2}(?:\. ?\d{1,2}){0,3})(?: ?[.):|] *| +|$|(?=[A-Z][a-zA-Z]))"
    r"|(?P<roman>[IVX]{1,5})(?:[.:] *| +(?=[A-Z]{2})|$))(?![\d.,])"
)
NOT_A_HEADING = re.compile(
    r"(?i:(?:theorem|lemma|definition|proof|corollary|proposition|example|remark)\b"
    r"\.? ?(?:[\dIVX(]|$)"
    rf"|(?!summary)(?:{ABSTRACT_WORDS}|{KEYWORD_WORDS})(?![\w ])|{FRONT_WORDS}|list of (?:fig|tab))"
    r"|.*(?:[=@{}≤≥∈]|\. ?\. ?\.|://)"
)
# Unlike a formula or a row of figures, a heading starts with a number or soon has a word.
START = re.compile(r"(?:[\dIVX.]{1,8}$|.{0,12}?[^\W\d_]{3}|[^\W\d_]{2})")
SUBSECTION = re.compile(r"\d+\.\d\S* [A-Z]")
ROMAN_DIGITS = {"I": 1, "V": 5, "X": 10}
SMALLEST, LARGER = 0.78, 1.08  # than the body, as factors
MAX_LENGTH, MAX_PLAIN_LENGTH, MAX_ROWS = 110, 65, 4


@dataclass(frozen=True, slots=True, eq=False)
class HeadingLine:
    place: int
    line: Line  # the longest of its rows
    label: str  # the number as printed
    number: tuple[int, ...]
    name: str
    scale: float  # of its size against the body's
    in_capitals: bool
    stands_out: bool
    after: Sequence[Line]  # the next few

    @property
    def text_under(self) -> Line | None:
        """The first line of the text that it introduces, which a table's head has not."""
        long = (line for line in self.after if len(line.text) > 30)
        return next((one for one in long if one.font != self.line.font or len(one.text) > 45), None)


def heading_lines(layout: DocumentLayout, index: int) -> list[HeadingLine]:
    """What may be headings on one page. A table of contents, with its page numbers, has none."""
    lines, size, font = layout.body[index].lines, layout.body_size, layout.body_font
    starts = [
        number
        for number, line in enumerate(lines)
        if not (text := line.text)[0].islower()
        and (line.font != font or line.size > LARGER * size or text[0] <= "9" or text[:4].isupper())
        and line.size > SMALLEST * size
        and len(text) < MAX_LENGTH
        and START.match(text)
    ]
    found, used, ends = [], 0, partial(_ends, layout)
    for number in starts:
        if number >= used and not lines[number].angle and _has_room_above(lines, number):
            rows = next(split_when(lines[number : number + MAX_ROWS + 1], ends))
            if candidate := _candidate(rows, layout.page_starts[index] + number, layout):
                found.append(candidate)
                used = number + len(rows)
    return [] if sum(bool(one.number) and one.name[-1].isdigit() for one in found) >= 3 else found


def _has_room_above(lines: Sequence[Line], number: int) -> bool:
    """Whether the line starts a column or follows more space than the lines of a paragraph do."""
    line, before = lines[number], lines[number - 1]
    step = before.y0 - line.y0
    if number == 0 or step < -2 * line.size:
        return True
    if line.bold and (SUBSECTION.match(line.text) if before.bold else step > 0.9 * line.size):
        return True
    usual = 1.15 * (lines[number - 2].y0 - before.y0)
    is_double_spaced = line.font == before.font and step < usual < 3 * line.size
    return step > 1.38 * min(line.size, before.size) and not is_double_spaced


def _ends(layout: DocumentLayout, last: Line, line: Line) -> bool:
    """A heading may wrap, or stand beside its number; a chapter's stands under it."""
    if NUMBER.fullmatch(last.text):
        is_a_chapter = last.text[0].isalpha() or line.size > 15
        return not -0.5 < leading(last, line) < (5 if is_a_chapter else 0.5)
    in_capitals = last.text.isupper()
    return not (
        (line.font, line.text.isupper()) == (last.font, in_capitals)
        and (line.size == last.size or in_capitals)
        and 0.5 < leading(last, line) < 1.75
        and len(last.text) > 12
        and (in_capitals or _has_its_own_type(last, layout) or line.text[0].islower())
        and not (line.text[0].isdigit() and NUMBER.match(line.text))
    )


def _has_its_own_type(line: Line, layout: DocumentLayout) -> bool:
    return line.font != layout.body_font or line.size > LARGER * layout.body_size


def _candidate(rows: Sequence[Line], place: int, layout: DocumentLayout) -> HeadingLine | None:
    if len(rows) > MAX_ROWS or rows[-1].text.endswith((",", ";", "-")):
        return None
    text = join_lines(row.text for row in rows) if len(rows) > 1 else rows[0].text
    match = NUMBER.match(text)
    label = match["label"].rstrip(" |") if match else ""
    name = text[match.end() if match else 0 :].rstrip(" :.")
    if not _is_wording(name) or NOT_A_HEADING.match(name) or is_caption(name):
        return None
    main = max(rows, key=lambda row: len(row.text))
    in_capitals = name[:3].isupper() and sum(map(str.islower, name)) < 0.3 * len(name)
    stands_out = in_capitals or _has_its_own_type(main, layout)
    # In the body's own type, a numbered heading is a short phrase, and an item of a list is not.
    if not stands_out and (len(text) >= MAX_PLAIN_LENGTH or "," in text or text.endswith(".")):
        return None
    number, scale = _number(match), main.size / layout.body_size
    after = layout.lines[place + 1 : min(place + 6, layout.page_starts[layout.page_at(place)])]
    return HeadingLine(place, main, label, number, name, scale, in_capitals, stands_out, after)


def _is_wording(name: str) -> bool:
    """Whether the text starts like a phrase and is mostly letters, unlike a formula."""
    words = name.split()
    is_letters = sum(map(str.isalpha, name)) >= max(3, 0.65 * len("".join(words)))
    return is_letters and len(words) <= 21 and not (words[0].isalpha() and name[0].islower())


def _number(match: re.Match[str] | None) -> tuple[int, ...]:
    if not match:
        return ()
    if match["arabic"]:
        return tuple(map(int, match["arabic"].removesuffix(".0").split(".")))
    digits = [ROMAN_DIGITS[digit] for digit in match["roman"]]
    return (sum(-one if one < after else one for one, after in pairwise([*digits, 0])),)
