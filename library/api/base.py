"""What every part of `Library` stands on: the file, the workers, and the naming of documents."""

import os
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from sqlalchemy import Connection

from library.api.naming import Name, resolve
from library.errors import UnreadableError
from library.paths import FilePath, expanded, real
from library.store.database import Database
from library.workers.by_name import call_by_name
from library.workers.pool import Pool


def default_path() -> Path:
    from platformdirs import user_data_path

    chosen = os.environ.get("PAPERATLAS_LIBRARY")
    return Path(chosen) if chosen else user_data_path("paperatlas", appauthor=False) / "library.db"


def one_or_many(texts: str | Iterable[str]) -> list[str]:
    return [texts] if isinstance(texts, str) else list(texts)


class Base:
    def __init__(self, path: FilePath | None = None) -> None:
        self.path = real(expanded(path or default_path()))
        self._database = Database(self.path)
        self._pool = Pool()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._pool.close()
        self._database.close()

    @contextmanager
    def _reading(self, doc: Name) -> Iterator[tuple[Connection, int]]:
        with self._database.reading() as db:
            yield db, resolve(db, doc)

    def _in_worker(self, function: str, path: Path, *arguments: object) -> Any:
        """Call `module:function` on a file. Only the worker imports the module."""
        try:
            return self._pool.call(call_by_name, (function, path, *arguments))
        except UnreadableError as error:
            raise type(error)(f"{path} {error}.") from None

    def _selection(
        self, query: str | None, ids: Collection[int] | None = None
    ) -> Collection[int] | None:
        """The documents that a query and a list of ids both admit. None stands for all."""
        if query is None:
            return ids
        from library.search.engine import matching_ids

        with self._database.reading() as db:
            matched = matching_ids(db, query)
        return matched if ids is None else matched.intersection(ids)
