"""What the user made: tags, stars, marks, notes, corrections and cite keys."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from sqlalchemy import Connection, Select, Table, delete, literal, select, true
from sqlalchemy.dialects.sqlite import insert

from library.metadata.fields import Source
from library.pages import Bookmark
from library.records import Mark
from library.store.schema import cite_keys, field_values, marks, metadata, user_tags
from library.store.sqlite import rows
from library.store.sqlite.column_types import among
from library.store.user.cite_keys import note_changes
from library.text.words import fold

# The tables that the schema declares the user's own, by what a user would call their rows.
TABLES: dict[str, Table] = {t.info["own"]: t for t in metadata.tables.values() if "own" in t.info}
IS_CORRECTION = field_values.c.source == Source.EDIT
# Whoever has each kind of own data.
OWNERS: dict[str, Select[Any]] = {
    "note": select(marks.c.document_id).where(marks.c.note.is_not(None)),
    **{kind: select(table.c.document_id) for kind, table in TABLES.items()},
    "star": select(marks.c.document_id).where(marks.c.starred),
    "mark": select(marks.c.document_id).where(marks.c.mark != Mark.UNREAD),
    "corrections": select(field_values.c.document_id).where(IS_CORRECTION),
    "cite key": select(cite_keys.c.document_id),
}


def kinds_of(db: Connection, ids: Collection[int]) -> dict[int, tuple[str, ...]]:
    """The kinds of own data on each of the documents that has any."""
    found: dict[int, tuple[str, ...]] = defaultdict(tuple)
    for kind, owners in OWNERS.items():
        for document in rows.ids(db, owners.where(among(owners.selected_columns[0], ids))):
            found[document] += (kind,)
    return dict(found)


def marked(db: Connection) -> set[int]:
    """The documents with a star, a mark or a tag."""
    return set().union(*(rows.ids(db, OWNERS[kind]) for kind in ("star", "mark", "tags")))


def tags_of(db: Connection, ids: Iterable[int] | None) -> dict[int, tuple[str, ...]]:
    query = select(user_tags).where(among(user_tags.c.document_id, ids))
    names: dict[int, tuple[str, ...]] = {}
    for row in db.execute(query.order_by(user_tags.c.folded)):
        names[row.document_id] = (*names.get(row.document_id, ()), row.name)
    return names


def add_tags(db: Connection, ids: Collection[int], names: Iterable[str]) -> None:
    add_many_tags(db, dict.fromkeys(names, ids))


def add_many_tags(db: Connection, tagged: Mapping[str, Collection[int]]) -> None:
    """A tag that is in use keeps its spelling, so that `Thesis` and `thesis` are one."""
    in_use = (
        dict(rows.fetch(db, select(*user_tags.c["folded", "name"]).distinct())) if tagged else {}
    )
    new = (
        {"document_id": id, "folded": fold(name), "name": in_use.setdefault(fold(name), name)}
        for name, ids in tagged.items()
        for id in ids
    )
    rows.add(db, user_tags, new)


def remove_tag(db: Connection, ids: Collection[int], name: str) -> bool:
    """Returns whether any of the documents had it."""
    these = among(user_tags.c.document_id, ids) & (user_tags.c.folded == fold(name))
    return bool(db.execute(delete(user_tags).where(these)).rowcount)


def set_marks(db: Connection, ids: Collection[int], **values: object) -> None:
    if ids and values:
        change = insert(marks).on_conflict_do_update(set_=values)
        db.execute(change, [{"document_id": document, **values} for document in ids])


def place_of(db: Connection, document: int) -> Bookmark | None:
    stored = db.scalar(select(marks.c.place).where(marks.c.document_id == document))
    return Bookmark(**stored) if stored else None


def notes_of(db: Connection, ids: Iterable[int]) -> dict[int, str]:
    query = select(marks).where(among(marks.c.document_id, ids), marks.c.note.is_not(None))
    return {row.document_id: row.note for row in db.execute(query)}


def set_notes(db: Connection, notes: Mapping[int, str | None]) -> None:
    if notes:
        change = insert(marks)
        change = change.on_conflict_do_update(set_={"note": change.excluded.note})
        db.execute(change, [{"document_id": id, "note": note} for id, note in notes.items()])


def copy(db: Connection, source: int, heir: int) -> None:
    """Add one document's data to another's. A cite key stands for one document, and stays."""
    for table in TABLES.values():
        _copy_rows(db, table, source, heir)
    _copy_rows(db, field_values, source, heir, field_values.c.source != Source.PAGE)
    found = select(marks).where(marks.c.document_id.in_([source, heir]))
    if both := sorted(db.execute(found), key=lambda row: row.document_id != heir):
        set_marks(
            db,
            [heir],
            starred=any(row.starred for row in both),
            mark=next((row.mark for row in both if row.mark != Mark.UNREAD), Mark.UNREAD),
            note=_joined([row.note for row in both if row.note]),
            place=next((row.place for row in both if row.place), None),
            opened=max((row.opened for row in both if row.opened), default=None),
        )


def _copy_rows(db: Connection, table: Table, source: int, heir: int, only: Any = true()) -> None:  # noqa: B008
    others = [column for column in table.c if column.name != "document_id"]
    copied = select(literal(heir), *others).where(table.c.document_id == source, only)
    names = ["document_id", *(column.name for column in others)]
    db.execute(insert(table).prefix_with("OR IGNORE").from_select(names, copied))


def _joined(notes: list[str]) -> str | None:
    """One note that says all that these do. One of them may have begun as a copy of the other."""
    longest = max(notes, key=len, default=None)
    return longest if all(note in (longest or "") for note in notes) else "\n\n".join(notes)


def move(db: Connection, source: int, heir: int) -> None:
    """Add the data of a document that is about to go to another's, with its cite key.

    Of two made-up keys for one paper, the longer has a suffix that only told it from the other.
    """
    copy(db, source, heir)
    theirs = delete(cite_keys).where(cite_keys.c.document_id.in_([source, heir]))
    if keys := sorted(db.execute(theirs.returning(*cite_keys.c["document_id", "key", "source"]))):
        best = min(keys, key=lambda row: (row.source != Source.EDIT, not row.source, len(row.key)))
        rows.add(db, cite_keys, [{"document_id": heir, "key": best.key, "source": best.source}])
        lost = (row.key for row in keys if row is not best)
        note_changes(
            db, [f"{key} and {best.key} were one paper. Cite it as {best.key}." for key in lost]
        )
