"""Fill the FTS5 tables. Each has one row per document, whose rowid is the document's id.

Words are cut, folded and stemmed by `library.text`; FTS5 only splits at spaces.

body_index   The stems of all pages, with positions.
word_index   The distinct words as written, for prefixes and spelling. `vocabulary` lists them.
field_index  Title, authors and so on: stems, then the words as written, each after a WRITTEN.

The first two hold no content, and can delete a row only when given its exact tokens again, so
`entries` keeps those.
"""

from collections.abc import Iterable, Mapping
from operator import attrgetter
from typing import Literal, get_args

from sqlalchemy import Connection, delete, select

from library.store.schema import entries
from library.store.sqlite import rows
from library.store.sqlite.column_types import among, to_json
from library.text.entry import IndexEntry
from library.text.words import stem, words

Field = Literal["title", "author", "name", "source", "own", "note", "cells", "captions"]
FIELDS: tuple[Field, ...] = get_args(Field)
WRITTEN = "_"


def put_entries(db: Connection, new: Mapping[int, IndexEntry]) -> None:
    old = entries_of(db, new)  # reading a file again often gives the same words
    new = {key: entry for key, entry in new.items() if not _is_same(entry, old.get(key))}
    drop_entries(db, new)
    packed = (
        {"document_id": d, "stems": e.packed_stems, "words": e.packed_words} for d, e in new.items()
    )
    rows.add(db, entries, packed)
    _send(db, "INSERT INTO {0}(rowid, tokens) VALUES (?, ?)", new)


def _is_same(new: IndexEntry, old: IndexEntry | None) -> bool:
    if not old or new.packed_stems != old.packed_stems:
        return False
    return set(new.words.split()) == set(old.words.split())


def drop_entries(db: Connection, ids: Iterable[int]) -> None:
    if old := entries_of(db, ids):
        _send(db, "INSERT INTO {0}({0}, rowid, tokens) VALUES ('delete', ?, ?)", old)
        db.execute(delete(entries).where(among(entries.c.document_id, old)))


def _send(db: Connection, command: str, chosen: Mapping[int, IndexEntry]) -> None:
    """In one rising run: FTS5 writes a segment when ids fall or other statements come between."""
    for table, tokens in ("body_index", attrgetter("stems")), ("word_index", attrgetter("words")):
        for document in sorted(chosen):
            db.exec_driver_sql(command.format(table), (document, tokens(chosen[document])))


def entries_of(db: Connection, ids: Iterable[int]) -> dict[int, IndexEntry]:
    found = db.execute(select(entries).where(among(entries.c.document_id, ids)))
    return {row.document_id: IndexEntry(row.stems, row.words) for row in found}


def put_fields(db: Connection, values: Mapping[int, Mapping[Field, Iterable[str]]]) -> None:
    """Set some fields of each document, and keep its others."""
    query = "SELECT rowid, * FROM field_index WHERE rowid IN (SELECT value FROM json_each(?))"
    stored = {row[0]: tuple(row[1:]) for row in db.exec_driver_sql(query, (to_json([*values]),))}
    changed = []
    for document, fields in sorted(values.items()):
        old = stored.get(document, ("",) * len(FIELDS))
        new = tuple(
            _field_tokens(fields[field], ordered=field != "cells") if field in fields else kept
            for field, kept in zip(FIELDS, old, strict=True)
        )
        if new != old:
            changed.append((document, *new))
    if changed:
        slots = ", ?" * len(FIELDS)
        command = f"REPLACE INTO field_index(rowid, {', '.join(FIELDS)}) VALUES (?{slots})"
        db.exec_driver_sql(command, changed)


def _field_tokens(texts: Iterable[str], *, ordered: bool) -> str:
    """Fillers part the texts, so that neither a phrase nor a name runs into the next.

    Tables are bulky, and their rows are checked afterwards, so their words go in once each.
    """
    if not ordered:
        distinct = sorted(set(words(" ".join(texts))))
        return " ".join([*map(stem, distinct), *(WRITTEN + w for w in distinct if w.isalpha())])
    cut = [found for text in dict.fromkeys(texts) if (found := words(text))]
    stemmed = [" ".join(map(stem, found)) for found in cut]
    written = [" ".join(WRITTEN + word for word in found) for found in cut]
    return f" {WRITTEN} {WRITTEN} ".join(stemmed + written)


def drop_fields(db: Connection, ids: Iterable[int]) -> None:
    command = "DELETE FROM field_index WHERE rowid IN (SELECT value FROM json_each(?))"
    db.exec_driver_sql(command, (to_json(sorted(ids)),))


def optimize(db: Connection) -> None:
    """Merge each index, which is when deleted words leave it."""
    for table in ("body_index", "word_index", "field_index"):
        db.exec_driver_sql(f"INSERT INTO {table}({table}) VALUES ('optimize')")
