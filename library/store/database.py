"""Open the library file, and hand out transactions on it.

In WAL mode readers never wait. Writers take the lock when they begin, and queue for it, so that
no transaction fails half-way because another process wrote first.
"""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from sqlalchemy import Connection, QueuePool, create_engine
from sqlalchemy.exc import DBAPIError, OperationalError

from library.errors import LibraryError
from library.store import settings
from library.store.columns import to_json
from library.store.upgrade import backup_of, prepare

# Longer than any one transaction: compacting a large library takes a minute or so.
WAIT_FOR_WRITER = 900
# SQLite is deaf to Ctrl-C while it waits, so a long wait is made of these.
ONE_WAIT = 3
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
        return self._transaction("BEGIN", "PRAGMA schema_version")

    @contextmanager
    def writing(self, *, is_marking: bool = False) -> Iterator[Connection]:
        """All of its changes are committed, or none. A marking leaves the map as it is."""
        with self._transaction("BEGIN IMMEDIATE") as db:
            changes = db.exec_driver_sql("SELECT total_changes()").scalar()
            yield db
            if db.exec_driver_sql("SELECT total_changes()").scalar() != changes:
                settings.advance_revision(db, is_marking=is_marking)

    def compact(self) -> None:
        """Rewrite the file, so that nothing deleted is left in its bytes or beside it."""
        with self._explaining(), self._engine.connect() as db:
            _patiently(db, "VACUUM")
            while db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
                pass  # a reader is still on the old pages
            backup_of(self.path).unlink(missing_ok=True)

    @contextmanager
    def _transaction(self, *opening: str) -> Iterator[Connection]:
        with self._explaining(), self._engine.begin() as db:
            for statement in opening:
                _patiently(db, statement)
            yield db

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self.path, timeout=ONE_WAIT, isolation_level=None, check_same_thread=False
        )
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute(f"PRAGMA cache_size = -{CACHE_KB}")
        return connection

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, sqlite3.Error) as error:
            code = _code(error)
            if code not in ADVICE:
                raise
            raise LibraryError(f"Cannot use the library {self.path}. {ADVICE[code]}") from error


def _patiently(db: Connection, statement: str) -> None:
    """Run a statement that takes a lock."""
    deadline = time.monotonic() + WAIT_FOR_WRITER
    while True:
        try:
            db.exec_driver_sql(statement).close()
        except OperationalError as error:
            if _code(error) != "SQLITE_BUSY" or time.monotonic() > deadline:
                raise
        else:
            return


def _code(error: Exception) -> str:
    """SQLITE_IOERR for SQLITE_IOERR_WRITE."""
    name: str = getattr(getattr(error, "orig", error), "sqlite_errorname", "")
    return "_".join(name.split("_")[:2])
