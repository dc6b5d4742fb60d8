"""Where on a page the words of a query stand."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise

from library.pages import Box, Page, Word
from library.search.highlights import occurrences
from library.search.query import Term

# A match that leaves fewer characters of a word than this, as its punctuation, marks all of it.
SLACK = 4


def boxes(page: Page, terms: Sequence[Term]) -> tuple[Box, ...]:
    words = page.geometry.words if page.geometry else ()
    found = [box for rejoin in (False, True) for box in _boxes(words, terms, rejoin)]
    return tuple(dict.fromkeys(found))


def _boxes(words: Sequence[Word], terms: Sequence[Term], rejoin: bool) -> list[Box]:
    """A hyphen at the end of a line may belong to its word or not, so it is read both ways."""
    pieces = [
        word.text[:-1]
        if rejoin and word.text.endswith("-") and word.line != after.line
        else f"{word.text} "
        for word, after in pairwise([*words, *words[-1:]])
    ]
    starts = list(accumulate(map(len, pieces), initial=0))
    return [
        _part(words[at], start - starts[at], end - starts[at])
        for start, end in occurrences("".join(pieces), terms)
        for at in range(bisect_right(starts, start) - 1, bisect_right(starts, end - 1))
    ]


def _part(word: Word, start: int, end: int) -> Box:
    """The box of some of a word's characters. In Chinese, a `word` is a whole line."""
    length = len(word.text)
    first, last = max(start, 0) / length, min(end, length) / length
    width, height = word.x1 - word.x0, word.y1 - word.y0
    if length - (end - start) < SLACK or width < height:
        return Box(word.x0, word.y0, word.x1, word.y1)
    return Box(word.x0 + first * width, word.y0, word.x0 + last * width, word.y1)
