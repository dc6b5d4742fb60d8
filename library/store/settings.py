"""Values of which a library has one."""

from typing import Literal

from sqlalchemy import Connection, insert, select

from library.store.models import settings

Name = Literal["revision", "model_state", "model_version", "compaction_due", "versions_due"]


def get(db: Connection, name: Name) -> bytes:
    value: bytes | None = db.scalar(select(settings.c.value).where(settings.c.name == name))
    return value or b""


def put(db: Connection, name: Name, value: bytes) -> None:
    db.execute(insert(settings).prefix_with("OR REPLACE"), {"name": name, "value": value})


def revision(db: Connection) -> int:
    """A number that grows with every change to the library."""
    return int(get(db, "revision") or 0)


def advance_revision(db: Connection) -> None:
    put(db, "revision", b"%d" % (revision(db) + 1))


def size(db: Connection) -> int:
    """In bytes, with what is still in the write-ahead log."""
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    total: int = db.exec_driver_sql(query).scalar_one()
    return total
