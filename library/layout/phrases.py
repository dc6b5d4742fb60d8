"""Words become phrases, which a wide gap or a rule ends, and level phrases make a row."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import inf
from operator import attrgetter
from statistics import median
from typing import NamedTuple, TypeVar

from library.boxes import Boxed, around, shared_height
from library.lexicon.prose import is_prose
from library.pages import Word

Item = TypeVar("Item", bound=Boxed)

BULLETS = "•◦▪■□●○◆❖►▸‣∙·\uf0a7\uf0b7\uf076\uf0d8"  # the last four are Microsoft Word's
CURRENCY_SIGNS = "$€£¥₹₩₽₺₱"
TWO_NUMBERS = re.compile(r"(?:(?:[-+−<]?\d*\.?\d+(?:e[-+]?\d+)?|NA)(?: |$)){2}")
THOUSANDS = re.compile(r"[-+−]?\d{1,3} \d{3}(?:\.\d+)?")
FIXED_SPACE = 0.42  # in text heights; a space is about a quarter, and over a half in fixed pitch

_text = attrgetter("text")
_left = attrgetter("x0")


class Phrase(NamedTuple):
    """Words that are read as one: a run between wide gaps, or several lines that wrap."""

    text: str
    x0: float
    y0: float
    x1: float
    y1: float
    words: tuple[Word, ...]
    size: float  # the height of one line
    bold: bool = False
    page: int = 0
    frame: tuple[int, int] | None = None  # x of the vertical rules to its left and right

    @property
    def centre(self) -> float:
        return (self.x0 + self.x1) / 2

    @property
    def middle(self) -> float:
        return (self.y0 + self.y1) / 2

    def part(self, start: int, end: int | None = None) -> "Phrase":
        return phrase_of(self.words[start:end], self.bold, self.page)


class Row(tuple[Phrase, ...]):
    """Phrases that stand level, from left to right. It is as high as the widest of them."""

    x0 = y0 = x1 = y1 = 0.0

    def __init__(self, _: Iterable[Phrase] = ()) -> None:
        if self:
            widest, right = self[0], self[0].x1
            for phrase in self[1:]:
                if phrase.x1 - phrase.x0 > widest.x1 - widest.x0:
                    widest = phrase
                if phrase.x1 > right:
                    right = phrase.x1
            self.x0, self.y0, self.x1, self.y1 = self[0].x0, widest.y0, right, widest.y1

    @property
    def text(self) -> str:
        return " ".join(map(_text, self))

    @property
    def middle(self) -> float:
        return (self.y0 + self.y1) / 2

    @property
    def height(self) -> float:
        return self.y1 - self.y0


@dataclass(frozen=True, slots=True)
class Spacing:
    """What parts two words, besides a vertical rule. Each test that is set can hold them together.

    A gap must be wider than `gap` heights of the smaller word, than `letters` of their average
    letter, and than `stretch` times the usual space of a line of justified prose.
    """

    gap: float = 0.75  # wider than a space in a fixed-width font
    numbers: float = inf  # a gap that is enough between two numbers
    letters: float = 0
    stretch: float = 0
    size_change: float = inf  # words whose heights differ by this factor part at any space
    prefixes: frozenset[str] = frozenset(CURRENCY_SIGNS + "±" + BULLETS)  # stay with the next word
    suffixes: frozenset[str] = frozenset("±")  # stay with the word before


DEFAULT_SPACING = Spacing(numbers=FIXED_SPACE)


def text_of(words: Sequence[Word]) -> str:
    """The words with spaces between, but for those that touch or that break at a hyphen."""
    text = words[0].text
    for before, word in pairwise(words):
        if word.y0 == before.y0:
            is_joined = word.x0 == before.x1
        else:
            is_joined = word.y0 < before.y0 - 2 and before.text[1:].endswith("-")
        text += word.text if is_joined else " " + word.text
    return text


def phrase_of(
    words: Sequence[Word], bold: bool = False, page: int = 0, walls: Sequence[float] = ()
) -> Phrase:
    text, x0, y0, x1, y1, _, _ = first = words[0]
    last, size = words[-1], y1 - y0
    if last is not first:
        text, x1 = text_of(words), last.x1
    if last.y0 != y0:  # symbols have outsize boxes, so the longest word sets the height
        _, _, y0, _, y1, _, _ = max(words, key=lambda word: len(word.text))
        (x0, low, x1, high), size = around(words), y1 - y0
        if shared_height(first, last) < min(first.y1 - first.y0, last.y1 - last.y0) / 3:  # wrapped
            y0, y1 = low, high
    bay = bisect_left(walls, (x0 + x1) / 2) if walls else 0
    frame = (round(walls[bay - 1]), round(walls[bay])) if 0 < bay < len(walls) else None
    fields = text, x0, y0, x1, y1, tuple(words), size if size > 1 else 1.0, bold, page, frame
    return tuple.__new__(Phrase, fields)  # half the cost of `Phrase(...)`


def merge_phrases(phrases: Sequence[Phrase]) -> Phrase:
    words = [word for phrase in phrases for word in phrase.words]
    return phrase_of(words, phrases[0].bold, phrases[0].page) if phrases[1:] else phrases[0]


def split_words(
    line: Sequence[Word], spacing: Spacing = DEFAULT_SPACING, walls: Sequence[float] = ()
) -> list[Sequence[Word]]:
    """Cut a line into the words of its phrases. `walls` are the sorted x of vertical rules."""
    stretched = spacing.stretch * _justified_space(line) if spacing.stretch else 0
    runs, start, near = [], 0, min(spacing.gap, spacing.numbers)
    for index, (before, word) in enumerate(pairwise(line), 1):
        _, x0, y0, x1, y1, _, _ = word
        is_near = y1 == before.y1 and x0 - before.x1 <= near * (y1 - y0)
        if (
            x1 < before.x0
            or (walls and bisect_left(walls, before.x1 - 1) < bisect_right(walls, x0 + 1))
            or not (is_near or _hold_together(before, word, spacing, stretched))
        ):
            runs.append(line[start:index])
            start = index
    return [*runs, line[start:]]


def _hold_together(before: Word, word: Word, spacing: Spacing, stretched: float) -> bool:
    space, low, high = word.x0 - before.x1, before.y1 - before.y0, word.y1 - word.y0
    if space < 0 and shared_height(word, before) < high / 4:
        return False  # PDFium may run on down a column of cells
    if before.text in spacing.prefixes or word.text in spacing.suffixes:
        return True
    low, high = (low, high) if low < high else (high, low)
    if high > spacing.size_change * low and not (before.script or word.script):
        return space <= 0.2 * low
    letter = (before.x1 - before.x0 + word.x1 - word.x0) / len(before.text + word.text)
    is_near = space <= spacing.gap * low or space <= spacing.letters * letter or space <= stretched
    return is_near and not (space > spacing.numbers * low and are_numbers(before, word))


def are_numbers(before: Word, word: Word) -> bool:
    """Whether they are two numbers, and could not be one whose thousands a blank parts."""
    text = f"{before.text} {word.text}"
    return bool(TWO_NUMBERS.fullmatch(text)) and not THOUSANDS.fullmatch(text)


def _justified_space(line: Sequence[Word]) -> float:
    """The width of the spaces in a line of prose, which justifying may have stretched."""
    if not is_prose(" ".join(map(_text, line)), lower_case=0.5):
        return 0.0
    spaces = [word.x0 - before.x1 for before, word in pairwise(line)]
    return min(median(spaces or [0]), line[0].y1 - line[0].y0)


def group_level(
    items: Iterable[Item], *, min_overlap: float = 0.56, by_smallest: bool = False
) -> list[list[Item]]:
    """Group what stands level, from the top down, and each group from left to right.

    An item joins a group if it shares `min_overlap` of its height with the group's widest member.
    A superscript overlaps its line by more than the default, and a cell centred between two lines
    by less. With `by_smallest` the lowest type decides, so that a large title joins no two lines.
    """
    groups: list[list[Item]] = []
    low = high = best = inf
    for item in sorted(items, key=lambda item: -item.y0 - item.y1):
        y0, y1 = item.y0, item.y1
        if y0 == low or (
            y1 >= low and min(high, y1) - max(low, y0) >= min_overlap * min(high - low, y1 - y0)
        ):
            groups[-1].append(item)
        else:
            groups.append([item])
            best = -inf
        if (rank := y0 - y1 if by_smallest else item.x1 - item.x0) > best:
            low, high, best = y0, y1, rank
    for group in groups:
        group.sort(key=_left)
    return groups


def rows_of(phrases: Iterable[Phrase]) -> list[Row]:
    return list(map(Row, group_level(phrases)))
