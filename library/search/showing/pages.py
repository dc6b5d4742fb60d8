"""Which pages of a document hold the terms of a query, told from its stored stems."""

import re
from collections.abc import Container, Sequence
from itertools import pairwise

from library.search.language.query import Term
from library.text.entry import PAGE_BREAK, IndexEntry, spaced
from library.text.words import stem


def ranked_pages(
    entry: IndexEntry, terms: Sequence[Term], last_resort: Container[int] = ()
) -> list[int]:
    """The pages that hold any term: first by how many of the terms, then by how often."""
    pages = entry.stems.split(PAGE_BREAK)
    counts = [_counts(pages, needles) for term in terms if (needles := _needles(entry, term))]
    rank = {
        number: (sum(map(bool, row)), number not in last_resort, sum(count**0.5 for count in row))
        for number, row in enumerate(zip(*counts, strict=True), 1)
        if any(row)
    }
    return sorted(rank, key=rank.__getitem__, reverse=True) or _straddled(pages, terms)


def _needles(entry: IndexEntry, term: Term) -> list[str]:
    if not term.is_prefix:
        return list(map(spaced, term.phrases))
    *lead, _ = term.phrases[0]
    begun = term.words[-1]
    written = re.findall(rf" ({re.escape(begun)}\S*)", f" {entry.words}")
    cut_short = {f"{stemmed} " for stemmed in map(stem, written) if not stemmed.startswith(begun)}
    return [" ".join(["", *lead, ending]) for ending in (begun, *cut_short)]


def _counts(pages: Sequence[str], needles: Sequence[str]) -> list[int]:
    return [sum(map(page.count, needles)) for page in pages]


def _straddled(pages: Sequence[str], terms: Sequence[Term]) -> list[int]:
    """The pages on which a phrase begins that ends on the next."""
    needles = [spaced(term.phrases[0]) for term in terms if len(term.words) > 1]
    pairs = (first + second[1:] for first, second in pairwise(pages)) if needles else ()
    return [number for number, pair in enumerate(pairs, 1) if any(map(pair.count, needles))]
