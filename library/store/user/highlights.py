"""The highlights that the user made here. Each is tied to its words, and not to a position.

While the file is the one that a highlight was made in, its page is known. In a later version of the
file its words are looked for, nearest to that page first.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cache

from sqlalchemy import ColumnElement, Connection, delete, literal_column, select, update

from library.metadata.comparing import squash
from library.pages import Annotation, Excerpt
from library.store.schema import documents, highlights, pages
from library.store.sqlite import rows
from library.store.sqlite.column_types import among

# The stored text of a page may have a running head between two sentences.
SENTENCE_BREAK = re.compile(r"\.\s")
BROKEN_WORD = 20  # letters; a word that a page breaks is stored whole on one of the two


def annotations_of(db: Connection, ids: Collection[int]) -> dict[int, list[Annotation]]:
    """Each document's highlights, in the order in which they were made."""
    is_current = highlights.c.digest == documents.c.digest
    query = select(highlights, is_current.label("is_current")).join(documents)
    query = query.where(among(highlights.c.document_id, ids)).order_by(
        literal_column("highlights.rowid")
    )
    found, texts = defaultdict(list), {}
    for row in db.execute(query):
        parts = tuple(Excerpt(**part) for part in row.parts)
        made = Annotation(
            parts[0].page, "highlight", row.quote, row.comment, row.id, row.colour, parts
        )
        if not row.is_current:
            if row.document_id not in texts:
                texts = {row.document_id: _Pages(db, row.document_id)}
            made = _found_again(made, texts[row.document_id])
        found[row.document_id].append(made)
    return found


def add(db: Connection, document: int, highlight: Annotation) -> None:
    """Words that are not on the page that they name are treated as from another version."""
    text = _Pages(db, document)
    is_there = all(text.holds(part.page, part.quote) for part in highlight.parts)
    digest = db.scalar(select(documents.c.digest).where(documents.c.id == document))
    values = {
        name: getattr(highlight, name) for name in ("id", "quote", "comment", "colour", "parts")
    }
    rows.add(
        db, highlights, [{"document_id": document, "digest": digest if is_there else "", **values}]
    )


def comment_of(db: Connection, document: int, id: str) -> str | None:
    """None if there is no such highlight."""
    comment: str | None = db.scalar(select(highlights.c.comment).where(_this(document, id)))
    return comment


def change(db: Connection, document: int, id: str, **values: str) -> None:
    db.execute(update(highlights).where(_this(document, id)).values(values))


def remove(db: Connection, document: int, id: str) -> None:
    db.execute(delete(highlights).where(_this(document, id)))


def _this(document: int, id: str) -> ColumnElement[bool]:
    return (highlights.c.document_id == document) & (highlights.c.id == id)


class _Pages:
    """The letters and digits of a document's pages, read only when they are asked for."""

    def __init__(self, db: Connection, document: int) -> None:
        its = pages.c.document_id == document
        self.numbers: Sequence[int] = list(db.scalars(select(pages.c.number).where(its)))
        self._letters: Callable[[int], str] = cache(
            lambda n: squash(db.scalar(select(pages.c.text).where(its, pages.c.number == n)) or "")
        )

    def holds(self, number: int, quote: str) -> bool:
        before, own, after = map(self._letters, (number - 1, number, number + 1))
        letters = before[-BROKEN_WORD:] + own + after[:BROKEN_WORD] if own else ""
        return all(squash(each) in letters for each in SENTENCE_BREAK.split(quote))


def _found_again(highlight: Annotation, text: _Pages) -> Annotation:
    """The longest part is the least likely to be found by chance, and the others lie beside it."""
    longest = max(highlight.parts, key=lambda part: len(part.quote))
    nearest_first = sorted(text.numbers, key=lambda number: abs(number - longest.page))
    for quote in (longest.before + longest.quote, longest.quote):
        for shift in (n - longest.page for n in nearest_first if text.holds(n, quote)):
            parts = tuple(filter(None, (_near(part, shift, text) for part in highlight.parts)))
            if len(parts) == len(highlight.parts):
                return replace(highlight, page=parts[0].page, parts=parts)
    return replace(highlight, is_loose=True)


def _near(part: Excerpt, shift: int, text: _Pages) -> Excerpt | None:
    numbers = (part.page + shift + step for step in (0, -1, 1))
    return next((replace(part, page=n) for n in numbers if text.holds(n, part.quote)), None)
