"""The table of each folder of look-alike files, and each such document's own record.

A table has a row for every file under its folder, so a document may be in several. Its own record
is its row in the widest of them, and stays with it when it is moved to where there is no table.
"""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Connection, delete, func, insert, select, update

from library.forms.folder_table import VERSION, FolderTable, FormRecord, Unmatched
from library.metadata.fields import Kind, Source
from library.store import merged
from library.store.schema import (
    documents,
    files,
    pages,
    records,
    stacked_forms,
    table_rows,
    templates,
)
from library.store.sqlite import rows
from library.store.sqlite.column_types import among

if TYPE_CHECKING:
    from library.forms.stacking import Form

# The rows whose files are still there, as they were.
CURRENT_ROWS = table_rows.join(
    files,
    (files.c.path == table_rows.c.path)
    & (files.c.document_id == table_rows.c.document_id)
    & files.c.present,
)
HAS_RECORD = table_rows.c.record.is_not(None)


def present_files(db: Connection) -> dict[str, int]:
    query = select(files.c.path, files.c.document_id).where(files.c.present)
    return {row.path: row.document_id for row in db.execute(query)}


def first_pages(db: Connection, ids: Iterable[int]) -> dict[int, tuple[int, str]]:
    """The page count and the first page's text of each."""
    query = select(documents.c.id, documents.c.pages, pages.c.text).join(pages)
    found = db.execute(query.where(among(documents.c.id, ids), pages.c.number == 1))
    return {document: (count, text) for document, count, text in found}


def lengths_and_failures(
    db: Connection, ids: Iterable[int]
) -> tuple[dict[int, int], dict[int, str]]:
    """The page count of each document that could be read, and the reason of each other."""
    query = select(*documents.c["id", "pages", "reason"]).where(among(documents.c.id, ids))
    found = rows.fetch(db, query)
    failures = {d: reason or "has not been read" for d, count, reason in found if count is None}
    return {d: count for d, count, _ in found if count is not None}, failures


def stored_forms(db: Connection, ids: Iterable[int]) -> dict[int, "Form"]:
    from library.forms.stacking import Form

    query = select(*stacked_forms.c["document_id", "form"]).where(
        among(stacked_forms.c.document_id, ids), stacked_forms.c.version == VERSION
    )
    return {document: Form.from_json(json.loads(text)) for document, text in db.execute(query)}


def put_forms(db: Connection, forms: Mapping[int, "Form"]) -> None:
    texts = {document: json.dumps(form.as_json()) for document, form in forms.items()}
    new = ({"document_id": d, "version": VERSION, "form": text} for d, text in texts.items())
    rows.add(db, stacked_forms, new)


def outdated_folders(db: Connection) -> set[str]:
    """The folders that have lost a file since their table was made."""
    current = select(func.count()).select_from(CURRENT_ROWS)
    count = current.where(table_rows.c.template_id == templates.c.id).scalar_subquery()
    query = select(templates.c.folder).where(templates.c.folder.is_not(None))
    return set(db.scalars(query.where(templates.c.files != count)))


def members_by_folder(db: Connection) -> dict[str, list[int]]:
    """The documents that have a record in each table, in the order of its records."""
    query = select(templates.c.folder, table_rows.c.document_id)
    query = query.select_from(CURRENT_ROWS.join(templates)).where(HAS_RECORD)
    members = defaultdict(list)
    for folder, document in db.execute(query.order_by(templates.c.folder, table_rows.c.position)):
        members[folder].append(document)
    return members


def _table_id(db: Connection, folder: str) -> int | None:
    found: int | None = db.scalar(select(templates.c.id).where(templates.c.folder == folder))
    return found


def table_of(db: Connection, folder: str) -> FolderTable | None:
    stored = db.execute(select(templates).where(templates.c.folder == folder)).first()
    if stored is None:
        return None
    query = select(*table_rows.c["path", "record", "reason"]).select_from(CURRENT_ROWS)
    query = query.where(table_rows.c.template_id == stored.id).order_by(table_rows.c.position)
    found = db.execute(query).all()
    fitting = (FormRecord.from_json(r.record | {"path": r.path}) for r in found if r.record)
    unmatched = (Unmatched(Path(r.path), r.reason) for r in found if not r.record)
    return FolderTable(tuple(stored.header), tuple(fitting), tuple(unmatched), stored.model)


def put_table(db: Connection, folder: str, table: FolderTable, ids: Mapping[str, int]) -> None:
    """`ids` has the document at each of the table's paths."""
    values = {"folder": folder, "model": table.model, "header": table.columns, "files": len(ids)}
    if (template := _table_id(db, folder)) is None:
        template = db.scalar(insert(templates).values(values).returning(templates.c.id))
    else:
        db.execute(update(templates).where(templates.c.id == template).values(values))
        db.execute(delete(table_rows).where(table_rows.c.template_id == template))
    contents = [(one.path, one.as_json() | {"path": ""}, None) for one in table.records]
    new = [
        {"path": str(path), "document_id": ids[str(path)], "record": record, "reason": reason}
        for path, record, reason in [
            *contents,
            *((u.path, None, u.reason) for u in table.unmatched),
        ]
    ]
    rows.add(
        db, table_rows, (r | {"template_id": template, "position": n} for n, r in enumerate(new))
    )
    _choose_records(db, set(ids.values()))


def drop_table(db: Connection, folder: str) -> None:
    template = _table_id(db, folder)
    dropped = delete(table_rows).where(table_rows.c.template_id == template)
    members = set(db.scalars(dropped.returning(table_rows.c.document_id)))
    emptied = {"folder": None, "model": "", "header": None}
    db.execute(update(templates).where(templates.c.id == template).values(emptied))
    _choose_records(db, members)


def _choose_records(db: Connection, ids: Collection[int]) -> None:
    """Give each document its record from the widest table, and the kind that follows from it."""
    query = select(*table_rows.c["document_id", "template_id", "record"])
    query = query.select_from(CURRENT_ROWS.join(templates)).where(among(files.c.document_id, ids))
    ranked = query.order_by(HAS_RECORD, templates.c.files, table_rows.c.path.desc())
    best = {row.document_id: row for row in db.execute(ranked)}
    compared = select(stacked_forms.c.document_id).where(among(stacked_forms.c.document_id, best))
    db.execute(delete(records).where(records.c.document_id.in_(compared)))
    rows.add(db, records, (row._asdict() for row in best.values() if row.record))
    said = merged.values_from(db, Source.PAGE, best)
    copies = {d: {**said.get(d, {}), "kind": Kind.FORM} for d, row in best.items() if row.record}
    merged.put(db, Source.PAGE, copies)
    drop_unused(db)


def drop_records(db: Connection, ids: Collection[int]) -> None:
    """Forget what was read of these documents as forms."""
    for table in (records, stacked_forms):
        db.execute(delete(table).where(among(table.c.document_id, ids)))


def drop_unused(db: Connection) -> None:
    unused = templates.c.id.not_in(select(records.c.template_id))
    db.execute(delete(templates).where(templates.c.folder.is_(None), unused))


def records_of(db: Connection, paths: Mapping[int, str]) -> dict[int, FormRecord]:
    """Records are stored without a path, as files move: `paths` says where each is now."""
    query = select(records.c.document_id, records.c.record)
    stored = rows.fetch(db, query.where(among(records.c.document_id, paths)))
    return {owner: FormRecord.from_json(one | {"path": paths[owner]}) for owner, one in stored}
