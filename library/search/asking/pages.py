"""The pages of a paper, each with what speaks for it. They are scored from their stored stems."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from library.metadata.description import Aside
from library.search.asking.counting import Counts
from library.search.asking.papers import ScoredPaper
from library.search.asking.question import Question
from library.search.ranking import saturated
from library.text.entry import PAGE_BREAK, IndexEntry

USUAL_PAGE = 2700  # characters of stems
TITLE_PAGE, OPENING_PAGES = 600, 3  # one so short says too little, so the next counts with it
WORDS_OVER_STEMS = 1.2  # how much longer a text is than its stems
K1, B = 1.2, 0.5
# A passage need not repeat what its page and its paper are about. This is what a mention counts
# for it: anywhere on its page, on every page of its paper, and on the first.
ON_PAGE, THROUGHOUT, IN_OPENING = 0.2, 0.6, 0.1


@dataclass(frozen=True, slots=True)
class ScoredPage:
    paper: ScoredPaper
    number: int = 0
    out_of: int = 1
    words: float = 0  # BM25
    rare_words: float = 0  # the same for those that few other pages of its paper have
    opening_words: float = 0  # the same for its paper's first page, which says what that is about
    terms_on_page: int = 0  # how many of the question's terms it holds
    terms_in_paper: int = 0
    background: Counts = field(default_factory=lambda: np.zeros(0))  # of each of its passages


def score_pages(
    question: Question, paper: ScoredPaper, entry: IndexEntry, asides: Sequence[Aside]
) -> list[ScoredPage]:
    pages, weights = entry.stems.split(PAGE_BREAK), question.weights
    lengths = np.array([len(page) for page in pages], float)
    running_shares = _running_shares(lengths, asides)
    counts = question.counter.count(pages) * running_shares[:, None]
    frequencies = counts / (1 - B + B * lengths[:, None] / USUAL_PAGE)
    first = int(np.argmax(lengths[:OPENING_PAGES] > TITLE_PAGE))
    held, opening = np.minimum(counts, 1), saturated(counts[: first + 1].sum(axis=0), K1)
    idfs = np.log((len(pages) + 1) / (held.sum(axis=0) + 0.5)) / np.log(len(pages) + 2)
    on_each_page = counts.sum(axis=0) / (lengths @ running_shares / USUAL_PAGE + 1)
    backgrounds = ON_PAGE * frequencies + THROUGHOUT * on_each_page + IN_OPENING * opening
    words, rare_words = np.array([weights, weights * idfs]) @ saturated(frequencies, K1).T
    opening_words = float(opening @ weights)
    on_pages, in_paper = (counts > 0).sum(axis=1).tolist(), int(counts.any(axis=0).sum())
    return [
        ScoredPage(
            paper,
            number=at + 1,
            out_of=len(pages),
            words=float(words[at]),
            rare_words=float(rare_words[at]),
            opening_words=opening_words,
            terms_on_page=on_pages[at],
            terms_in_paper=in_paper,
            background=backgrounds[at],
        )
        for at in range(len(pages))
        if running_shares[at] and (words[at] or not at)
    ]


def _running_shares(lengths: Counts, asides: Sequence[Aside]) -> Counts:
    """How much of each page is neither a running head nor a reference list."""
    set_aside = np.zeros(len(lengths))
    for aside in asides:
        set_aside[aside.page - 1 : aside.page] += aside.end - aside.start
    return np.maximum(1 - set_aside / (WORDS_OVER_STEMS * lengths), 0)
