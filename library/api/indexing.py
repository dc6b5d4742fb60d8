"""What the library covers. Methods import what they need, as most commands never index."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypedDict, Unpack

from library.api.base import Base, FilePath
from library.crawl.records import Confirm, OnProgress, Options, Report
from library.records import Card
from library.workers.pool import Pool

if TYPE_CHECKING:
    from library.crawl.watch import Watcher


class Choices(TypedDict, total=False):
    """The fields of `Options`, as keyword arguments."""

    ocr: bool
    search_only: bool
    retry: bool
    rebuild: bool
    passwords: Sequence[str]
    jobs: int | None
    timeout: float


def ignore(_: object) -> None:
    pass


class Indexing(Base):
    def index(
        self,
        *folders: FilePath,
        exclude: Sequence[str] | None = None,
        on_progress: OnProgress = ignore,
        **choices: Unpack[Choices],
    ) -> Report:
        """Add folders, and bring the library up to date with all the folders that it knows."""
        from library.crawl.indexing import index
        from library.crawl.run import Run
        from library.crawl.upkeep import add_folders

        options = Options(**choices)
        add_folders(self._database, folders, exclude)
        with Pool(options.jobs, options.timeout) as pool:
            return index(Run(self._database, pool, options, on_progress))

    def watch(
        self,
        *folders: FilePath,
        exclude: Sequence[str] | None = None,
        on_progress: OnProgress = ignore,
        on_report: Callable[[Report], None] = ignore,
        **choices: Unpack[Choices],
    ) -> "Watcher":
        """Index in the background, and again at every change, until the watcher is closed."""
        from library.crawl.upkeep import add_folders
        from library.crawl.watch import Watcher

        add_folders(self._database, folders, exclude)
        return Watcher(self._database, Options(**choices), on_progress, on_report)

    def prune(self, confirm: Confirm = lambda _: True) -> list[Card]:
        """Remove the missing documents, with the user's data on them, and return them."""
        from library.crawl.upkeep import prune

        return prune(self._database, confirm)

    def forget(self, folder: FilePath, confirm: Confirm = lambda _: True) -> list[Card]:
        """Stop covering a folder. Remove the documents that only it holds, and return them."""
        from library.crawl.upkeep import forget

        return forget(self._database, folder, confirm)
