"""One document: what is known of it, its pages, and its file."""

import os
from datetime import UTC, datetime
from pathlib import Path

from library.api import discovery
from library.api.base import Base
from library.api.naming import Name
from library.api.records import Highlights, Links
from library.errors import NotFoundError
from library.forms.records import Record
from library.pages import Page
from library.records import Card, Document, Status
from library.regions.records import Region
from library.store import contents, documents, own, scans, templates


class Reading(Base):
    def document(self, doc: Name) -> Document:
        with self._reading(doc) as (db, found):
            return documents.in_full(db, [found])[found]

    def text(self, doc: Name) -> list[str]:
        """The searchable text of each page."""
        with self._reading(doc) as (db, found):
            return contents.page_texts(db, found)

    def links(self, doc: Name) -> Links:
        """What it cites and what cites it, within the library, and its other versions."""
        with self._reading(doc) as (db, found):
            return discovery.links_of(db, found)

    def regions(self, doc: Name) -> list[Region]:
        """Its tables, key-value listings and lists."""
        with self._reading(doc) as (db, found):
            return contents.regions_of(db, found)

    def record(self, doc: Name) -> Record | None:
        """Its fields and line items, if it is one of a template's copies."""
        card = self._card(doc)
        with self._database.reading() as db:
            return templates.records_of(db, {card.id: card.paths[0]}).get(card.id)

    def pages_with(self, doc: Name, query: str) -> list[int]:
        """The pages that hold any of the words of a query, in order."""
        from library.search.engine import pages_with

        with self._reading(doc) as (db, found):
            return pages_with(db, found, query)

    def page_image(self, doc: Name, page: int, width: int = 1200) -> bytes:
        """A page as a JPEG."""
        image: bytes = self._in_worker(
            "library.pdf.images:render_page", self.file(doc, page), page, width
        )
        return image

    def highlights(self, doc: Name, page: int, query: str = "") -> Highlights:
        """The size of a page, and where it shows the words of a query."""
        from library.search.boxes import boxes
        from library.search.engine import visible_terms

        terms = visible_terms(query)
        printed: Page = self._in_worker("library.pdf.images:page_words", self.file(doc, page), page)
        with self._reading(doc) as (db, found):
            scanned = scans.page(db, found, page)
        marked = boxes(printed, terms) or (boxes(scanned, terms) if scanned else ())
        return Highlights(printed.width, printed.height, marked)

    def file(self, doc: Name, page: int | None = None) -> Path:
        """A path at which the document is now. With `page`, it must have that page."""
        card = self._card(doc)
        if page is not None and not 1 <= page <= (card.pages or page):
            raise NotFoundError(f'"{card.label}" has no page {page}: its last is {card.pages}.')
        for path in card.paths if card.status != Status.MISSING else ():
            if os.path.isfile(path):  # noqa: PTH113 - false, not an error, in an unreadable folder
                return Path(path)
        raise NotFoundError(f"{card.paths[0]} is missing. If it has moved, run `index`.")

    def open(self, doc: Name, page: int | None = None) -> bool:
        """Show it in the system's PDF viewer. Returns whether that could be sent to the page."""
        from library.api.viewer import open_in_viewer

        at_page = open_in_viewer(self.file(doc, page), page)
        self.note_opened(doc)
        return at_page

    def note_opened(self, doc: Name) -> None:
        """Record that the user has looked at it, for `rediscover`."""
        found, now = self._card(doc).id, datetime.now(UTC).isoformat(timespec="seconds")
        with self._database.writing(is_marking=True) as db:
            own.set_marks(db, found, opened=now)

    def _card(self, doc: Name) -> Card:
        with self._reading(doc) as (db, found):
            return documents.cards(db, [found])[found]
