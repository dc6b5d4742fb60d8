"""The lines that may be section headings: short, set apart, and in a style of their own."""

import re
from collections.abc import Container, Sequence
from functools import cached_property, partial
from itertools import pairwise

from more_itertools import split_when

from library.layout.blocks import leading
from library.layout.document import DocumentLayout
from library.lexicon.captions import is_caption
from library.lexicon.headings import ABSTRACT_WORDS, CHAPTER_WORDS, FRONT_WORDS, KEYWORD_WORDS
from library.pages import Line, Page
from library.text.hyphens import join_lines

NUMBER_WORDS = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
NUMBER = re.compile(
    rf"(?:(?i:{CHAPTER_WORDS}|section|lecture) |§ ?)?"
    r"(?P<label>(?P<arabic>\d{1,2}(?:\. ?\d{1,2}){0,3})(?: ?[.):|] *| +|$|(?=[A-Z][a-zA-Z]))"
    r"|(?P<roman>[IVX]{1,5})(?:[.:] *| +(?=[A-Z]{2})|$)"
    rf"|(?i:(?<=chapter )(?P<word>{NUMBER_WORDS})\b)[.:]? *)(?![\d.,])"
)
NOT_A_HEADING = re.compile(
    r"(?i:(?:theorem|lemma|definition|proof|corollary|proposition|example|remark)\b"
    r"\.? ?(?:[\dIVX(]|$)"
    rf"|(?!summary)(?:{ABSTRACT_WORDS}|{KEYWORD_WORDS})(?![\w ])|{FRONT_WORDS}|list of (?:fig|tab))"
    r"|> |\[\d+\] "  # a console's prompt and its answer
    r"|.*(?:[=@{}≤≥∈]|\. ?\. ?\.|://)"
)
# Unlike a formula or a row of figures, a heading starts with a number or soon has a word.
START = re.compile(r"(?:[\dIVX.]{1,8}$|.{0,12}?[^\W\d_]{3}|[^\W\d_]{2})")
SUBSECTION = re.compile(r"\d+\.\d\S* [A-Z]")
ROMAN_DIGITS = {"I": 1, "V": 5, "X": 10}
SMALLEST, LARGER = 0.78, 1.08  # than the body, as factors
MAX_PLAIN_LENGTH, MAX_WORDS, MAX_ROWS = 65, 21, 4


class HeadingLine:
    """A few rows, read as a heading."""

    def __init__(self, rows: Sequence[Line], place: int, layout: DocumentLayout) -> None:
        self.place, self.page, self._layout = place, layout.page_at(place), layout
        self.line = max(rows, key=lambda row: len(row.text))
        self.text = join_lines(row.text for row in rows) if len(rows) > 1 else rows[0].text
        match = NUMBER.match(self.text)
        self.number = _number(match) if match else ()
        printed = match["label"].rstrip(" |") if match else ""
        self.label = str(self.number[0]) if match and match["word"] else printed
        self.name = name = self.text[match.end() if match else 0 :].rstrip(" :.")
        self.scale = self.line.size / layout.body_size
        self.in_capitals = name[:3].isupper() and sum(map(str.islower, name)) < 0.3 * len(name)
        self.stands_out = self.in_capitals or _has_its_own_type(self.line, layout)

    def reads_as_one(self) -> bool:
        """It starts like a phrase and is mostly letters, unlike a formula.

        In the body's own type, a numbered heading is short, and an item of a list is not.
        """
        text, name, words = self.text, self.name, self.name.split()
        is_item = len(text) >= MAX_PLAIN_LENGTH or "," in text or text.endswith(".")
        is_large = bool(self.number) and self.scale > LARGER  # it may open with a program's name
        return (
            (self.stands_out or not is_item)
            and sum(map(str.isalpha, name)) >= max(3, 0.65 * len("".join(words)))
            and len(words) <= MAX_WORDS
            and (is_large or not (words[0].isalpha() and name[0].islower()))
            and not (
                text.endswith((",", ";", "-")) or NOT_A_HEADING.match(name) or is_caption(name)
            )
        )

    @cached_property
    def text_under(self) -> Line | None:
        """The first line of the text that it introduces, which a table's head has not."""
        after = self._layout.lines[self.place + 1 : self._layout.page_starts[self.page]][:5]
        long = (line for line in after if len(line.text) > 30)
        return next((one for one in long if one.font != self.line.font or len(one.text) > 45), None)

    @property
    def is_centred(self) -> bool:
        return self.text_under is None or self.line.x0 > self.text_under.x0 + self.line.size

    @property
    def prominence(self) -> float:
        """From about 0 for the body's type to 1.5 for large bold capitals."""
        return min(self.scale - 1, 0.9) + 0.3 * self.line.bold + 0.3 * self.in_capitals


def heading_lines(layout: DocumentLayout, page: Page, passed: Container[int]) -> list[HeadingLine]:
    """What may be headings on one page. A table of contents, with its page numbers, has none."""
    lines, size, font = page.lines, layout.body_size, layout.body_font
    found, used, top = [], 0, layout.page_starts[page.number - 1]
    starts = [
        at
        for at, line in enumerate(lines)
        if not (text := line.text)[0].islower()
        and (line.font != font or line.size > LARGER * size or text[0] <= "9" or text[:4].isupper())
        and line.size > SMALLEST * size
        and top + at not in passed
    ]
    for at in starts:
        if at >= used and _has_room_above(lines, at) and START.match(lines[at].text):
            rows = next(split_when(lines[at : at + MAX_ROWS + 1], partial(_ends, layout)))
            one = HeadingLine(rows, top + at, layout)
            if len(rows) <= MAX_ROWS and not one.line.angle and one.reads_as_one():
                found.append(one)
                used = at + len(rows)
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
        and not NUMBER.match(line.text)
    )


def _has_its_own_type(line: Line, layout: DocumentLayout) -> bool:
    return line.font != layout.body_font or line.size > LARGER * layout.body_size


def _number(match: re.Match[str]) -> tuple[int, ...]:
    if match["arabic"]:
        return tuple(map(int, match["arabic"].removesuffix(".0").split(".")))
    if match["word"]:
        return (NUMBER_WORDS.split("|").index(match["word"].lower()) + 1,)
    digits = [ROMAN_DIGITS[digit] for digit in match["roman"]]
    return (sum(-one if one < after else one for one, after in pairwise([*digits, 0])),)
