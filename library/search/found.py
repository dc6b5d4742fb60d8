"""What a search returns."""

from dataclasses import dataclass, fields
from typing import Any, Literal, get_args

from library.display import html_table, shown_as
from library.pages import Box
from library.records import Card, Status
from library.regions.region import Figure

Order = Literal["score", "cited", "year", "title"]
ORDERS: tuple[Order, ...] = get_args(Order)
Span = tuple[int, int]  # of characters


@dataclass(frozen=True, slots=True)
class PageHit:
    page: int
    snippet: str
    highlights: tuple[Span, ...]  # in the snippet
    section: str | None


@dataclass(frozen=True, slots=True)
class TableHit:
    page: int
    bbox: Box
    caption: str | None
    header: tuple[tuple[str, ...], ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class NoteHit:
    page: int | None  # of a highlight or comment; the document's own note has none
    snippet: str
    highlights: tuple[Span, ...]  # in the snippet


@dataclass(frozen=True, slots=True, kw_only=True)
class Found:
    """The document that a hit or a passage is from."""

    id: int
    paths: tuple[str, ...]
    title: str | None
    label: str  # the title, or else the file name
    authors: tuple[str, ...]
    year: int | None
    status: Status


def found_in(card: Card) -> dict[str, Any]:
    return {field.name: getattr(card, field.name) for field in fields(Found)}


@shown_as("id", "label", "year")
@dataclass(frozen=True, slots=True, kw_only=True)
class Hit(Found):
    times_cited: int
    score: float
    pages: tuple[PageHit, ...] = ()  # the best first
    tables: tuple[TableHit, ...] = ()  # for `table:`
    figures: tuple[Figure, ...] = ()  # for `figure:`
    notes: tuple[NoteHit, ...] = ()  # the user's own words that match
    lacks: str | None = None  # for a near match, the term that it does not hold


def _hits_table(results: "Results") -> str:
    rows = [
        (hit.id, hit.label, hit.authors[:3], hit.year, best and best.page, best and best.snippet)
        for hit in results.hits
        for best in hit.pages[:1] or [None]
    ]
    return html_table([("id", "label", "authors", "year", "page", "snippet")], rows, results.total)


@shown_as("total", "hits", table=_hits_table)
@dataclass(frozen=True, slots=True, kw_only=True)
class Results:
    total: int
    hits: tuple[Hit, ...]
    ids: tuple[int, ...]  # of all hits, in order
    near: tuple[Hit, ...] = ()  # each lacks one term; offered when hits are few
    related: tuple[Hit, ...] = ()  # on the subject of the best hits, but not matching the query
    spelling: str | None = None  # the query with unknown words corrected
    asks_for_passages: bool = False  # it is a question, or loose words with few hits
    advice: str | None = None  # why there may be no hits
    unsearchable: int = 0  # documents with no text to search
