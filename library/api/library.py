"""`Library`: one method for each thing that a user can do.

A method opens a transaction or a worker, and hands over to the module that does the work. Heavy
modules are imported by the methods that need them, as most commands run for a fifth of a second.
"""

import os
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeVar, Unpack

from sqlalchemy import Connection

from library.api import discovery, exploring, naming, overviews
from library.api.naming import Name, resolve
from library.api.own_data import editing, highlighting, saved_searches, topic_editing
from library.api.own_data.topic_editing import TopicChange, TopicName
from library.api.page_ranges import chosen_pages
from library.api.people import Profile, everyone, profile
from library.api.reports import (
    Duplicates,
    Exported,
    FolderExport,
    Highlights,
    ImportReport,
    Links,
    Overview,
    Similar,
    Suggestion,
    Tag,
    TemplateFolder,
    Topic,
)
from library.crawl.indexing import Indexing
from library.crawl.jobs import on_demand
from library.crawl.options import Choices, Confirm, OnProgress, Options, Report, Skipped
from library.display import Listing
from library.errors import NotFoundError, UnreadableError
from library.forms.folder_table import FolderTable, FormRecord
from library.meaning import model_files
from library.model.authors import Author
from library.model.wanted import Wanted
from library.pages import Bookmark, Excerpt, PageInContext
from library.paths import FilePath, expanded, real
from library.records import Card, Document, Folder, ImportSource, Mark, Removal
from library.regions.region import Figure, Region
from library.search.asking.answers import Answer
from library.search.found import ORDERS, Order, Results
from library.store import documents, folders, merged, settings
from library.store.derived import contents, embeddings, templates
from library.store.sqlite.database import Database
from library.store.user import own, sources
from library.workers.pool import Pool

if TYPE_CHECKING:
    import networkx as nx

    from library.api.exchange.lookups import LookupReport, Sending
    from library.api.reading import Captioned, CitedWork, ReadPage
    from library.crawl.watch import Watcher

Value = TypeVar("Value")
PAGES_KEPT = 16  # the reader asks about the same pages at each key of a query


def default_path() -> Path:
    from platformdirs import user_data_path

    chosen = os.environ.get("PAPERATLAS_LIBRARY")
    return Path(chosen) if chosen else user_data_path("paperatlas", appauthor=False) / "library.db"


def one_or_many(texts: str | Iterable[str]) -> list[str]:
    return [texts] if isinstance(texts, str) else list(texts)


def ignore(_: object) -> None:
    pass


def agree(_: object) -> bool:
    return True


