"""A document's labels: its metadata, under the user's corrections, and the user's own words.

Whatever changes one of their sources calls `refresh`, which brings lists and search into line.
"""

from collections.abc import Collection, Iterable
from dataclasses import replace
from pathlib import PurePath
from typing import Any

from sqlalchemy import Connection, select

from library.metadata.records import Metadata
from library.pages import Annotation, Heading
from library.store import files, indexes, own, rows
from library.store.columns import among
from library.store.models import descriptions, documents


def metadata_of(db: Connection, ids: Collection[int]) -> dict[int, Metadata]:
    query = select(descriptions.c.document_id, descriptions.c.metadata)
    stored = rows.fetch(db, query.where(among(descriptions.c.document_id, ids)))
    found = dict.fromkeys(ids, Metadata()) | {key: _metadata(about) for key, about in stored}
    for document, corrections in own.corrections_of(db, ids).items():
        found[document] = replace(found[document], **corrections)
    return found


def _metadata(stored: dict[str, Any]) -> Metadata:
    lists: dict[str, Any] = {
        "authors": tuple(stored["authors"]),
        "keywords": tuple(stored["keywords"]),
        "headings": tuple(Heading(**heading) for heading in stored["headings"]),
    }
    return Metadata(**stored | lists)


def annotations_of(db: Connection, ids: Iterable[int]) -> dict[int, tuple[Annotation, ...]]:
    query = select(descriptions.c.document_id, descriptions.c.annotations)
    stored = rows.fetch(db, query.where(among(descriptions.c.document_id, ids)))
    return {document: tuple(Annotation(**mark) for mark in marks) for document, marks in stored}


def refresh(db: Connection, ids: Collection[int]) -> None:
    if not ids:
        return
    metadata, annotations = metadata_of(db, ids), annotations_of(db, ids)
    paths, tags, notes = files.paths_of(db, ids), own.tags_of(db, ids), own.notes_of(db, ids)

    def fields(document: int) -> dict[indexes.Field, Iterable[str]]:
        known = metadata[document]
        marks = [text for a in annotations.get(document, ()) for text in (a.quote, a.comment)]
        return {
            "title": [known.title or ""],
            "author": known.authors,
            "name": [PurePath(path).stem for path in paths.get(document, ())],
            "source": filter(None, [known.venue, known.doi, known.arxiv, *known.keywords]),
            "own": tags.get(document, ()),
            "note": [notes.get(document, ""), *marks],
        }

    indexes.put_fields(db, {document: fields(document) for document in ids})
    listed = {
        document: {"title": known.title, "authors": known.authors, "year": known.year}
        for document, known in metadata.items()
    }
    rows.change(db, documents.c.id, listed)
