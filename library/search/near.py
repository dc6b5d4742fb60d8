"""What to offer when one wrong word hides the paper: near matches, and a spelling."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from library.search import ranking, spelling
from library.search.hits import hits_for
from library.search.matching import Matcher
from library.search.query import And, Query, Term, distinct_terms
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

    Where that term is misspelt, they are those that match the corrected query, if any do.
    """

    def intended(part: Query) -> Query:
        if not isinstance(part, Term):
            return part
        return replace(part, words=tuple(mended.get(word, word) for word in part.words))

    parts = list(dict.fromkeys(query.parts))
    scores: dict[int, float] = {}
    offers: list[tuple[Term, list[Term], set[int]]] = []
    for lacking in (part for part in parts if isinstance(part, Term)):
        rest = And(tuple(part for part in parts if part != lacking))
        if intended(lacking) != lacking and matcher.evaluate(
            meant := And(tuple(map(intended, parts)))
        ):
            rest = meant
        holders = matcher.evaluate(rest) - matcher.evaluate(lacking) - scores.keys()
        if holders and (others := distinct_terms(rest)):
            scores |= ranking.scores(matcher, others, holders)
            offers.append((lacking, others, holders))
    best = ranking.best_first(scores)[:NEAR_MATCHES]
    hits = {
        hit.id: replace(hit, lacks=lacking.text)
        for lacking, others, holders in offers
        for hit in hits_for(matcher.db, {d: scores[d] for d in best if d in holders}, others)
    }
    return tuple(hits[document] for document in best)
