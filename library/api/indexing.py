"""What the library covers. Methods import what they need, as most commands never index."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypedDict, Unpack

from library.api.base import Base, one_or_many
from library.crawl.records import Confirm, OnProgress, Options, Report
from library.paths import FilePath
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
    passwords: list[str] | tuple[str, ...]
    jobs: int | None
    timeout: float


def ignore(_: object) -> None:
    pass


class Indexing(Base):
    def index(
        self,
        *folders: FilePath,
        exclude: str | Sequence[str] = (),
        on_progress: OnProgress = ignore,
        **choices: Unpack[Choices],
    ) -> Report:
        """Add folders, and bring the library up to date with all the folders that it knows."""
        from library.crawl.indexing import index
        from library.crawl.run import Run
        from library.crawl.upkeep import add_folders

        options = Options(**choices)
        add_folders(self._database, folders, one_or_many(exclude))
        with Pool(options.jobs, options.timeout) as pool:
            return index(Run(self._database, pool, options, on_progress))

    def watch(
        self,
        *folders: FilePath,
        exclude: str | Sequence[str] = (),
        on_progress: OnProgress = ignore,
        on_report: Callable[[Report], None] = ignore,
        **choices: Unpack[Choices],
    ) -> "Watcher":
        """Index in the background, and again at every change, until the watcher is closed."""
        from library.crawl.upkeep import add_folders
        from library.crawl.watch import Watcher

        add_folders(self._database, folders, one_or_many(exclude))
        return Watcher(self._database, Options(**choices), on_progress, on_report)

    def prune(
        self, confirm: Confirm = lambda _: True, on_progress: OnProgress = ignore
    ) -> list[Card]:
        """Look at the folders, then remove the missing documents, and return them."""
        from library.crawl.upkeep import prune

        self.index(search_only=True, on_progress=on_progress)
        return prune(self._database, confirm, on_progress)

    def forget(
        self, folder: FilePath, confirm: Confirm = lambda _: True, on_progress: OnProgress = ignore
    ) -> list[Card]:
        """Stop covering a folder. Remove the documents that only it holds, and return them."""
        from library.crawl.upkeep import forget

        return forget(self._database, folder, confirm, on_progress)
