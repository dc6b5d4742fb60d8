"""The best pages, cut into passages, each with what speaks for it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from library.metadata.description import Aside
from library.pages import Heading
from library.search.asking.pages import ScoredPage
from library.search.asking.question import Question
from library.search.found import Span
from library.search.ranking import saturated
from library.search.showing.snippets import as_printed, section_at
from library.text.entry import indexed_stems
from library.text.sentences import SENTENCE_END

# In characters.
PASSAGE, LONGEST_PASSAGE = 360, 600  # two or three sentences; a table has none
SHORTEST_PASSAGE = 80
K1, OWN_K1 = 2.0, 0.5
# What a mention counts in the passage before or after, and in the heading of the section.
BESIDE, IN_HEADING = 0.4, 1.0
LETTERS_IN_PROSE = 0.6  # at least this share of its characters are in words
WORD = re.compile(r"[^\W\d_]{3,}")
NOT_BLANK = re.compile(r"\S")


@dataclass(frozen=True, slots=True)
class ScoredPassage:
    page: ScoredPage
    text: str
    section: str | None
    words: float  # BM25
    words_in_context: float  # BM25F, with its neighbours, heading, page and paper as other fields
    pairs: float = 0  # the share of the question's neighbouring words that it has side by side
    debris: float = 0  # how much of it is formulas or figures, from 0 to 1
    meaning: float = 0  # its cosine with the question
    subject: float = 0  # how like the best papers its paper is, whatever the words


def score_passages(
    question: Question,
    page: ScoredPage,
    text: str,
    headings: Sequence[Heading],
    asides: Sequence[Aside],
) -> list[ScoredPassage]:
    left_out = [(each.start, each.end) for each in asides if each.page == page.number]
    on_page = [each for each in headings if each.page == page.number]
    left_out += _lines_of([each.text for each in on_page], text)
    spans = [span for stretch in _running_text(text, left_out) for span in _cut(text, *stretch)]
    texts = [" ".join(text[start:end].split()) for start, end in spans]
    flat, earlier = text.replace("\n", " "), [h for h in headings if h.page < page.number]
    sections = [
        section_at(earlier[-1:] + on_page, page.number, flat, (a + b) // 2) for a, b in spans
    ]
    stems = list(map(indexed_stems, texts + [section or "" for section in sections]))
    own, headed = np.split(question.counter.count(stems), 2)
    in_context = own + IN_HEADING * headed + page.background
    in_context[1:] += BESIDE * own[:-1]
    in_context[:-1] += BESIDE * own[1:]
    words = (saturated(own, OWN_K1) @ question.weights).tolist()
    wider = (saturated(in_context, K1) @ question.weights).tolist()
    return [
        ScoredPassage(
            page,
            texts[at],
            sections[at],
            words[at],
            wider[at],
            pairs=sum(share for pair, share in question.pairs.items() if pair in stems[at]),
            debris=_debris(texts[at]),
        )
        for at in range(len(spans))
        if words[at] or not at
    ]


def _debris(text: str) -> float:
    return max(1 - sum(map(len, WORD.findall(text))) / len(text) / LETTERS_IN_PROSE, 0)


def _lines_of(headings: Sequence[str], text: str) -> list[Span]:
    """A heading is no part of a passage, and none runs across it."""
    found = (re.search(rf"(?m)^{as_printed(heading)}[^\w\n]?$", text) for heading in headings)
    return [match.span() for match in found if match]


def _running_text(text: str, left_out: Sequence[Span]) -> Iterator[Span]:
    done = 0
    for start, end in sorted([*left_out, (len(text), len(text))]):
        if NOT_BLANK.search(text, done, start):
            yield done, start
        done = max(done, end)


def _cut(text: str, start: int, end: int) -> list[Span]:
    """Whole sentences where that is possible, and no scrap at the end."""
    stops = [start, *(match.end() for match in SENTENCE_END.finditer(text, start, end)), end]
    cuts = [start]
    while (at := cuts[-1]) < end:
        last_within = stops[bisect_right(stops, at + PASSAGE) - 1]
        cut = max(last_within, stops[bisect_left(stops, min(at + SHORTEST_PASSAGE, end))])
        if cut - at > LONGEST_PASSAGE:
            space = max(text.rfind(each, at + SHORTEST_PASSAGE, at + PASSAGE) for each in " \n")
            cut = space + 1 if space >= 0 else at + PASSAGE
        cuts.append(cut if end - cut >= SHORTEST_PASSAGE else end)
    return list(pairwise(cuts))
