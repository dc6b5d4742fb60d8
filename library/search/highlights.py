"""Where a text holds the terms of a query."""

from collections.abc import Sequence
from functools import lru_cache

from library.search.query import Term
from library.search.records import Span
from library.text.words import WORD, stem, words


@lru_cache(100_000)
def _analysed(written: str) -> tuple[tuple[str, str], ...]:
    """Each word that folding makes of a written one, with its stem. Mostly there is just one."""
    return tuple((word, stem(word)) for word in words(written))


def occurrences(text: str, terms: Sequence[Term]) -> dict[Span, Term]:
    """In order of their place in the text."""
    found = [(match, pair) for match in WORD.finditer(text) for pair in _analysed(match[0])]
    stems = [stemmed for _, (_, stemmed) in found]
    spans = {}
    for term in terms:
        for *lead, last in term.phrases[:1] if term.is_prefix else term.phrases:
            if term.is_prefix:
                begun = term.words[-1]
                ends = [at for at, (_, (word, _)) in enumerate(found) if word.startswith(begun)]
            else:
                ends = [at for at, stemmed in enumerate(stems) if stemmed == last]
            for end in ends:
                if (start := end - len(lead)) >= 0 and stems[start:end] == lead:
                    spans[found[start][0].start(), found[end][0].end()] = term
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
