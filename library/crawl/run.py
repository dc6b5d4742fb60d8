"""What the stages of one indexing run share."""

from collections.abc import Callable
from dataclasses import dataclass, field

from library.crawl.records import OnProgress, Options
from library.store.database import Database
from library.workers.pool import Pool

# A commit costs little at this rate, and a crash loses no more work than this.
SECONDS_BETWEEN_COMMITS = 1.0


@dataclass(frozen=True, slots=True)
class Run:
    database: Database
    pool: Pool
    options: Options
    report: OnProgress
    is_wanted_elsewhere: Callable[[], bool] = lambda: False  # slow work should break off
    visited: set[int] = field(default_factory=set)  # documents
