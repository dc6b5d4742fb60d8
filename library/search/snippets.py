"""The best pages of a hit, and the best passage of each."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from library.pages import Heading
from library.search.highlights import merged, occurrences
from library.search.query import Term
from library.search.records import PageHit, Span
from library.text.entry import PAGE_BREAK, Entry
from library.text.words import fold, stem

LENGTH = 200
LEAD = 60  # characters before the first highlight
MAX_COMPLETIONS = 30
MAX_WINDOWS = 100
LONGEST_WORD = 25


def ranked_pages(entry: Entry, terms: Sequence[Term]) -> list[int]:
    """The pages that hold any term: first by how many of the terms, then by how often."""
    pages = entry.stems.split(PAGE_BREAK)
    counts = [_counts(pages, needles) for term in terms if (needles := _needles(entry, term))]
    merit = {
        number: (sum(map(bool, row)), sum(count**0.5 for count in row))
        for number, row in enumerate(zip(*counts, strict=True), 1)
        if any(row)
    }
    return sorted(merit, key=merit.__getitem__, reverse=True) or _straddled(pages, terms)


def _needles(entry: Entry, term: Term) -> list[str]:
    if not term.is_prefix:
        return [f" {' '.join(phrase)} " for phrase in term.phrases]
    *lead, _ = term.phrases[0]
    written = re.findall(rf" ({re.escape(term.words[-1])}\S*)", f" {entry.words}")
    endings = dict.fromkeys(map(stem, written[:MAX_COMPLETIONS]))
    return [f" {' '.join([*lead, ending])} " for ending in endings]


def _counts(pages: Sequence[str], needles: Sequence[str]) -> list[int]:
    return [sum(map(page.count, needles)) for page in pages]


def _straddled(pages: Sequence[str], terms: Sequence[Term]) -> list[int]:
    """The pages on which a phrase begins that ends on the next."""
    needles = [f" {' '.join(term.phrases[0])} " for term in terms if len(term.words) > 1]
    pairs = (first + second[1:] for first, second in pairwise(pages))
    return (
        [n for n, pair in enumerate(pairs, 1) if any(needle in pair for needle in needles)]
        if needles
        else []
    )


def page_hit(number: int, page: str, terms: Sequence[Term], headings: Sequence[Heading]) -> PageHit:
    text = " ".join(page.split())
    found = occurrences(text, terms)
    focus = _densest(found) if found else max(len(text) - LENGTH + LEAD, 0)
    start, end = _passage(text, focus)
    opening, closing = "… " if start else "", " …" if end < len(text) else ""
    shift = len(opening) - start
    inside = [(a + shift, min(b, end) + shift) for a, b in found if start <= a < end]
    section = _section(headings, number, text, focus)
    return PageHit(number, opening + text[start:end] + closing, merged(inside), section)


def _densest(found: dict[Span, Term]) -> int:
    """Where the passage with the most terms begins."""
    starts, terms = [start for start, _ in found], list(found.values())

    def merit(first: int) -> tuple[int, int]:
        within = terms[first : bisect_left(starts, starts[first] + LENGTH - LEAD - LONGEST_WORD)]
        return len({term.text for term in within}), len(within)

    return starts[max(range(min(len(starts), MAX_WINDOWS)), key=merit)]


def _passage(text: str, focus: int) -> Span:
    """A stretch around the focus that ends at spaces, in scripts that have them."""
    start = max(min(focus - LEAD, len(text) - LENGTH), 0)
    end = min(start + LENGTH, len(text))
    if start and (space := text.find(" ", start, min(start + LONGEST_WORD, focus))) >= 0:
        start = space + 1
    if end < len(text) and (space := text.find(" ", end, end + LONGEST_WORD)) >= 0:
        end = space
    return start, end


def _section(headings: Sequence[Heading], number: int, text: str, focus: int) -> str | None:
    """The last heading before a place on a page."""
    current = None
    for heading in headings:
        if heading.page < number or (
            heading.page == number and _place(heading.text, text) <= focus
        ):
            current = heading.text
    return current


def _place(heading: str, text: str) -> int:
    """Where a heading stands on its page; at the top, if it is not printed as it is listed."""
    places = (text.find(heading), text.find(heading.upper()), fold(text).find(fold(heading)))
    return next((place for place in places if place >= 0), 0)
