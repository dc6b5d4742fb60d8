"""The imported sources, their entries, and what those have given to each document."""

import json
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Text, cast, delete, func, insert, select, update

from library.lexicon.people import Person
from library.pages import Annotation
from library.records import ImportSource
from library.sources.entry import Attachment, Entry
from library.store import progress
from library.store.schema import documents, imported, source_entries, sources
from library.store.sqlite import rows
from library.store.sqlite.column_types import among, to_json

ENTRIES = source_entries.c
BLANK = json.loads(to_json(Entry()))


class StoredEntry(NamedTuple):
    id: int
    source: int
    document: int | None
    is_primary: bool  # of its document's entries, the one that an export goes by
    key: str | None  # its own, or one that it was given when it was exported
    entry: Entry


class SourceState(NamedTuple):
    """A source as it was last read."""

    stamp: str = ""
    folders: Sequence[str] = ()  # of its PDFs
    trashed: Sequence[str] = ()
    problems: Sequence[str] = ()
    has_failed: bool = False  # it could not be read at all


@dataclass(frozen=True, slots=True)
class Imported:
    """What a document's entries say besides its record, and how much of that became own data."""

    collections: Sequence[str] = ()
    highlights: Sequence[Annotation] = ()
    tags: Mapping[str, bool] = field(default_factory=dict)  # whether the import added each
    note: str = ""
    added_note: str = ""
    is_attachment: bool = False  # of an entry that is joined to another document


def states(db: Connection) -> dict[str, SourceState]:
    return {row.path: SourceState(**row.state) for row in db.execute(select(sources))}


def put_state(db: Connection, path: str, state: SourceState) -> int:
    """Returns the source's id."""
    db.execute(insert(sources).prefix_with("OR IGNORE").values(path=path, state={}))
    change = update(sources).where(sources.c.path == path).values(state=state._asdict())
    return int(db.execute(change.returning(sources.c.id)).scalar_one())


def move(db: Connection, old: str, new: str) -> None:
    db.execute(update(sources).where(sources.c.path == old).values(path=new))


def known(db: Connection) -> list[ImportSource]:
    query = select(sources, func.count(ENTRIES.id), func.count(ENTRIES.document_id))
    found = db.execute(query.outerjoin(source_entries).group_by(sources.c.id))
    return [
        ImportSource(path, entries, joined, tuple(state["problems"]))
        for _, path, state, entries, joined in found
    ]


def remove(db: Connection, path: str) -> None:
    put_entries(db, put_state(db, path, SourceState()), ())
    db.execute(delete(sources).where(sources.c.path == path))


def put_entries(db: Connection, source: int, entries: Sequence[Entry]) -> None:
    """Make these the source's entries. One that has changed waits to be joined again."""
    query = select(*ENTRIES["uid", "id", "position", "key"], cast(ENTRIES.entry, Text))
    before = {uid: rest for uid, *rest in db.execute(query.where(ENTRIES.source_id == source))}
    moved, changed, outdated = {}, [], []
    for position, (uid, entry) in enumerate(zip(_uids(entries), entries, strict=True)):
        stored = {name: v for name, v in json.loads(to_json(entry)).items() if v != BLANK[name]}
        id, was_at, key, text = before.pop(uid, (None, None, None, None))
        if text != to_json(stored):
            outdated += [id] if id else []
            paths = [each.path for each in entry.attachments]
            identity = {"id": id, "source_id": source, "uid": uid, "position": position}
            identity |= {"key": entry.key or key, "has_own_key": bool(entry.key)}
            changed.append(identity | {"paths": paths, "entry": stored})
        elif id and position != was_at:
            moved[id] = {"position": position}
    outdated += (id for id, *_ in before.values())
    _touch_documents(db, among(ENTRIES.id, outdated))
    db.execute(delete(source_entries).where(among(ENTRIES.id, outdated)))
    rows.add(db, source_entries, changed)
    rows.change(db, ENTRIES.id, moved)


def _uids(entries: Iterable[Entry]) -> Iterator[str]:
    seen: Counter[str] = Counter()
    for entry in entries:
        seen[name := entry.uid or entry.key or f"{entry.title} {entry.year}"] += 1
        yield ascii(f"{name} {seen[name]}")


def _touch_documents(db: Connection, entries: ColumnElement[bool]) -> None:
    """Any document that has a part of these entries may have to give it back."""
    if rows.ids(db, select(ENTRIES.id).where(entries).limit(1)):
        joined = rows.ids(db, select(ENTRIES.document_id).where(entries)) - {None}
        shared = rows.ids(db, select(imported.c.document_id).where(imported.c.is_attachment))
        progress.touch(db, progress.Input.RECORD, joined | shared)


