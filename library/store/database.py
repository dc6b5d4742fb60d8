"""Open the library file, and hand out transactions on it.

In WAL mode readers never wait. Writers take the lock when they begin, and queue for it, so that
no transaction fails half-way because another process wrote first.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from sqlalchemy import Connection, QueuePool, create_engine
from sqlalchemy.exc import DBAPIError

from library.errors import LibraryError
from library.store import settings
from library.store.columns import to_json
from library.store.upgrade import backup_of, prepare

# Longer than any one transaction: compacting a large library takes a minute or so.
WAIT_FOR_WRITER = 900
CACHE_KB = 32_000
ADVICE = {
    "SQLITE_FULL": "The disk is full. Free some space and run the command again; nothing is lost.",
    "SQLITE_IOERR": "The disk may be full or unplugged. Check it and run the command again.",
    "SQLITE_CORRUPT": "It is damaged. Restore it from a backup, or move it away and index again.",
    "SQLITE_NOTADB": "It is not a Paperatlas library. Name another file with --library.",
    "SQLITE_CANTOPEN": "Check that you may write to it and to its folder.",
    "SQLITE_READONLY": "Check that you may write to it and to its folder.",
    "SQLITE_BUSY": "Another program is holding it. Close that and run the command again.",
}


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._engine = create_engine(
            "sqlite://",
            creator=self._connect,
            poolclass=QueuePool,
            max_overflow=-1,
            json_serializer=to_json,
        )
        try:
            with self._explaining():
                prepare(path, self._engine)
        except LibraryError:
            self.close()
            raise

    def close(self) -> None:
        self._engine.dispose()

    def reading(self) -> AbstractContextManager[Connection]:
        """One consistent view of the library."""
        return self._transaction("BEGIN")

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """All of its changes are committed, or none."""
        with self._transaction("BEGIN IMMEDIATE") as db:
            changes = db.exec_driver_sql("SELECT total_changes()").scalar()
            yield db
            if db.exec_driver_sql("SELECT total_changes()").scalar() != changes:
                settings.advance_revision(db)

    def compact(self) -> None:
        """Rewrite the file, so that nothing deleted is left in its bytes or beside it."""
        with self._explaining(), self._engine.connect() as db:
            db.exec_driver_sql("VACUUM")
            db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
            backup_of(self.path).unlink(missing_ok=True)

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        with self._explaining(), self._engine.begin() as db:
            db.exec_driver_sql(begin)
            yield db

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self.path, WAIT_FOR_WRITER, isolation_level=None, check_same_thread=False
        )
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute(f"PRAGMA cache_size = -{CACHE_KB}")
        return connection

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, sqlite3.Error) as error:
            cause = getattr(error, "orig", error)
            code = "_".join(getattr(cause, "sqlite_errorname", "").split("_")[:2])
            if code not in ADVICE:
                raise
            raise LibraryError(f"Cannot use the library {self.path}. {ADVICE[code]}") from error
