"""A document's record: each value with its source, and all of them merged.

Search, links, the map and the exports see only the merged record, in which each field has the
value of its highest source. That value may be empty: the user can say that a paper has no year.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

from sqlalchemy import Connection, delete, select

from library.lexicon.people import Person
from library.metadata.fields import FIELDS, Fields, Source, Syntax
from library.store import files, progress
from library.store.derived import contents
from library.store.schema import documents, field_values
from library.store.searching import indexes
from library.store.sqlite import rows
from library.store.sqlite.column_types import among
from library.store.user import own

Values = Mapping[str, Any]  # by the name of their field
RANKS = {source.value: rank for rank, source in enumerate(Source)}
# The fields that have a column of the search index to themselves.
OWN_COLUMNS: dict[str, indexes.Field] = {"title": "title", "authors": "author"}


@dataclass(frozen=True, slots=True)
class MergedRecord:
    values: Values
    sources: Mapping[str, Source]

    @property
    def fields(self) -> Fields[Person]:
        return Fields(**self.values)


def records_of(
    db: Connection, ids: Collection[int], below: Source | None = None, without: Source | None = None
) -> dict[int, MergedRecord]:
    """With `below`, as they would be without that source and the higher ones."""
    values: dict[int, dict[str, Any]] = {document: {} for document in ids}
    sources: dict[int, dict[str, Source]] = {document: {} for document in ids}
    query = select(*field_values.c["document_id", "field", "source", "value"])
    if below:
        query = query.where(field_values.c.source.in_(list(RANKS)[: RANKS[below]]))
    if without:
        query = query.where(field_values.c.source != without)
    stored = rows.fetch(db, query.where(among(field_values.c.document_id, ids)))
    for document, name, source, value in sorted(stored, key=lambda row: RANKS[row[2]]):
        values[document][name] = _typed(name, value)
        sources[document][name] = Source(source)
    return {document: MergedRecord(values[document], sources[document]) for document in ids}


def values_from(db: Connection, source: Source, ids: Iterable[int] | None) -> dict[int, Values]:
    """What one source says of those documents of which it says anything."""
    query = select(*field_values.c["document_id", "field", "value"]).where(
        field_values.c.source == source, among(field_values.c.document_id, ids)
    )
    found: dict[int, dict[str, Any]] = defaultdict(dict)
    for document, name, value in rows.fetch(db, query):
        found[document][name] = _typed(name, value)
    return dict(found)


def field_of_all(db: Connection, name: str, ids: Iterable[int] | None = None) -> dict[int, Any]:
    """One field's merged value, for each document that has one."""
    query = select(*field_values.c["document_id", "source", "value"]).where(
        field_values.c.field == name, among(field_values.c.document_id, ids)
    )
    ranked = sorted(rows.fetch(db, query), key=lambda row: RANKS[row[1]])
    highest = {document: value for document, _, value in ranked}
    return {document: _typed(name, value) for document, value in highest.items() if value}


def titles_of(db: Connection, ids: Iterable[int]) -> dict[int, list[str]]:
    """Every title that any source gives each document."""
    query = select(*field_values.c["document_id", "value"]).where(
        field_values.c.field == "title", among(field_values.c.document_id, ids)
    )
    titles: dict[int, list[str]] = defaultdict(list)
    for document, title in rows.fetch(db, query):
        titles[document] += [title] if title else []
    return titles


def _typed(name: str, stored: Any) -> Any:
    if not isinstance(stored, list):
        return stored
    is_people = FIELDS[name].syntax is Syntax.PEOPLE
    return tuple(Person(**each) for each in stored) if is_people else tuple(stored)


def as_shown(values: Values) -> dict[str, Any]:
    """With names in place of people."""
    return {
        name: tuple(each.name for each in value) if FIELDS[name].syntax is Syntax.PEOPLE else value
        for name, value in values.items()
    }


def put(db: Connection, source: Source, records: Mapping[int, Values]) -> None:
    """Make these all that a source says of the documents, and bring the library into line."""
    refresh(db, store(db, source, records))


def store(db: Connection, source: Source, records: Mapping[int, Values]) -> list[int]:
    """Returns the documents whose values changed, which the caller must `refresh`."""
    before = values_from(db, source, records)
    changed = [document for document in records if records[document] != before.get(document, {})]
    if changed:
        from_source = delete(field_values).where(field_values.c.source == source)
        db.execute(from_source.where(among(field_values.c.document_id, changed)))
        new = (
            {"document_id": document, "field": name, "source": source, "value": value}
            for document in changed
            for name, value in records[document].items()
        )
        rows.add(db, field_values, new)
        touched = progress.Input.GAPS if source is Source.CITATIONS else progress.Input.RECORD
        progress.touch(db, touched, changed)
    return changed


def take_in(db: Connection, ids: Collection[int]) -> None:
    """These documents have been given the values of others."""
    progress.touch(db, progress.Input.RECORD, ids)
    refresh(db, ids)


def refresh(db: Connection, ids: Collection[int]) -> None:
    """Copy records, file names and the user's own words to where lists and search read them."""
    if not ids:
        return
    records, annotations = records_of(db, ids), contents.annotations_of(db, ids)
    paths, tags, notes = files.paths_of(db, ids), own.tags_of(db, ids), own.notes_of(db, ids)
    searched, listed = {}, {}
    for document, record in records.items():
        shown = as_shown(record.values)
        marks = [text for a in annotations.get(document, ()) for text in (a.quote, a.comment)]
        searched[document] = columns = _searched(shown, record.sources)
        columns["name"] = [PurePath(path).stem for path in paths.get(document, ())]
        columns["own"] = list(tags.get(document, ()))
        columns["note"] = [notes.get(document, ""), *marks]
        listed[document] = {
            "title": shown.get("title"),
            "authors": shown.get("authors", ()),
            "year": shown.get("year"),
        }
    indexes.put_fields(db, searched)
    rows.change(db, documents.c.id, listed)


def _searched(shown: Values, sources: Mapping[str, Source]) -> dict[indexes.Field, list[str]]:
    columns: dict[indexes.Field, list[str]] = {"title": [], "author": [], "source": []}
    for name, field in FIELDS.items():
        # A paragraph that was read off the page is in the index of the pages already.
        is_printed = field.syntax is Syntax.PARAGRAPH and sources.get(name) is Source.PAGE
        if field.is_searched and not is_printed and (value := shown.get(name)):
            columns[OWN_COLUMNS.get(name, "source")] += value if field.is_list else [value]
    return columns
