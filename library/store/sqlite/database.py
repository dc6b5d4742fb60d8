"""Open the library file, and hand out transactions on it.

In WAL mode readers never wait. Writers take the lock when they begin, and queue for it, so that
no transaction fails half-way because another process wrote first.
"""

import sqlite3
import time
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from functools import partial
from json import JSONDecodeError
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, Engine, NullPool, QueuePool, create_engine
from sqlalchemy.exc import DBAPIError, OperationalError
from zstandard import ZstdError

from library.errors import LibraryError, PaperatlasError
from library.store import settings
from library.store.sqlite.column_types import to_json
from library.store.sqlite.connections import (
    connect,
    connect_read_only,
    error_code,
    is_read_only,
    is_sound,
)
from library.store.sqlite.upgrade import copy_library, is_current, prepare

# Longer than any one transaction: rewriting a large library takes a minute or so.
WAIT_FOR_WRITER = 900
# What damage inside a stored value raises. SQLite's own checks do not look there.
UNDECODABLE = (ZstdError, JSONDecodeError, UnicodeDecodeError)
ADVICE = {
    "SQLITE_FULL": "The disk is full. Free some space and run the command again; nothing is lost.",
    "SQLITE_IOERR": "The disk may be full or unplugged. Check it and run the command again.",
    "SQLITE_CORRUPT": "It is damaged. Restore it from a backup, or move it away and index again.",
    "SQLITE_NOTADB": "It is not a Paperatlas library, or is damaged. Name another with --library.",
    "SQLITE_CANTOPEN": "Check that you may write to it and to its folder.",
    "SQLITE_READONLY": "It is read-only. Check that you may write to it and to its folder.",
    "SQLITE_BUSY": "Another program is holding it. Close that and run the command again.",
}


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.is_read_only = is_read_only(path)
        self._file = path  # or an upgraded copy of it
        self._engine = _engine(path, read_only=self.is_read_only)
        self._has_written = False
        self._scratch = ExitStack()
        try:
            with self._explaining():
                if self.is_read_only:
                    self._upgrade_a_copy_if_old()
                else:
                    prepare(path, self._engine)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        if self._has_written:  # a reader may have kept the last commit out of the main file
            with suppress(DBAPIError), self._engine.connect() as db:
                db.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").close()
            self._has_written = False
        self._engine.dispose()
        self._scratch.close()

    def reading(self) -> AbstractContextManager[Connection]:
        """One consistent view of the library."""
        return self._transaction("BEGIN", "PRAGMA schema_version")

    @contextmanager
    def writing(self, *, is_marking: bool = False) -> Iterator[Connection]:
        """All of its changes are committed, or none. A marking leaves the map as it is."""
        if self.is_read_only:
            raise self._refusal("SQLITE_READONLY")
        with self._transaction("BEGIN IMMEDIATE") as db:
            changes = db.exec_driver_sql("SELECT total_changes()").scalar()
            yield db
            if db.exec_driver_sql("SELECT total_changes()").scalar() != changes:
                settings.advance_revision(db, is_marking=is_marking)
                self._has_written = True

    def rewrite(self) -> None:
        """Nothing that was deleted is then left in the file or its log, nor any free space."""
        with self._explaining(), self._engine.connect() as db:
            _patiently(db, "VACUUM")
            while db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
                pass  # a reader is still on the old pages

    def damaged(self) -> LibraryError:
        return self._refusal("SQLITE_CORRUPT")

    def _refusal(self, code: str) -> LibraryError:
        return LibraryError(f"Cannot use the library {self.path}. {ADVICE[code]}")

    def _upgrade_a_copy_if_old(self) -> None:
        """A read-only library of an earlier release is read from a private, upgraded copy."""
        with self._engine.connect() as db:
            if is_current(db, self.path):
                return
            folder = self._scratch.enter_context(TemporaryDirectory(prefix="paperatlas-"))
            copy = Path(folder, "library.db")
            copy_library(db, copy)
        self._file, self._engine = copy, _engine(copy, read_only=False)
        prepare(copy, self._engine)

    @contextmanager
    def _transaction(self, *opening: str) -> Iterator[Connection]:
        with self._explaining(), self._engine.begin() as db:
            for statement in opening:
                _patiently(db, statement)
            yield db

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except (PaperatlasError, OSError, CancelledError):
            raise
        except Exception as error:
            if (code := error_code(error)) in ADVICE:
                raise self._refusal(code) from error
            # Damage can also give rows that make no sense, and so any error at all.
            if isinstance(error, UNDECODABLE) or not self._is_sound():
                raise self.damaged() from error
            raise

    def _is_sound(self) -> bool:
        try:
            with closing(connect_read_only(self._file)) as connection:
                return is_sound(connection)
        except (sqlite3.Error, UnicodeDecodeError):
            return False


def _engine(path: Path, *, read_only: bool) -> Engine:
    pooling = {"poolclass": NullPool} if read_only else {"poolclass": QueuePool, "max_overflow": -1}
    creator = partial(connect_read_only if read_only else connect, path)
    return create_engine("sqlite://", creator=creator, json_serializer=to_json, **pooling)


def _patiently(db: Connection, statement: str) -> None:
    """Run a statement that takes a lock."""
    deadline = time.monotonic() + WAIT_FOR_WRITER
    while True:
        try:
            db.exec_driver_sql(statement).close()
        except OperationalError as error:
            if error_code(error) != "SQLITE_BUSY" or time.monotonic() > deadline:
                raise
        else:
            return
