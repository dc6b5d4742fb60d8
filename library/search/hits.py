"""Dress scored documents as hits, with their best pages and matching rows."""

from collections.abc import Mapping, Sequence

from sqlalchemy import Connection

from library.search import snippets, tables
from library.search.query import Term
from library.search.records import Hit, PageHit
from library.store import contents, documents, fulltext, labels
from library.text.stopwords import STOPWORDS

PAGES_PER_HIT = 3


def hits_for(db: Connection, scores: Mapping[int, float], terms: Sequence[Term]) -> tuple[Hit, ...]:
    cards = documents.cards(db, scores)
    pages = _best_pages(db, list(scores), on_pages(terms))
    in_tables = [term for term in terms if term.field == "table"]
    return tuple(
        Hit(
            id=document,
            paths=(card := cards[document]).paths,
            title=card.title,
            label=card.label,
            authors=card.authors,
            year=card.year,
            status=card.status,
            times_cited=card.times_cited,
            score=round(score, 4),
            pages=pages.get(document, ()),
            tables=tuple(tables.matching_rows(db, document, in_tables)) if in_tables else (),
        )
        for document, score in scores.items()
    )


def _best_pages(
    db: Connection, ids: list[int], terms: list[Term]
) -> dict[int, tuple[PageHit, ...]]:
    if not terms:
        return {}
    metadata, found = labels.metadata_of(db, ids), {}
    for document, entry in fulltext.entries_of(db, ids).items():
        best = snippets.ranked_pages(entry, terms)[:PAGES_PER_HIT]
        texts, headings = contents.page_texts(db, document, best), metadata[document].headings
        found[document] = tuple(snippets.page_hit(n, texts[n], terms, headings) for n in best)
    return found


def on_pages(terms: Sequence[Term]) -> list[Term]:
    """The terms that are worth highlighting on a page."""
    printed = [term for term in terms if term.field in (None, "note", "table")]
    telling = [
        term for term in printed if len(term.words) > 1 or term.words[0] not in STOPWORDS["en"]
    ]
    return telling or printed
