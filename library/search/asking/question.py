"""The words of a question, each with its share of what is being asked."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

import numpy as np
from sqlalchemy import Connection

from library.lexicon.prose import FUNCTION_WORDS
from library.meaning.thesaurus import Thesaurus
from library.search.asking.counting import Counts, TermCounter
from library.search.language.inflections import Inflector
from library.search.language.query import Term
from library.search.ranking import idf, saturated
from library.store.searching import fulltext
from library.text.stopwords import STOPWORDS
from library.text.words import stem, stems, words

_ASKING = "what why how many much whether must should am me my your being such about anyone s t"
ASKING = frozenset(_ASKING.split())
MAX_TERMS = 20  # of a paragraph, those that weigh most
# A word that is in most papers may still be on few pages, so it keeps some weight.
BASE_WEIGHT = 3.0
STOPWORD_WEIGHT = 0.6  # `fewer` and `without` say something, but less
# Counting a word that nearly every paper of a large library has is slow, and tells none apart.
COMMON, MAX_COUNTED = 0.5, 3000
COMMON_BURSTINESS = 1.5


@dataclass(frozen=True, slots=True)
class Question:
    is_direct: bool  # it asks for a fact, rather than describing a paper
    terms: Sequence[Term]
    weights: Counts  # of each term; they make 1
    length: int  # in terms, with those that no document holds, up to MAX_TERMS
    known_share: float  # how much of the question can be looked for at all
    frequencies: Sequence[Mapping[int, float]]  # BM25's weight for each term in each document
    counter: TermCounter
    pairs: Mapping[str, float]  # the stems of terms that stand side by side, and their share

    @property
    def subject_terms(self) -> list[Term]:
        return [term for term in self.terms if not _is_stopword(term)]


def read_question(
    db: Connection, text: str, among: Collection[int], thesaurus: Thesaurus | None
) -> Question:
    size, weights, counts = fulltext.size(db), dict[Term, float](), dict[Term, int]()
    for term, repeats in _terms_of(db, text).items():
        found = fulltext.in_body(db, term.phrases)
        counts[term] = 0 if found.isdisjoint(among) else len(found)
        weights[term] = (BASE_WEIGHT + idf(max(len(found), 1), size)) * saturated(repeats, 1)
        weights[term] *= STOPWORD_WEIGHT if _is_stopword(term) else 1
    # A word that no document holds can still be found by those near it.
    usable = [term for term in weights if counts[term] or thesaurus]
    terms = sorted(usable, key=lambda term: (not counts[term], -weights[term]))[:MAX_TERMS]
    most = max(COMMON * size, MAX_COUNTED, min(filter(None, counts.values()), default=0))
    frequencies = {t: fulltext.weights_of_any(db, t.phrases) for t in terms if counts[t] <= most}
    shares = np.array([weights[term] * _burstiness(frequencies.get(term)) for term in terms])
    return Question(
        is_direct=text.rstrip().endswith(("?", "？")),
        terms=terms,
        weights=shares / shares.sum(),
        length=min(len(weights), MAX_TERMS),
        known_share=sum(map(weights.__getitem__, usable)) / (sum(weights.values()) or 1),
        frequencies=[frequencies.get(term, {}) for term in terms],
        pairs=_pairs(text, terms),
        counter=TermCounter(terms, thesaurus.near([t.text for t in terms]) if thesaurus else []),
    )


def _terms_of(db: Connection, text: str) -> dict[Term, int]:
    """One for each stem, with the number of times that it comes."""
    inflector, asked = Inflector(db), words(text)
    language = max(STOPWORDS, key=lambda each: len(STOPWORDS[each].intersection(asked)))
    ignored = ASKING.union(FUNCTION_WORDS, () if language == "en" else STOPWORDS[language])
    telling = [word for word in asked if word not in ignored]
    repeats, written = Counter(map(stem, telling)), {stem(word): word for word in telling}
    return {inflector.inflect_term(Term(w, (w,))): repeats[key] for key, w in written.items()}


def _pairs(text: str, terms: Sequence[Term]) -> dict[str, float]:
    asked = {stem(term.text) for term in terms}
    found = [f" {a} {b} " for a, b in pairwise(stems(text)) if a in asked and b in asked]
    return dict.fromkeys(found, 1 / max(len(terms) - 1, 1))


def _burstiness(frequencies: Mapping[int, float] | None) -> float:
    """A word that names a subject comes many times in a paper, if at all. `fiddle` is just rare."""
    return COMMON_BURSTINESS if frequencies is None else fmean(frequencies.values() or [1])


def _is_stopword(term: Term) -> bool:
    return term.words[0] in STOPWORDS["en"]
