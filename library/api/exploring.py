"""Search, discovery, and views of the library as a whole."""

from collections.abc import Collection, Iterable

from library.api import discovery, naming, overviews
from library.api.base import Base
from library.api.naming import Name
from library.api.records import (
    Duplicates,
    Overview,
    Similar,
    Suggestion,
    Tag,
    TemplateFolder,
    Topic,
)
from library.forms.records import FolderTable
from library.model.wanted import Wanted
from library.paths import FilePath, expanded
from library.records import Card, Document, Folder
from library.search.records import ORDERS, Order, Results
from library.store import documents, folders, own, settings


class Exploring(Base):
    def search(
        self,
        query: str,
        *,
        limit: int = 10,
        offset: int = 0,
        order: Order = "score",
        related: bool = False,
        filters: Iterable[tuple[str, str]] = (),
        ids: Iterable[int] | None = None,
    ) -> Results:
        """With `related`, also papers on the subject of the best hits that lack the words.

        `filters` are (field, value) pairs that are taken literally, and `ids` are the only
        documents to consider.
        """
        from library.search.engine import narrowed, search

        if order not in ORDERS or min(limit, offset) < 0:
            raise ValueError(f"order is one of {ORDERS}, and limit and offset are not negative")
        tree, window = narrowed(query, filters, ids), slice(offset, offset + limit)
        with self._database.reading() as db:
            return search(db, query, tree, window, order, related)

    def cards(self, ids: Collection[int] | None = None) -> list[Card]:
        """All documents in brief, or those with these ids."""
        with self._database.reading() as db:
            return list(documents.cards(db, ids).values())

    def marked(self) -> list[Card]:
        """The documents that the user has starred, marked or tagged."""
        with self._database.reading() as db:
            return list(documents.cards(db, own.marked(db)).values())

    def documents(self, query: str | None = None) -> list[Document]:
        """All documents in full, or those that match a query."""
        ids = self._selection(query)
        with self._database.reading() as db:
            return list(documents.in_full(db, ids).values())

    def similar(self, *docs: Name, limit: int = 10) -> list[Similar]:
        """Nearest to all of these together. Any may be a PDF or text file outside the library."""
        with self._database.reading() as db:
            outside = [naming.outside_file(db, doc) for doc in docs]
            ids = [
                naming.resolve(db, doc) for doc, file in zip(docs, outside, strict=True) if not file
            ]
        drafts = [
            self._in_worker("library.crawl.drafts:terms_of", file) for file in outside if file
        ]
        with self._database.reading() as db:
            return discovery.similar(db, ids, drafts, limit)

    def rediscover(self, limit: int = 10) -> list[Suggestion]:
        """Unread papers that are worth a look, each with its reason."""
        with self._database.reading() as db:
            return discovery.rediscover(db, limit)

    def wanted(self, limit: int = 20) -> list[Wanted]:
        """The works that the library cites most and lacks."""
        with self._database.reading() as db:
            return discovery.wanted(db, limit)

    def topics(self) -> list[Topic]:
        """The largest first, each followed by its subtopics."""
        with self._database.reading() as db:
            return overviews.topics(db)

    def tags(self) -> list[Tag]:
        """The user's own first, then the most used."""
        with self._database.reading() as db:
            return overviews.tags(db)

    def duplicates(self) -> Duplicates:
        with self._database.reading() as db:
            return overviews.duplicates(db)

    def template_folders(self) -> list[TemplateFolder]:
        """The folders in which indexing found copies of a template."""
        with self._database.reading() as db:
            return overviews.template_folders(db)

    def table(self, folder: FilePath) -> FolderTable:
        """The stored fields of one of `template_folders`."""
        with self._database.reading() as db:
            return overviews.table(db, expanded(folder))

    def folders(self) -> list[Folder]:
        with self._database.reading() as db:
            return folders.known(db)

    def status(self) -> Overview:
        """What the library holds, what is still to do, and what could not be read."""
        with self._database.reading() as db:
            return overviews.status(db, self.path)

    def revision(self, *, markings: bool = True) -> int:
        """A number that grows whenever any process changes the library.

        Without `markings` it ignores stars, marks, own tags, notes and the opening of a paper.
        """
        with self._database.reading() as db:
            return settings.revision(db, markings=markings)

    def is_empty(self) -> bool:
        with self._database.reading() as db:
            return not documents.any_read(db)
