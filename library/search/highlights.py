"""Where a text holds the terms of a query."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from library.search.query import Term
from library.search.records import Span
from library.text.words import WORD, root, stem, words


class Token(NamedTuple):
    start: int
    end: int
    word: str
    stem: str


GAP = Token(0, 0, "", "")  # stands for any words that no term holds


def occurrences(text: str, terms: Sequence[Term]) -> dict[Span, Term]:
    """In order of their place in the text."""
    found = _likely_tokens(text, terms)
    stems = [token.stem for token in found]
    spans = {}
    for term in terms:
        for *lead, last in term.phrases[:1] if term.is_prefix else term.phrases:
            if term.is_prefix:
                ends = [
                    at for at, token in enumerate(found) if token.word.startswith(term.words[-1])
                ]
            else:
                ends = [at for at, stemmed in enumerate(stems) if stemmed == last]
            for end in ends:
                if (start := end - len(lead)) >= 0 and stems[start:end] == lead:
                    spans[found[start].start, found[end].end] = term
    return dict(sorted(spans.items(), key=lambda item: item[0]))


def _likely_tokens(text: str, terms: Sequence[Term]) -> list[Token]:
    """Stemming a whole page would be most of the cost of a search, and few words can match."""
    roots = {root(stemmed) for term in terms for phrase in term.phrases for stemmed in phrase}
    roots.update(term.words[-1] for term in terms if term.is_prefix)
    may_match = re.compile("|".join(map(re.escape, sorted(roots)))).search
    found, offset = [GAP], 0
    for piece in text.split(" "):
        if not piece.isascii() or may_match(piece.lower()):
            found += (
                Token(offset + t.start, offset + t.end, t.word, t.stem) for t in _tokens(piece)
            )
        elif found[-1] is not GAP and words(piece):
            found.append(GAP)
        offset += len(piece) + 1
    return found


@lru_cache(10_000)
def _tokens(piece: str) -> tuple[Token, ...]:
    written = WORD.finditer(piece)
    return tuple(
        Token(*match.span(), word, stem(word)) for match in written for word in words(match[0])
    )


def merged(spans: Sequence[Span]) -> tuple[Span, ...]:
    """Ordered spans, with those that overlap made one."""
    apart: list[Span] = []
    for start, end in spans:
        if apart and start <= apart[-1][1]:
            apart[-1] = apart[-1][0], max(end, apart[-1][1])
        else:
            apart.append((start, end))
    return tuple(apart)
