"""The papers that are worth reading for a question."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from heapq import nlargest
from statistics import median

from library.search.asking.question import Question

BY_WORDS, BY_MEANING = 80, 20


@dataclass(frozen=True, slots=True)
class ScoredPaper:
    id: int
    words: float  # BM25 over its whole text
    meaning: float  # the cosine of its abstract with the question
    is_sought: bool  # the question describes a paper, and asks for no fact


def find_papers(
    question: Question, among: Collection[int], meanings: Mapping[int, float]
) -> list[ScoredPaper]:
    scores = _bm25(question)
    best = nlargest(BY_WORDS, scores.keys() & among, key=lambda key: (scores[key], -key))
    nearest = nlargest(BY_MEANING, meanings.keys() & among, key=meanings.__getitem__)
    chosen = dict.fromkeys(best + nearest)
    # One that waits for its vector is taken to be middling.
    usual = median([meanings[key] for key in chosen if key in meanings] or [0])
    return [
        ScoredPaper(key, scores.get(key, 0), meanings.get(key, usual), not question.is_direct)
        for key in chosen
    ]


def _bm25(question: Question) -> dict[int, float]:
    scores: dict[int, float] = defaultdict(float)
    for weight, frequencies in zip(question.weights.tolist(), question.frequencies, strict=True):
        for document, frequency in frequencies.items():
            scores[document] += weight * frequency
    return scores
