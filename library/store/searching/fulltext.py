"""Which documents hold some words, and how often. `indexes` describes the tables.

Each answer comes back as one row of JSON, for the reasons that `rows.fetch` gives.
"""

import json
import math
from collections.abc import Collection, Iterable, Sequence

from sqlalchemy import Connection

from library.store.searching.indexes import WRITTEN, Field
from library.store.sqlite.column_types import to_json

AFTER_EVERY_WORD = "\U0010ffff"
SCORE_STEPS = 10**12
Phrase = tuple[str, ...]


def _quoted(phrase: Iterable[str]) -> str:
    return '"{}"'.format(" ".join(phrase).replace('"', '""'))


def _any_of(phrases: Iterable[Phrase]) -> str:
    return " OR ".join(map(_quoted, phrases))


def _matching(db: Connection, table: str, expression: str) -> set[int]:
    query = f"SELECT json_group_array(rowid) FROM {table} WHERE {table} MATCH ?"
    return set(json.loads(db.exec_driver_sql(query, (expression,)).scalar_one()))


def in_body(db: Connection, phrases: Sequence[Phrase]) -> set[int]:
    return _matching(db, "body_index", _any_of(phrases)) if phrases else set()


def near_in_body(db: Connection, phrases: Sequence[Phrase], gap: int) -> set[int]:
    """Documents that hold the phrases with at most so many words between them."""
    return _matching(db, "body_index", f"NEAR({' '.join(map(_quoted, phrases))}, {gap})")


def begun_in_body(db: Connection, phrase: Phrase) -> set[int]:
    """Documents that hold the stems, the last of them only begun."""
    return _matching(db, "body_index", f"{_quoted(phrase)} *")


def weights_of_any(
    db: Connection, phrases: Iterable[Phrase], ids: Collection[int] | None = None
) -> dict[int, float]:
    """For each document, the weight of that form of a term which it holds most often."""
    best: dict[int, float] = {}
    for phrase in phrases:
        found = _weights(db, phrase, ids)
        found.update((key, weight) for key, weight in best.items() if weight > found.get(key, 0))
        best = found
    return best


def _weights(
    db: Connection, phrase: Phrase, ids: Collection[int] | None = None
) -> dict[int, float]:
    """BM25's weight for how often documents hold a phrase of stems, from 0 to 2.2.

    FTS5's own idf is taken out: it is nil for whatever half of a library holds.
    """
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
    matches, found, scores = db.exec_driver_sql(query, asked).one()
    if not matches:
        return {}
    unit = SCORE_STEPS * max(math.log((size(db) - matches + 0.5) / (matches + 0.5)), 1e-6)
    return dict(zip(json.loads(found), [score / unit for score in json.loads(scores)], strict=True))


def size(db: Connection) -> int:
    count: int = db.exec_driver_sql("SELECT count(*) FROM body_index_docsize").scalar_one()
    return count


def with_prefix(db: Connection, prefix: str) -> set[int]:
    return _matching(db, "word_index", f"{_quoted([prefix])} *")


def with_all_words(db: Connection, written: Iterable[str]) -> set[int]:
    return _matching(db, "word_index", " ".join(_quoted([word]) for word in written))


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
    source = "vocabulary WHERE term >= ? AND term < ? LIMIT ?"
    return _counted_words(db, source, prefix, prefix + AFTER_EVERY_WORD, limit)


def frequencies(db: Connection, candidates: Iterable[str]) -> dict[str, int]:
    """Those of the candidates that some documents hold, with the number of them."""
    source = "json_each(?) CROSS JOIN vocabulary ON term = value"
    return _counted_words(db, source, to_json(list(candidates)))


def _counted_words(db: Connection, source: str, *parameters: object) -> dict[str, int]:
    query = f"SELECT json_group_object(term, doc) FROM (SELECT term, doc FROM {source})"
    counts: dict[str, int] = json.loads(db.exec_driver_sql(query, parameters).scalar_one())
    return counts
