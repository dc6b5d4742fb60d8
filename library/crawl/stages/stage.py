"""What a stage is."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from enum import Flag, auto
from typing import Any, Generic, TypeVar

from sqlalchemy import Connection

from library.crawl.indexing import Indexing
from library.crawl.jobs.visit import Visit
from library.pages import Page
from library.store import progress

Result = TypeVar("Result")

# Works on the library. It is handed the documents that are due, which may be none, and returns
# those that it is done with. It must be safe to repeat, as a run may be killed just after it.
Step = Callable[[Indexing, set[int]], Collection[int]]


@dataclass(frozen=True, slots=True)
class Analysis(Generic[Result]):
    """Works on the PDF, in a worker. All that are due for a file share one visit to it."""

    analyse: Callable[[Visit], Result]
    save: Callable[[Connection, Mapping[int, Result]], None]
    wants_geometry: Callable[[Page], set[int]] | None = None
    trouble: Callable[[Result], str | None] = lambda _: None  # why a result is incomplete


class Occasion(Flag):
    """When a stage runs, besides in a full run."""

    NONE = 0
    SEARCH = auto()  # a run that stops once the text is searchable
    EDIT = auto()  # straight after a record is changed, without the lock, so it must be quick
    GROW = auto()  # for the early maps of a large library, which show while the rest is read
    ERASE = auto()  # after documents are removed
    LAST = auto()  # in a full run, only once the others have nothing left to do


@dataclass(frozen=True, slots=True)
class Stage:
    name: str
    version: int  # raise it when the stage would give other results: stored ones are then redone
    needs: tuple[str, ...]  # earlier stages, and `progress.Input`s
    work: Step | Analysis[Any]
    occasions: Occasion = Occasion.NONE
    accepts_older: bool = False  # what an earlier version stored is not redone

    def due(self, db: Connection) -> set[int]:
        return progress.due(db, self.name, None if self.accepts_older else self.version, self.needs)
