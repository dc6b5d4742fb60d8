"""How much each signal counts towards a passage's score.

The weights start from those of `benchmarks/fit_ask.py`. Its labels name pages and papers, so it
cannot see what picks the passage within a page or the tenth paper: the passage's words, pairs and
debris, and the paper's subject and meaning, are given more than it says.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

from library.search.asking.passages import ScoredPassage


class Signal(NamedTuple):
    of: Callable[[ScoredPassage], float]
    by_words: float  # its weight without the language model
    with_model: float


def _is_overview(passage: ScoredPassage) -> bool:
    """The first of several pages mentions everything, and explains nothing."""
    page = passage.page
    return page.number == 1 and page.out_of > 1 and not page.paper.is_sought


SIGNALS = {
    "paper's words": Signal(lambda p: p.page.paper.words, 3, 1.8),
    "paper's first page": Signal(lambda p: p.page.opening_words, 2.5, 1.5),
    "paper's subject": Signal(lambda p: p.subject, 5.5, 5.5),
    "paper's meaning": Signal(lambda p: p.page.paper.meaning, 0, 12),
    "sought paper's meaning": Signal(
        lambda p: p.page.paper.is_sought * p.page.paper.meaning, 0, 10
    ),
    # A long paper has more chances to hold any words.
    "paper's length": Signal(lambda p: math.log(p.page.out_of), -0.3, -0.2),
    "page's words": Signal(lambda p: p.page.words, 1.5, 2),
    "page's rare words": Signal(lambda p: p.page.rare_words, 4, 5.5),
    "overview page": Signal(_is_overview, -3, -3),
    "passage's words": Signal(lambda p: p.words, 2.2, 0.5),
    "passage's words in context": Signal(lambda p: p.words_in_context, 5, 6),
    # One pair among many words says little. `vector clock` may be the whole question.
    "passage's pairs": Signal(lambda p: p.pairs**2, 2.5, 2.5),
    "passage's debris": Signal(lambda p: p.debris, -6, -5),
    "passage's meaning": Signal(lambda p: p.meaning, 0, 7),
}
_BY_WORDS = [(each.of, each.by_words) for each in SIGNALS.values() if each.by_words]
_WITH_MODEL = [(each.of, each.with_model) for each in SIGNALS.values() if each.with_model]


def score(passage: ScoredPassage, *, has_model: bool) -> float:
    return sum([of(passage) * weight for of, weight in (_WITH_MODEL if has_model else _BY_WORDS)])
