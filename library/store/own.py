"""What the user made: tags, stars, marks, notes, corrections and cite keys."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from sqlalchemy import CompoundSelect, Connection, delete, literal, select, union, update
from sqlalchemy.dialects.sqlite import insert

from library.records import Mark
from library.store import rows
from library.store.columns import among
from library.store.models import cite_keys, corrections, documents, marks, user_tags
from library.text.words import fold

PERSONAL = (marks, user_tags, corrections)


def owners() -> CompoundSelect[Any]:
    """The ids of the documents for which the user has stored anything."""
    return union(*(select(table.c.document_id) for table in (*PERSONAL, cite_keys)))


def marked(db: Connection) -> set[int]:
    """The documents with a star, a mark or a tag."""
    shown = select(marks.c.document_id).where(marks.c.starred | (marks.c.mark != Mark.UNREAD))
    return rows.ids(db, shown) | rows.ids(db, select(user_tags.c.document_id))


def tags_of(db: Connection, ids: Iterable[int] | None) -> dict[int, tuple[str, ...]]:
    query = select(user_tags).where(among(user_tags.c.document_id, ids))
    names: dict[int, tuple[str, ...]] = {}
    for row in db.execute(query.order_by(user_tags.c.folded)):
        names[row.document_id] = (*names.get(row.document_id, ()), row.name)
    return names


def add_tags(db: Connection, document: int, names: Iterable[str]) -> None:
    """A tag that is in use keeps its spelling, so that `Thesis` and `thesis` are one."""
    for name in names:
        in_use = db.scalar(select(user_tags.c.name).where(user_tags.c.folded == fold(name)))
        row = {"document_id": document, "folded": fold(name), "name": in_use or name}
        rows.add(db, user_tags, [row])


def remove_tag(db: Connection, document: int, name: str) -> bool:
    this = (user_tags.c.document_id == document) & (user_tags.c.folded == fold(name))
    return bool(db.execute(delete(user_tags).where(this)).rowcount)


def set_marks(db: Connection, document: int, **values: object) -> None:
    change = insert(marks).values(document_id=document, **values)
    db.execute(change.on_conflict_do_update(set_=values))


def notes_of(db: Connection, ids: Iterable[int]) -> dict[int, str]:
    query = select(marks).where(among(marks.c.document_id, ids), marks.c.note.is_not(None))
    return {row.document_id: row.note for row in db.execute(query)}


def corrections_of(db: Connection, ids: Iterable[int]) -> dict[int, dict[str, Any]]:
    found: dict[int, dict[str, Any]] = defaultdict(dict)
    for row in db.execute(select(corrections).where(among(corrections.c.document_id, ids))):
        is_list = isinstance(row.value, list)
        found[row.document_id][row.field] = tuple(row.value) if is_list else row.value
    return found


def corrected(db: Connection, field: str) -> set[int]:
    return rows.ids(db, select(corrections.c.document_id).where(corrections.c.field == field))


def correct(
    db: Connection, document: int, values: Mapping[str, object], undo: Iterable[str]
) -> None:
    mine = corrections.c.document_id == document
    db.execute(delete(corrections).where(mine, corrections.c.field.in_(undo)))
    new = ({"document_id": document, "field": name, "value": values[name]} for name in values)
    rows.add(db, corrections, new)
    db.execute(update(documents).where(documents.c.id == document).values(linked=False))


def copy(db: Connection, source: int, heir: int) -> None:
    """Give another document the same data, where it has none of its own."""
    for table in PERSONAL:
        others = [column for column in table.c if column.name != "document_id"]
        copied = select(literal(heir), *others).where(table.c.document_id == source)
        names = ["document_id", *(column.name for column in others)]
        db.execute(insert(table).prefix_with("OR IGNORE").from_select(names, copied))


def keys_given(db: Connection) -> dict[int, str]:
    return {row.document_id: row.key for row in db.execute(select(cite_keys))}


def give_keys(db: Connection, keys: Mapping[int, str]) -> None:
    rows.add(db, cite_keys, ({"document_id": owner, "key": key} for owner, key in keys.items()))
