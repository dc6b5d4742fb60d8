"""What to offer when one wrong word hides the paper: near matches, and a spelling."""

import heapq
from collections.abc import Mapping, Sequence
from dataclasses import replace

from library.search import ranking, spelling
from library.search.hits import hits_for
from library.search.matching import Matcher
from library.search.query import And, Term, distinct_terms
from library.search.records import Hit
from library.store import fulltext
from library.text.words import WORD, fold, stem

NEAR_MATCHES = 5
MAX_CORRECTIONS = 5


def corrections(matcher: Matcher, terms: Sequence[Term]) -> dict[str, str]:
    """A known word for each word of the query that no document holds."""
    unmatched = [term for term in terms if not term.is_prefix and not matcher.evaluate(term)]
    suspects = list(dict.fromkeys(word for term in unmatched for word in term.words))
    unknown = [word for word in suspects if not fulltext.in_body(matcher.db, [(stem(word),)])]
    found = {word: spelling.correction(matcher.db, word) for word in unknown[:MAX_CORRECTIONS]}
    return {word: known for word, known in found.items() if known}


def respelled(text: str, mended: Mapping[str, str]) -> str:
    return WORD.sub(lambda match: mended.get(fold(match[0]), match[0]), text)


def near_matches(matcher: Matcher, query: And, mended: Mapping[str, str]) -> tuple[Hit, ...]:
    """The best documents that meet every condition but for one term.

    Where that term is misspelt, those that hold the right spelling come first.
    """
    parts, terms = query.parts, distinct_terms(query)
    offers: list[tuple[float, int, Term, list[Term]]] = []
    for lacking in (part for part in dict.fromkeys(parts) if isinstance(part, Term)):
        others = [term for term in terms if term != lacking]
        rest = matcher.evaluate(And(tuple(part for part in parts if part != lacking)))
        intended = replace(lacking, words=tuple(mended.get(word, word) for word in lacking.words))
        if intended != lacking and (holders := rest & matcher.evaluate(intended)):
            rest, others = holders, [*others, intended]
        if others:
            scores = ranking.scores(matcher, others, rest - matcher.evaluate(lacking))
            offers += ((score, document, lacking, others) for document, score in scores.items())
    best = heapq.nsmallest(NEAR_MATCHES, offers, key=lambda offer: (-offer[0], offer[1]))
    return tuple(
        replace(hit, lacks=lacking.text)
        for score, document, lacking, others in best
        for hit in hits_for(matcher.db, {document: score}, others)
    )
