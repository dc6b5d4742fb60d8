"""The FTS5 tables. Each has one row per document, whose rowid is the document's id.

Words are cut, folded and stemmed by `library.text`; FTS5 only splits at spaces.

body_index   The stems of all pages, with positions.
word_index   The distinct words as written, for prefixes and spelling. `vocabulary` lists them.
field_index  Title, authors and so on: stems, then the words as written, each after a WRITTEN.

The first two hold no content, and can delete a row only when given its exact tokens again, so
`entries` keeps those.
"""

import json
import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from operator import attrgetter
from typing import Literal, get_args

from sqlalchemy import Connection, delete, select

from library.store import rows
from library.store.columns import among, to_json
from library.store.models import entries
from library.text.entry import Entry
from library.text.words import stem, words

Field = Literal["title", "author", "name", "source", "own", "note", "cells"]
FIELDS: tuple[Field, ...] = get_args(Field)
WRITTEN = "_"
AFTER_EVERY_WORD = "\U0010ffff"
SCORE_STEPS = 10**12
Phrase = tuple[str, ...]


def put_entries(db: Connection, new: Mapping[int, Entry]) -> None:
    drop_entries(db, new)
    packed = (
        {"document_id": d, "stems": e.packed_stems, "words": e.packed_words} for d, e in new.items()
    )
    rows.add(db, entries, packed)
    _send(db, "INSERT INTO {0}(rowid, tokens) VALUES (?, ?)", new)


def drop_entries(db: Connection, ids: Iterable[int]) -> None:
    if old := entries_of(db, ids):
        _send(db, "INSERT INTO {0}({0}, rowid, tokens) VALUES ('delete', ?, ?)", old)
        db.execute(delete(entries).where(among(entries.c.document_id, old)))


def _send(db: Connection, command: str, chosen: Mapping[int, Entry]) -> None:
    """In one rising run: FTS5 writes a segment when ids fall or other statements come between."""
    for table, tokens in ("body_index", attrgetter("stems")), ("word_index", attrgetter("words")):
        for document in sorted(chosen):
            db.exec_driver_sql(command.format(table), (document, tokens(chosen[document])))


def entries_of(db: Connection, ids: Iterable[int]) -> dict[int, Entry]:
    found = db.execute(select(entries).where(among(entries.c.document_id, ids)))
    return {row.document_id: Entry(row.stems, row.words) for row in found}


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


def _quoted(phrase: Iterable[str]) -> str:
    return '"{}"'.format(" ".join(phrase).replace('"', '""'))


def _any_of(phrases: Iterable[Phrase]) -> str:
    return " OR ".join(map(_quoted, phrases))


def _matching(db: Connection, table: str, expression: str) -> set[int]:
    query = f"SELECT json_group_array(rowid) FROM {table} WHERE {table} MATCH ?"
    return set(json.loads(db.exec_driver_sql(query, (expression,)).scalar_one()))


def in_body(db: Connection, phrases: Sequence[Phrase]) -> set[int]:
    return _matching(db, "body_index", _any_of(phrases)) if phrases else set()


def begun_in_body(db: Connection, phrase: Phrase) -> set[int]:
    """Documents that hold the stems, the last of them only begun."""
    return _matching(db, "body_index", f"{_quoted(phrase)} *")


def weights_in_body(
    db: Connection, phrase: Phrase, ids: Collection[int] | None = None
) -> dict[int, float]:
    """BM25's weight for how often documents hold a phrase of stems, from 0 to 2.2.

    FTS5's own rarity factor is taken out: it is nil for whatever half of a library holds.
    """
    # One row comes back: Python gives up the interpreter at each, and an indexer may take it.
    # Integers are written and read in half the time of fractions.
    query = f"""
        SELECT count(*), json_group_array(id) FILTER (WHERE score),
               json_group_array(CAST(score * {SCORE_STEPS} AS INTEGER)) FILTER (WHERE score)
        FROM (
            SELECT rowid AS id, iif(
                :ids = 'null' OR +rowid IN (SELECT value FROM json_each(:ids)), -bm25(body_index), 0
            ) AS score
            FROM body_index WHERE body_index MATCH :phrase LIMIT -1
        )
    """
    asked = {"ids": to_json(None if ids is None else list(ids)), "phrase": _quoted(phrase)}
    holding, found, scores = db.exec_driver_sql(query, asked).one()
    unit = SCORE_STEPS * max(math.log((size(db) - holding + 0.5) / (holding + 0.5)), 1e-6)
    return dict(zip(json.loads(found), [score / unit for score in json.loads(scores)], strict=True))


def size(db: Connection) -> int:
    count: int = db.exec_driver_sql("SELECT count(*) FROM body_index_docsize").scalar_one()
    return count


def with_prefix(db: Connection, prefix: str) -> set[int]:
    return _matching(db, "word_index", f"{_quoted([prefix])} *")


def in_fields(db: Connection, fields: Iterable[Field], phrases: Sequence[Phrase]) -> set[int]:
    """Documents that hold one of the phrases of stems."""
    return _in_fields(db, fields, _any_of(phrases))


def in_fields_by_prefix(db: Connection, fields: Iterable[Field], phrase: Phrase) -> set[int]:
    """Documents that hold the words as written, the last of them only begun."""
    return _in_fields(db, fields, f"{_quoted(WRITTEN + word for word in phrase)} *")


def by_author(db: Connection, name: Phrase) -> set[int]:
    """Names are not stemmed, come in either order, and may leave out a middle initial."""
    parts = " ".join(_quoted([WRITTEN + word]) for word in name)
    return _in_fields(db, ["author"], f"NEAR({parts}, {len(name) - 1})")


def _in_fields(db: Connection, fields: Iterable[Field], expression: str) -> set[int]:
    return _matching(db, "field_index", f"{{{' '.join(fields)}}}: ({expression})")


def completions(db: Connection, prefix: str, limit: int) -> dict[str, int]:
    """Words that start with a prefix, with the number of documents that hold each."""
    query = "SELECT term, doc FROM vocabulary WHERE term >= ? AND term < ? LIMIT ?"
    found = db.exec_driver_sql(query, (prefix, prefix + AFTER_EVERY_WORD, limit))
    return {row.term: row.doc for row in found}


def frequencies(db: Connection, candidates: Iterable[str]) -> dict[str, int]:
    """Those of the candidates that some documents hold, with the number of them."""
    query = "SELECT term, doc FROM json_each(?) CROSS JOIN vocabulary ON term = value"
    return {row.term: row.doc for row in db.exec_driver_sql(query, (to_json(list(candidates)),))}
