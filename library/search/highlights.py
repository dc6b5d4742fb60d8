"""Where a text holds the terms of a query."""

from collections.abc import Sequence
from functools import lru_cache

from library.search.query import Term
from library.search.records import Span
from library.text.words import stem, tokens

_stem = lru_cache(50_000)(stem)


def occurrences(text: str, terms: Sequence[Term]) -> dict[Span, Term]:
    """In order of their place in the text."""
    found = list(tokens(text))
    stems = [_stem(token.word) for token in found]
    spans = {}
    for term in terms:
        for phrase in term.phrases[:1] if term.is_prefix else term.phrases:
            *lead, last = phrase
            if term.is_prefix:
                ends = [
                    at for at, token in enumerate(found) if token.word.startswith(term.words[-1])
                ]
            else:
                ends = [at for at, each in enumerate(stems) if each == last]
            for end in ends:
                if (start := end - len(lead)) >= 0 and stems[start:end] == lead:
                    spans[found[start].start, found[end].end] = term
    return dict(sorted(spans.items(), key=lambda item: item[0]))


def merged(spans: Sequence[Span]) -> tuple[Span, ...]:
    """Ordered spans, with those that overlap made one."""
    apart: list[Span] = []
    for start, end in spans:
        if apart and start <= apart[-1][1]:
            apart[-1] = apart[-1][0], max(end, apart[-1][1])
        else:
            apart.append((start, end))
    return tuple(apart)