class Library:
    """A library file, created if need be. One instance may be used from several threads.

    Wherever a method takes a document, it takes an id, a path, a unique piece of a title, or a
    record that the library returned. Failures that a user can act on raise PaperatlasError.
    """

    def __init__(self, path: FilePath | None = None) -> None:
        self.path = real(expanded(path or default_path()))
        self._database = Database(self.path)
        self.is_read_only = self._database.is_read_only
        self._pool = Pool()
        self._recent_page = lru_cache(PAGES_KEPT)(self._read_page)

    def __repr__(self) -> str:
        return f"Library({str(self.path)!r})"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._pool.close()
        self._database.close()

    # What the library covers.

    def index(
        self,
        *folders: FilePath,
        exclude: str | Sequence[str] = (),
        on_progress: OnProgress = ignore,
        **choices: Unpack[Choices],
    ) -> Report:
        """Add folders, and bring the library up to date with all the folders that it knows."""
        from library.crawl.pipeline import index
        from library.crawl.roots import add_folders

        with self._indexing(on_progress, Options(**choices)) as indexing:
            add_folders(self._database, folders, one_or_many(exclude))
            return index(indexing)

    def watch(
        self,
        *folders: FilePath,
        exclude: str | Sequence[str] = (),
        on_progress: OnProgress = ignore,
        on_report: Callable[[Report], None] = ignore,
        **choices: Unpack[Choices],
    ) -> "Watcher":
        """Index in the background, and again at every change, until the watcher is closed."""
        from library.api.exchange.keeping import Keeper
        from library.crawl.roots import add_folders
        from library.crawl.watch import Watcher

        add_folders(self._database, folders, one_or_many(exclude))
        keeper = Keeper(self._database)
        return Watcher(self._database, Options(**choices), on_progress, on_report, keeper)

    def prune(
        self,
        confirm: Confirm = agree,
        on_progress: OnProgress = ignore,
        on_skip: Callable[[Skipped], None] = ignore,
    ) -> list[Removal]:
        """Remove the documents whose files were deleted, but none that is only out of reach."""
        from library.crawl.removal import prune

        with self._indexing(on_progress) as indexing:
            return prune(indexing, confirm, on_skip)

    def forget(
        self, folder: FilePath, confirm: Confirm = agree, on_progress: OnProgress = ignore
    ) -> list[Removal]:
        """Stop covering a folder. Remove the documents that only it holds, and return them."""
        from library.crawl.removal import forget

        with self._indexing(on_progress) as indexing:
            return forget(indexing, folder, confirm)

    def remove(
        self, *docs: Name, confirm: Confirm = agree, on_progress: OnProgress = ignore
    ) -> list[Removal]:
        """Take documents out of the library, and keep their files out, wherever they move."""
        from library.crawl.removal import remove

        with self._indexing(on_progress) as indexing:
            return remove(indexing, self._resolve(docs), confirm)

    def restore(self, *paths: FilePath) -> None:
        """Let the next run index files that `remove` keeps out."""
        from library.crawl.removal import restore

        restore(self._database, paths)

    def folders(self) -> list[Folder]:
        return self._read(folders.known)

    def status(self) -> Overview:
        """What the library holds, what is still to do, and what could not be read."""
        return self._read(lambda db: overviews.status(db, self.path))

    def revision(self, *, markings: bool = True) -> int:
        """A number that grows whenever any process changes the library.

        Without `markings` it ignores stars, marks, own tags, notes and the opening of a paper.
        """
        return self._read(lambda db: settings.revision(db, markings=markings))

    def is_empty(self) -> bool:
        return not self._read(documents.any_read)

    # Records from elsewhere.

    def import_from(
        self,
        *names: FilePath,
        index: bool = True,
        on_progress: OnProgress = ignore,
        **choices: Unpack[Choices],
    ) -> ImportReport:
        """Import Zotero folders and bibliographies, and follow them; or merge a library's export.

        Without `index`, the PDFs that they link to are left to the next run, or to a watcher.
        """
        from library.api.exchange.importing import import_all

        with self._indexing(on_progress, Options(**choices)) as indexing:
            return import_all(indexing, list(map(expanded, names)), read_pdfs=index)

    def forget_source(self, name: FilePath) -> None:
        """Stop following it, and take back what it gave. Its PDFs and their cite keys stay."""
        from library.api.exchange.importing import forget

        forget(self._database, expanded(name))
        self._follow_records()

    def sources(self) -> list[ImportSource]:
        return self._read(sources.known)

    def zotero_folders(self, *near: FilePath) -> list[str]:
        """Zotero data folders yet to be imported: near these folders, or else the user's own."""
        from library.api.exchange.importing import zotero_folders

        return self._read(lambda db: zotero_folders(db, list(map(expanded, near))))

    def lookup(
        self,
        *docs: Name,
        query: str | None = None,
        again: bool = False,
        confirm: Callable[[Sequence["Sending"]], bool] = agree,
        on_progress: OnProgress = ignore,
    ) -> "LookupReport":
        """Complete records from doi.org and Crossref, if `confirm` agrees to what would be sent."""
        from library.api.exchange.lookups import look_up_all

        ids = self._selection(query, set(self._resolve(docs)) or None)
        report = look_up_all(self._database, ids, again, confirm, on_progress)
        if report.completed:
            self._follow_records()
        return report

    # Search and discovery.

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
        return self._read(lambda db: search(db, query, tree, window, order, related))

    def ask(
        self,
        question: str,
        *,
        limit: int = 5,
        query: str | None = None,
        filters: Iterable[tuple[str, str]] = (),
        ids: Iterable[int] | None = None,
    ) -> Answer:
        """The passages that answer a question, from the documents that `search` would select."""
        from library.api.asking import answer

        return answer(self._database, question, limit, self._among(query, filters, ids))

    def ask_draft(
        self,
        draft: str | Path,
        *,
        limit: int = 3,
        query: str | None = None,
        filters: Iterable[tuple[str, str]] = (),
    ) -> list[Answer]:
        """For each paragraph of a text, or of the file at a Path, passages and keys to cite."""
        from library.api.asking import answer_draft

        return answer_draft(self._database, draft, limit, self._among(query, filters, None))

    def download_embeddings(self) -> Path:
        """Fetch the language model from huggingface.co. `embed` or `index` then puts it to use."""
        return model_files.download()

    def embed(self, on_progress: OnProgress = ignore) -> None:
        """Have the language model read the documents that it has not read, as `index` does last."""
        from library.crawl.pipeline import run_last_stages

        with self._indexing(on_progress) as indexing:
            run_last_stages(indexing)

    def has_embeddings(self) -> bool | None:
        """Whether the language model is downloaded. None if it is switched off."""
        return model_files.is_downloaded() if model_files.model_folder() else None

    def remove_embeddings(self) -> None:
        model_files.remove()
        with self._database.writing(is_marking=True) as db:
            embeddings.discard(db)

    def cards(self, ids: Collection[int] | None = None) -> list[Card]:
        """All documents in brief, or those with these ids."""
        return Listing(self._read(lambda db: documents.cards(db, ids)).values())

    def marked(self) -> list[Card]:
        """The documents that the user has starred, marked or tagged."""
        return self.cards(self._read(own.marked))

    def documents(self, query: str | None = None) -> list[Document]:
        """All documents in full, or those that match a query."""
        ids = self._selection(query)
        return Listing(self._read(lambda db: documents.in_full(db, ids)).values())

    def similar(self, *docs: Name, limit: int = 10) -> list[Similar]:
        """Nearest to all of these together. Any may be a PDF or text file outside the library."""
        outside = self._read(lambda db: [naming.outside_file(db, doc) for doc in docs])
        ids = self._resolve(doc for doc, file in zip(docs, outside, strict=True) if not file)
        drafts = [self._in_worker(on_demand.count_draft_terms, file) for file in outside if file]
        return Listing(self._read(lambda db: discovery.similar(db, ids, drafts, limit)))

    def around(self, *docs: Name, limit: int = 40) -> exploring.Surroundings:
        """The closest papers and their ties, and the works that come before and after them."""
        ids = set(self._resolve(docs))
        return self._read(lambda db: exploring.around(db, ids, limit))

    def path_between(self, start: Name, end: Name) -> exploring.Chain:
        """The shortest chain of citations and likeness, with the reason for each step."""
        return self._read(lambda db: exploring.path(db, resolve(db, start), resolve(db, end)))

    def edges(self) -> list[tuple[int, int]]:
        """The pairs that the map joins: citations, and each paper with its nearest few."""
        return self._read(exploring.edges)

    def people(self) -> list[Author]:
        """The authors, most papers first. The spellings of one name count as one."""
        return Listing(self._read(everyone))

    def person(self, name: str) -> Profile:
        """An author's papers, co-authors and topics."""
        return self._read(lambda db: profile(db, name))

    def rediscover(self, limit: int = 10) -> list[Suggestion]:
        """Unread papers that are worth a look, each with its reason."""
        return Listing(self._read(lambda db: discovery.rediscover(db, limit)))

    def wanted(self, limit: int = 20) -> list[Wanted]:
        """The works that the library cites most and lacks, and imported entries with no PDF."""
        from library.api.exchange.wanted_entries import with_entries

        return Listing(self._read(lambda db: with_entries(db, discovery.wanted(db, limit), limit)))

    def topics(self) -> list[Topic]:
        """The largest first, each followed by its subtopics."""
        return Listing(self._read(overviews.topics))

    def tags(self) -> list[Tag]:
        """The user's own first, then the most used."""
        return Listing(self._read(overviews.tags))

    def duplicates(self) -> Duplicates:
        return self._read(overviews.duplicates)

    def template_folders(self) -> list[TemplateFolder]:
        """The folders in which indexing found copies of a template."""
        return self._read(overviews.template_folders)

    def table(self, folder: FilePath) -> FolderTable:
        """The table of one of `template_folders`, as `folder_table` gives it."""
        return self._read(lambda db: overviews.table(db, expanded(folder)))

    # One document.

    def document(self, doc: Name) -> Document:
        return self._read_one(doc, documents.one_in_full)

    def text(self, doc: Name) -> list[str]:
        """The searchable text of each page."""
        return self._read_one(doc, contents.page_texts)

    def pages(self, doc: Name, pages: int | str | None = None) -> dict[int, str]:
        """The text of some pages, such as "3-5" or "1,4-", or of all, by their numbers."""
        card = self._read_one(doc, documents.one_card)
        return chosen_pages(card, self.text(card), pages)

    def links(self, doc: Name) -> Links:
        """What it cites and what cites it, within the library, and its other versions."""
        return self._read_one(doc, discovery.links_of)

    def regions(self, doc: Name, *, whole: bool = False) -> list[Region]:
        """Its tables, key-value listings and lists. `whole` joins a table that runs over pages."""
        from library.regions.tables.continued import joined

        found = self._read_one(doc, contents.regions_of)
        return Listing(joined(found) if whole else found)

    def figures(self, doc: Name) -> list[Figure]:
        return self._read_one(doc, lambda db, key: contents.figures_of(db, [key]).get(key, []))

    def gallery(
        self, query: str | None = None, *, ids: Collection[int] | None = None
    ) -> dict[int, list[Figure]]:
        """The figures of a selection, by document. `figure:WORD` keeps only those that match."""
        from library.search.showing.figures import gallery

        chosen = self._selection(query, ids)
        return self._read(lambda db: gallery(db, chosen, query))

    def figure_image(self, doc: Name, number: int, width: int | None = None) -> bytes:
        """A PNG of the figure with this `number`: `width` pixels wide, or else at 300 dpi."""
        if not 1 <= number <= len(found := self.figures(doc)):
            raise NotFoundError(f"There is no figure {number}: the document has {len(found)}.")
        draw = partial(on_demand.figure_picture, figure=found[number - 1], width=width)
        return self._in_worker(draw, self.file(doc))

    def region_image(self, doc: Name, number: int, width: int = 1200) -> bytes:
        """A PNG of one of `regions`, counted from 1."""
        if not 1 <= number <= len(found := self.regions(doc)):
            raise NotFoundError(f"There is no region {number}: the document has {len(found)}.")
        region = found[number - 1]
        draw = partial(on_demand.crop_page, number=region.page, box=region.bbox, width=width)
        return self._in_worker(draw, self.file(doc))

    def record(self, doc: Name) -> FormRecord | None:
        """Its fields and line items, if it is one of a template's copies."""
        card = self._read_one(doc, documents.one_card)
        return self._read(lambda db: templates.records_of(db, {card.id: card.paths[0]})).get(
            card.id
        )

    def pages_with(self, doc: Name, query: str) -> list[int]:
        """The pages that hold any of the words of a query, in order."""
        from library.search.engine import pages_with

        return self._read_one(doc, lambda db, found: pages_with(db, found, query))

    def page_image(self, doc: Name, page: int, width: int = 1200) -> bytes:
        """A page as a JPEG."""
        render = partial(on_demand.render_page, number=page, width=width)
        return self._in_worker(render, self.file(doc, page))

    def highlights(self, doc: Name, page: int, query: str = "") -> Highlights:
        """The size of a page, and where it shows the words of a query."""
        from library.api.reading import hits

        return self._read_one(doc, partial(hits, printed=self._printed(doc, page), query=query))

    def page(self, doc: Name, page: int) -> "ReadPage":
        """A page's words in reading order, and its citations, labels and links."""
        from library.api.reading import read_page

        return self._read_one(doc, partial(read_page, printed=self._printed(doc, page)))

    def cited_works(self, doc: Name, positions: Sequence[int]) -> list["CitedWork"]:
        """Some entries of its reference list, with what the library knows of each."""
        from library.api.reading import cited_works

        return self._read_one(doc, partial(cited_works, positions=positions))

    def quotation(self, doc: Name, text: str, page: int, last_page: int | None = None) -> str:
        """Some of its text, with a citation by author, year and page."""
        return highlighting.quotation(self.document(doc), text, page, last_page or page)

    def place(self, doc: Name) -> Bookmark | None:
        return self._read_one(doc, own.place_of)

    def keep_place(self, doc: Name, page: int, y: float) -> None:
        """Record where it was last being read."""
        if not self._database.is_read_only:
            with self._database.writing(is_marking=True) as db:
                own.set_marks(db, [resolve(db, doc)], place=Bookmark(page, y))

    def captioned(self, doc: Name, label: str, near: int = 1) -> "Captioned | None":
        """The figure or table that a label such as `Fig. 3` names; of several, the nearest."""
        from library.api.reading import captioned

        return self._read_one(doc, partial(captioned, mention=label, near=near))

    def file(self, doc: Name, page: int | None = None) -> Path:
        """A path at which the document is now. With `page`, it must have that page."""
        return naming.file_of(self._read_one(doc, documents.one_card), page)

    def open(self, doc: Name, page: int | None = None) -> bool:
        """Show it in the system's PDF viewer. Returns whether that could be sent to the page."""
        from library.api.viewer import open_in_viewer

        at_page = open_in_viewer(self.file(doc, page), page)
        self.note_opened(doc)
        return at_page

    def note_opened(self, doc: Name) -> None:
        """Record that the user has looked at it, for `rediscover`."""
        if not self.is_read_only:
            now = datetime.now(UTC).isoformat(timespec="seconds")
            with self._database.writing(is_marking=True) as db:
                own.set_marks(db, [resolve(db, doc)], opened=now)

    # The user's own data. A method for one document returns it as it now is.

    def tag(self, doc: Name, *names: str) -> Document:
        return self._change(doc, lambda db, found: editing.tag(db, [found], names))

    def untag(self, doc: Name, *names: str) -> Document:
        return self._change(doc, lambda db, found: editing.untag(db, [found], names))

    def star(self, doc: Name, starred: bool = True) -> Document:
        return self._change(doc, lambda db, found: own.set_marks(db, [found], starred=starred))

    def mark(self, doc: Name, mark: Mark | str) -> Document:
        """As `read`, `to-read`, `dismissed` or `unread`."""
        return self._change(doc, lambda db, found: editing.mark(db, [found], mark))

    def change_all(
        self,
        query: str | None = None,
        *,
        ids: Collection[int] | None = None,
        tag: str | Iterable[str] = (),
        untag: str | Iterable[str] = (),
        starred: bool | None = None,
        mark: Mark | str | None = None,
    ) -> list[Card]:
        """Tag, untag, star or mark a whole selection, and return it. `*` selects everything."""
        if ids is None and not (query or "").strip():
            raise NotFoundError("The query is empty. To change every document, give * for it.")
        if not (chosen := self._selection(query or "*", ids)):
            raise NotFoundError("No document matches. Try the query with `search`.")
        with self._database.writing(is_marking=True) as db:
            editing.tag(db, chosen, one_or_many(tag))
            editing.untag(db, chosen, one_or_many(untag))
            if starred is not None:
                own.set_marks(db, chosen, starred=starred)
            if mark is not None:
                editing.mark(db, chosen, mark)
            merged.refresh(db, chosen)
        return self.cards(chosen)

    def rename_topic(self, topic: TopicName, label: str) -> TopicChange:
        """A topic is named by its id or label. Once changed, it outlasts every fit of the map."""
        return self._change_topics(lambda db: topic_editing.rename(db, topic, label))

    def merge_topics(self, topic: TopicName, *others: TopicName) -> TopicChange:
        """The first takes in the others."""
        return self._change_topics(lambda db: topic_editing.merge(db, topic, others))

    def split_topic(self, topic: TopicName) -> TopicChange:
        """Make topics of a topic's subtopics, or of one subtopic."""
        return self._change_topics(lambda db: topic_editing.split(db, topic))

    def move_to_topic(self, topic: TopicName | None, *docs: Name, new: bool = False) -> TopicChange:
        """None takes them out of every topic. With `new`, a topic is made with that label."""
        ids = self._resolve(docs)
        return self._change_topics(lambda db: topic_editing.move(db, ids, topic, new))

    def undo_topic_change(self, change: TopicChange) -> None:
        """Take back what one of those four did, if it is the latest change to the map."""
        self._write(lambda db: topic_editing.undo(db, change))

    def reset_topics(self) -> None:
        """Give up all changes to topics. The next run of `index` fits the map anew."""
        self._write(topic_editing.reset)

    def saved_searches(self) -> dict[str, str]:
        """Queries, by their names."""
        return self._read(saved_searches.listed)

    def save_search(
        self, name: str, query: str | None, *, filters: Iterable[tuple[str, str]] = ()
    ) -> None:
        """Keep a query, with `filters` written into it. None forgets the one with this name."""
        with self._database.writing(is_marking=True) as db:
            saved_searches.save(db, name, query, filters)

    def note(self, doc: Name, text: str | None, *, replacing: str | None = None) -> Document:
        """Replace its note; None removes it.

        `replacing` is the note that the writer saw, or "" for none. If another is stored by now,
        that stays, and ConflictError is raised.
        """
        return self._change(doc, lambda db, found: editing.replace_note(db, found, text, replacing))

    def add_to_note(self, doc: Name, line: str) -> Document:
        return self._change(doc, lambda db, found: editing.add_to_note(db, found, line))

    def add_highlight(
        self,
        doc: Name,
        page: int,
        quote: str,
        *,
        colour: str = "yellow",
        comment: str = "",
        parts: Sequence[Excerpt] = (),
    ) -> Document:
        """Highlight some words of a page. `parts` are for words that are not printed in one run."""
        highlight = highlighting.new(quote, parts or [Excerpt(page, quote)], colour, comment)
        return self._change(doc, partial(highlighting.keep, highlight=highlight))

    def change_highlight(
        self,
        doc: Name,
        id: str,
        *,
        colour: str | None = None,
        comment: str | None = None,
        replacing: str | None = None,
    ) -> Document:
        """`replacing` guards the comment as it does a note."""
        change = partial(highlighting.change, id=id, colour=colour, comment=comment, seen=replacing)
        return self._change(doc, change)

    def remove_highlight(self, doc: Name, id: str) -> Document:
        return self._change(doc, partial(highlighting.remove, id=id))

    def annotations(
        self, query: str = "", *, filters: Iterable[tuple[str, str]] = ()
    ) -> list[highlighting.Annotated]:
        """The highlights and comments that hold a query's words, in the papers that it selects."""
        ids = self.search(query, limit=0, filters=[*filters, ("has", "highlight")]).ids
        return self._read(lambda db: highlighting.annotated(db, ids, query))

    def edit(self, doc: Name, /, *, reset: Iterable[str] = (), **fields: object) -> Document:
        """Override fields for good; None empties one. Those in `reset` go back to what was read."""
        correct = partial(editing.correct, typed=fields, reset=one_or_many(reset))
        changed = self._change(doc, correct, is_marking=False)
        self._follow_records()
        return self.document(changed)

    # For other programs.

    def export(
        self,
        path: FilePath,
        query: str | None = None,
        *,
        ids: Collection[int] | None = None,
        force: bool = False,
        draft: str | Path | None = None,
        places: Mapping[int, tuple[float, float]] | None = None,
    ) -> Exported:
        """Write all documents, or a selection, in the format of the file's extension.

        Only with `force` does it replace a file that may hold the user's own work. With `draft`,
        a worksheet holds what `ask_draft` finds, and those papers. A graph or a picture has the
        documents at these `places`, with y upwards, rather than where they are on the map.
        """
        from library.api.exchange.formats import export

        cited = self.ask_draft(draft, query=query) if draft else ()
        return export(self._database, expanded(path), query, ids, force, cited, places)

    def keep_current(
        self, path: FilePath, query: str | None = None, *, force: bool = False
    ) -> Exported:
        """Export a bibliography now, and again at each change while the library is watched."""
        from library.api.exchange.keeping import keep_current

        return keep_current(self._database, expanded(path), query, force)

    def stop_keeping(self, path: FilePath) -> None:
        from library.api.exchange.keeping import stop_keeping

        stop_keeping(self._database, expanded(path))

    def export_notes(self, folder: FilePath, query: str | None = None) -> FolderExport:
        """A Markdown note for each paper, for Obsidian. What the user wrote in them stays."""
        from library.api.exchange.formats import export_notes

        return export_notes(self._database, expanded(folder), self._selection(query))

    def collect(self, folder: FilePath, query: str | None = None) -> FolderExport:
        """Copy PDFs into a folder, as "Author Year Title.pdf"."""
        from library.api.exchange.formats import collect

        return collect(self._database, expanded(folder), self._selection(query))

    def backup(self, path: FilePath, *, force: bool = False) -> None:
        """Copy the library as it is now, even while others use it. `force` replaces a file."""
        from library.store.sqlite.backup import back_up

        back_up(self._database, expanded(path), force=force)

    def bibtex(self, *docs: Name, brief: bool = False) -> str:
        """With `brief`, it has no abstracts, notes or paths, and fixes no key."""
        from library.api.exchange.bibliography import brief_entries, entries
        from library.export.bibliography.bibtex import bibtex

        ids = self._resolve(docs)
        if brief:
            return bibtex(self._read(lambda db: brief_entries(db, ids)))
        return bibtex(entries(self._database, ids))

    def cite_keys(self) -> dict[int, str]:
        """By id, the key that each document has, or would get from an export of all of them."""
        from library.api.exchange.bibliography import planned_keys

        return self._read(planned_keys)

    def cite(self, *docs: Name, style: str = "apa") -> list[str]:
        """Formatted references, in the style's order. It is a CSL style's name, or a .csl file."""
        from library.api.exchange.bibliography import documents_as_entries
        from library.export.bibliography.citations import references

        return references(
            self._read(lambda db: documents_as_entries(db, self._resolve(docs))), style
        )

    def graph(self, query: str | None = None) -> "nx.DiGraph":
        """The map, with the attributes that `viz.graph` describes."""
        from library.api.exchange.graph import graph

        ids = self._selection(query)
        return self._read(lambda db: graph(db, ids))

    # What the methods share.

    def _read(self, read: Callable[[Connection], Value]) -> Value:
        with self._database.reading() as db:
            return read(db)

    def _write(self, change: Callable[[Connection], None]) -> None:
        with self._database.writing() as db:
            change(db)

    def _change_topics(self, change: Callable[[Connection], None]) -> TopicChange:
        with self._database.writing() as db:
            return topic_editing.recorded(db, change)

    def _read_one(self, doc: Name, read: Callable[[Connection, int], Value]) -> Value:
        return self._read(lambda db: read(db, resolve(db, doc)))

    def _resolve(self, docs: Iterable[Name]) -> list[int]:
        return self._read(lambda db: [resolve(db, doc) for doc in docs])

    def _selection(
        self, query: str | None, ids: Collection[int] | None = None
    ) -> Collection[int] | None:
        return self._read(lambda db: naming.selection(db, query, ids))

    def _among(
        self, query: str | None, filters: Iterable[tuple[str, str]], ids: Iterable[int] | None
    ) -> set[int]:
        from library.search.engine import narrowed, selected

        return self._read(partial(selected, query=narrowed(query or "", filters, ids)))

    def _change(
        self, doc: Name, change: Callable[[Connection, int], None], *, is_marking: bool = True
    ) -> Document:
        with self._database.writing(is_marking=is_marking) as db:
            change(db, found := resolve(db, doc))
            merged.refresh(db, [found])
            return documents.one_in_full(db, found)

    def _follow_records(self) -> None:
        """Run the stages that are quick enough to follow a changed record at once."""
        from library.crawl.pipeline import catch_up
        from library.crawl.stages.stage import Occasion
        from library.crawl.stages.table import stages_for

        with self._indexing() as indexing:
            catch_up(indexing, stages_for(Occasion.EDIT))

    @contextmanager
    def _indexing(
        self, on_progress: OnProgress = ignore, options: Options | None = None
    ) -> Iterator[Indexing]:
        options = options or Options()
        with Pool(options.jobs, options.timeout) as pool:
            yield Indexing(self._database, pool, options, on_progress)

    def _printed(self, doc: Name, page: int) -> PageInContext:
        path = self.file(doc, page)
        return self._recent_page(path, path.stat().st_mtime_ns, page)

    def _read_page(self, path: Path, _modified: int, page: int) -> PageInContext:
        return self._in_worker(partial(on_demand.page_in_context, number=page), path)

    def _in_worker(self, job: Callable[[Path], Value], path: Path) -> Value:
        try:
            return self._pool.call(job, path)
        except UnreadableError as error:
            raise type(error)(f"{path} {error}.") from None
