"""Words become phrases, which a wide gap or a rule ends, and phrases become strips."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple, TypeVar

from library.pages import Word
from library.regions.boxes import Boxed

# Superscripts overlap their line by more than this; a cell centred between two lines by less.
MIN_LEVEL_OVERLAP = 0.56
MIN_SENTENCE_WORDS = 6

BULLET = re.compile("[•◦▪■□●○◆❖►▸‣∙·\ue000-\uf8ff]")
# A sign that is set apart from what it belongs to, as accountants set the dollar.
PREFIX = re.compile(f"[$€£¥±]|{BULLET.pattern}")
FIGURE = re.compile(r"[^\w]*(?:[A-Z]{3} ?)?\d[\d\W]*(?:[eE]?[\d\W]+)?(?:[^\W\d]{1,3}[\d\W]*)?")
NO_VALUE = re.compile(r"[-–—−*†‡#.…]{1,3}|\(?(?:n[./]?[ads]\.?|x)\)?", re.IGNORECASE)
SMALL_WORD = re.compile(r"(?<!\S)[^\W\dA-Z_]{2,}")

Item = TypeVar("Item", bound=Boxed)


class Phrase(NamedTuple):
    text: str
    x0: float
    y0: float
    x1: float
    y1: float
    words: Sequence[Word]


class Strip(NamedTuple):
    """The phrases that stand level with each other, from left to right."""

    phrases: Sequence[Phrase]
    x0: float
    y0: float
    x1: float
    y1: float

    @property
    def middle(self) -> float:
        return (self.y0 + self.y1) / 2

    @property
    def height(self) -> float:
        return self.y1 - self.y0


def phrase_of(words: Sequence[Word]) -> Phrase:
    """The phrase takes its height from its longest word, since symbols have outsize boxes."""
    if len(words) == 1:
        text, x0, y0, x1, y1, _ = words[0]
        return Phrase(text, x0, y0, x1, y1, words)
    texts = [word.text for word in words]
    longest = words[texts.index(max(texts, key=len))]
    return Phrase(" ".join(texts), words[0].x0, longest.y0, words[-1].x1, longest.y1, words)


def strip_of(phrases: Sequence[Phrase]) -> Strip:
    widest = max(phrases, key=lambda phrase: phrase.x1 - phrase.x0)
    return Strip(phrases, phrases[0].x0, widest.y0, max(p.x1 for p in phrases), widest.y1)


def split_phrases(words: Sequence[Word], gap: float, walls: Sequence[float] = ()) -> list[Phrase]:
    """Part the words of a line at gaps wider than `gap`, and at the x positions in `walls`."""
    phrases = []
    start = 0
    for index in range(1, len(words)):
        left, right = words[index - 1], words[index]
        apart = right.x0 - left.x1 > gap and not (PREFIX.fullmatch(left.text) or right.text == "±")
        if (
            apart
            or right.x1 < left.x0
            or (walls and any(left.x1 - 1 <= wall <= right.x0 + 1 for wall in walls))
        ):
            phrases.append(phrase_of(words[start:index]))
            start = index
    phrases.append(phrase_of(words[start:]))
    return phrases


def levels(items: Iterable[Item]) -> list[list[Item]]:
    """Group what stands level, from the top down, and each group from left to right."""
    groups: list[list[Item]] = []
    low = high = width = 0.0
    for item in sorted(items, key=lambda item: -item.y0 - item.y1):
        y0, y1 = item.y0, item.y1
        if groups and (
            y0 == low
            or min(high, y1) - max(low, y0) >= MIN_LEVEL_OVERLAP * min(high - low, y1 - y0)
        ):
            groups[-1].append(item)
        else:
            groups.append([item])
            width = -1
        if item.x1 - item.x0 > width:
            low, high, width = y0, y1, item.x1 - item.x0
    for group in groups:
        group.sort(key=attrgetter("x0"))
    return groups


@lru_cache(maxsize=4096)
def is_figure(text: str) -> bool:
    """A number with its signs, unit or footnote mark, or what tables print for a missing one."""
    return len(text) < 40 and bool(FIGURE.fullmatch(text) or NO_VALUE.fullmatch(text))


def is_wordy(phrase: Phrase) -> bool:
    """Long, and largely of words in lower case, as a line of a sentence is."""
    count = len(phrase.words)
    return count >= MIN_SENTENCE_WORDS and len(SMALL_WORD.findall(phrase.text)) >= 0.4 * count
