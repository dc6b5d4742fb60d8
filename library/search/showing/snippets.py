"""The best passage of a page, and the section that it lies in."""

import re
from bisect import bisect_left
from collections.abc import Sequence

from library.pages import Heading
from library.search.found import PageHit, Span
from library.search.language.query import Term
from library.search.showing.occurrences import merged, occurrences

LENGTH = 200
LEAD = 60  # characters before the first highlight
MAX_WINDOWS = 100
LONGEST_WORD = 25


def page_hit(
    number: int, page: str, terms: Sequence[Term], title: str, headings: Sequence[Heading]
) -> PageHit:
    text = " ".join(page.split())
    found = occurrences(text, terms)
    # A hit shows its title anyway. A phrase that runs on to the next page is at the end of this.
    title_end = _end_of(title, text) if number == 1 and title else 0
    telling = {span: term for span, term in found.items() if span[0] >= title_end} or found
    focus = _densest(telling) if telling else max(len(text) - LENGTH + LEAD, 0)
    start, end = _passage(text, focus)
    opening, closing = "… " if start else "", " …" if end < len(text) else ""
    shift = len(opening) - start
    inside = [(a + shift, min(b, end) + shift) for a, b in found if start <= a < end]
    section = section_at(headings, number, text, focus)
    return PageHit(number, opening + text[start:end] + closing, merged(inside), section)


def _end_of(title: str, text: str) -> int:
    return text.index(title) + len(title) if title in text else 0


def _densest(found: dict[Span, Term]) -> int:
    """Where the passage with the most terms begins."""
    starts, terms = [start for start, _ in found], list(found.values())

    def density(first: int) -> tuple[int, int]:
        within = terms[first : bisect_left(starts, starts[first] + LENGTH - LEAD - LONGEST_WORD)]
        return len({term.text for term in within}), len(within)

    return starts[max(range(min(len(starts), MAX_WINDOWS)), key=density)]


def _passage(text: str, focus: int) -> Span:
    """A stretch around the focus that ends at spaces, in scripts that have them."""
    start = max(min(focus - LEAD, len(text) - LENGTH), 0)
    end = min(start + LENGTH, len(text))
    if start and (space := text.find(" ", start, min(start + LONGEST_WORD, focus))) >= 0:
        start = space + 1
    if end < len(text) and (space := text.find(" ", end, end + LONGEST_WORD)) >= 0:
        end = space
    return start, end


def section_at(headings: Sequence[Heading], number: int, text: str, focus: int) -> str | None:
    """The last heading before a place on a page."""
    before = [
        heading.text
        for heading in headings
        if heading.page < number or (heading.page == number and _place(heading.text, text) <= focus)
    ]
    return before[-1] if before else None


def _place(heading: str, text: str) -> int:
    """Where a heading stands on its page; at the top, if it is not printed in the same words."""
    if (place := text.find(heading)) >= 0:
        return place
    match = re.search(as_printed(heading), text)
    return match.start() if match else 0


def as_printed(heading: str) -> str:
    """A pattern for it in any case and spacing: `1 Introduction` may be `1. INTRODUCTION`."""
    return "(?i:{})".format(r"\W{0,3}".join(re.findall(r"\w+", heading)))