def any_new(db: Connection) -> bool:
    return bool(db.scalar(select(ENTRIES.id).where(ENTRIES.is_new).limit(1)))


def is_in_use(db: Connection) -> bool:
    return bool(db.scalar(select(sources.c.id).limit(1)) or db.scalar(select(imported).limit(1)))


def entries_of(db: Connection, ids: Iterable[int] | None) -> list[StoredEntry]:
    """Those that are joined to these documents."""
    return _entries(db, among(ENTRIES.document_id, ids))


def unjoined(db: Connection) -> list[StoredEntry]:
    return _entries(db, ENTRIES.document_id.is_(None))


def with_ids(db: Connection, ids: Iterable[int]) -> list[StoredEntry]:
    return _entries(db, among(ENTRIES.id, ids))


def _entries(db: Connection, condition: ColumnElement[bool]) -> list[StoredEntry]:
    columns = ENTRIES["source_id", "position", "id", "document_id", "is_primary", "key", "entry"]
    return [
        StoredEntry(id, source, document, bool(is_primary), key, _entry(stored))
        for source, _, id, document, is_primary, key, stored in sorted(
            rows.fetch(db, select(*columns).where(condition))
        )
    ]


def _entry(stored: dict[str, Any]) -> Entry:
    values: dict[str, Any] = {
        name: tuple(v) if isinstance(v, list) else v for name, v in stored.items()
    }
    for name in values.keys() & {"authors", "editors"}:
        values[name] = tuple(Person(**each) for each in values[name])
    values["attachments"] = tuple(
        Attachment(each["path"], _highlights(each["highlights"]))
        for each in values.get("attachments", ())
    )
    return Entry(**values)


def _highlights(stored: list[dict[str, Any]]) -> tuple[Annotation, ...]:
    return tuple(Annotation(m["page"], m["kind"], m["quote"], m["comment"]) for m in stored)


def listing(db: Connection, path: str) -> list[Any]:
    """The key, title, authors, year and document of each of a source's entries, in its order."""
    values = (ENTRIES.entry[name] for name in ("key", "title", "authors", "year"))
    query = select(ENTRIES.position, *values, ENTRIES.document_id).join(sources)
    return [row for _, *row in sorted(rows.fetch(db, query.where(sources.c.path == path)))]


def linked_paths(db: Connection) -> dict[int, list[str]]:
    query = select(ENTRIES.id, ENTRIES.paths).where(func.json_array_length(ENTRIES.paths) > 0)
    return dict(rows.fetch(db, query))


def joins(db: Connection) -> dict[int, int | None]:
    return dict(rows.fetch(db, select(ENTRIES.id, ENTRIES.document_id)))


def put_joins(db: Connection, changed: Mapping[int, int | None]) -> None:
    values = {id: {"document_id": found, "is_primary": False} for id, found in changed.items()}
    rows.change(db, ENTRIES.id, values)
    db.execute(update(source_entries).where(ENTRIES.is_new).values(is_new=False))


def put_primaries(db: Connection, changed: Mapping[int, bool]) -> None:
    rows.change(db, ENTRIES.id, {id: {"is_primary": value} for id, value in changed.items()})


def keys(db: Connection) -> set[str]:
    return {key for (key,) in rows.fetch(db, select(ENTRIES.key).where(ENTRIES.key.is_not(None)))}


def imported_keys(db: Connection) -> dict[str, set[int | None]]:
    """The keys that entries came with, and the documents of those entries."""
    query = select(ENTRIES.key, ENTRIES.document_id).where(ENTRIES.has_own_key)
    found: dict[str, set[int | None]] = {}
    for key, document in rows.fetch(db, query):
        found.setdefault(key, set()).add(document)
    return found


def give_keys(db: Connection, given: Mapping[int, str]) -> None:
    rows.change(db, ENTRIES.id, {id: {"key": key} for id, key in given.items()})


def digests(db: Connection) -> dict[str, int]:
    return dict(rows.fetch(db, select(documents.c.digest, documents.c.id)))


def imported_of(db: Connection, ids: Collection[int]) -> dict[int, Imported]:
    stored = rows.fetch(db, select(imported).where(among(imported.c.document_id, ids)))
    return {
        document: Imported(tuple(collections), _highlights(highlights), *rest)
        for document, collections, highlights, *rest in stored
    }


def put_imported(db: Connection, changed: Mapping[int, Imported]) -> None:
    new = {id: [asdict(each)] if each != Imported() else [] for id, each in changed.items()}
    rows.replace(db, imported, new)
