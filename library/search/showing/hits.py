"""Dress scored documents as hits, with their best pages and matching rows."""

import sys
from collections.abc import Mapping, Sequence
from itertools import zip_longest

from sqlalchemy import Connection

from library.lexicon.headings import is_references_heading
from library.pages import Heading
from library.search.found import Hit, PageHit, found_in
from library.search.language.query import Term
from library.search.showing import figures, notes, snippets, tables
from library.search.showing.pages import ranked_pages
from library.store import documents
from library.store.derived import contents
from library.store.searching import indexes
from library.text.stopwords import STOPWORDS

PAGES_PER_HIT = 3


def hits_for(db: Connection, scores: Mapping[int, float], terms: Sequence[Term]) -> tuple[Hit, ...]:
    if not scores:
        return ()
    cards = documents.cards(db, scores)
    pages = _best_pages(
        db, list(scores), [term for term in on_pages(terms) if term.field != "note"]
    )
    shown = figures.matching(db, scores, terms)
    noted = notes.matching(db, scores, on_pages(terms))
    in_tables = [term for term in terms if term.field == "table"]
    return tuple(
        Hit(
            **found_in(cards[document]),
            times_cited=cards[document].times_cited,
            score=round(score, 4),
            pages=pages.get(document, ()),
            tables=tuple(tables.matching_rows(db, document, in_tables)) if in_tables else (),
            figures=tuple(shown.get(document, ())),
            notes=noted.get(document, ()),
        )
        for document, score in scores.items()
    )


def _best_pages(
    db: Connection, ids: list[int], terms: list[Term]
) -> dict[int, tuple[PageHit, ...]]:
    if not terms:
        return {}
    titles, headings = documents.titles(db, ids), contents.headings_of(db, ids)
    best = {
        key: ranked_pages(entry, terms, _reference_pages(headings[key]))[:PAGES_PER_HIT]
        for key, entry in indexes.entries_of(db, ids).items()
    }
    texts = contents.chosen_texts(db, ((key, n) for key in best for n in best[key]))
    return {
        key: tuple(
            snippets.page_hit(n, texts[key, n], terms, titles[key], headings[key]) for n in numbers
        )
        for key, numbers in best.items()
    }


def _reference_pages(headings: Sequence[Heading]) -> range:
    """A reference list repeats a paper's words, and says nothing about them."""
    for heading, following in zip_longest(headings, headings[1:]):
        if heading.level == 1 and is_references_heading(heading.text):
            return range(heading.page, following.page if following else sys.maxsize)
    return range(0)


def on_pages(terms: Sequence[Term]) -> list[Term]:
    """The terms that are worth highlighting on a page."""
    printed = [term for term in terms if term.field in (None, "note", "table", "figure")]
    telling = [
        term for term in printed if len(term.words) > 1 or term.words[0] not in STOPWORDS["en"]
    ]
    return telling or printed
