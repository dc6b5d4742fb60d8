"""The tools. An assistant reads each one's docstring and parameters to decide when to call it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import PurePath
from typing import Annotated, Literal

from pydantic import Field

from library import Library
from library.api.reports import Citation, Topic
from library.mcp.paging import MAX_CHARACTERS, Answer, clipped, paged, pieces, position
from library.mcp.scope import Scope, Visible
from library.metadata.fields import FIELDS
from library.records import Card
from library.regions.region import Region
from library.search.asking.answers import Passage
from library.search.found import Hit, Order

Name = Annotated[int | str, Field(description="An id or a key from an earlier answer, or a title.")]
Offset = Annotated[int, Field(ge=0, description="The `next_offset` of the previous answer.")]
Limit = Annotated[int, Field(ge=1, le=50)]
Pages = Annotated[
    int | str | list[int] | None, Field(description='Such as "3", "3-5" or "1,4-". All if null.')
]

SNIPPETS_PER_HIT = 3
LONGEST_FIELD = 3000
LONGEST_LIST = 40  # of authors or headings
ROWS_PER_PART = 40
ITEMS_PER_ANSWER = 50
ENTRIES_PER_ANSWER = 20
TYPICAL_PER_TOPIC = 3
WORDS_PER_LABEL = 3
MAX_SIMILAR = 100
MAX_PASSAGES = 50


class Tools:
    def __init__(self, library: Library, scope: Scope) -> None:
        self._library = library
        self._scope = scope

    def search(
        self, query: str, limit: Limit = 10, offset: Offset = 0, order: Order = "score"
    ) -> Answer:
        """Find the documents that hold every word of a query, with the best pages of each.

        Syntax: "exact phrase", OR, -without, prefix*, title:word, author:name, year:2010..2015,
        tag:name, topic:ID, is:starred, has:table. `*` lists every document.
        """
        visible = self._scope.now()

        def show(hit: Hit) -> Answer:
            pages = [
                {"page": each.page, "section": each.section, "snippet": each.snippet}
                for each in hit.pages[:SNIPPETS_PER_HIT]
            ]
            notes = [{"page": each.page, "snippet": each.snippet} for each in hit.notes]
            return visible.citation(hit.id) | {"pages": pages} | ({"notes": notes} if notes else {})

        found = self._library.search(
            query, limit=limit, offset=offset, order=order, ids=visible.cards
        )
        return paged("hits", found.hits, show, offset, limit, found.total)

    def ask(self, question: str, limit: Limit = 5, offset: Offset = 0) -> Answer:
        """Quote the passages that best answer a question or fit a description, in any words.

        No passages means that nothing in the library fits.
        """
        visible = self._scope.now()

        def show(passage: Passage) -> Answer:
            quoted = {"page": passage.page, "section": passage.section, "text": passage.text}
            return visible.citation(passage.id) | quoted

        found = self._library.ask(question, limit=MAX_PASSAGES, ids=visible.cards)
        return paged("passages", found.passages, show, offset, limit)

    def read(self, document: Name, pages: Pages = None, offset: Offset = 0) -> Answer:
        """Read the text of a document's pages. A very long page comes in several parts."""
        visible, card = self._find(document)
        chosen = ",".join(map(str, pages)) if isinstance(pages, list) else pages
        parts = [
            {"page": number, "text": part}
            for number, text in self._library.pages(card, chosen).items()
            for part in pieces(text, MAX_CHARACTERS)
        ]
        return visible.citation(card.id) | paged("pages", parts, dict, offset, ITEMS_PER_ANSWER)

    def record(self, document: Name) -> Answer:
        """Get a document's bibliographic record, abstract and headings, and the user's tags."""
        visible, card = self._find(document)
        full = self._library.document(card)
        return {
            **visible.citation(card.id),
            **{name: _shortened(getattr(full, name)) for name in FIELDS},
            "file": PurePath(full.paths[0]).name,
            "pages": full.pages,
            "status": full.status,
            "headings": [asdict(heading) for heading in full.headings[:LONGEST_LIST]],
            "tags": full.tags,
            "user_tags": full.user_tags,
            "starred": full.starred,
            "mark": full.mark,
            "note": _shortened(full.note),
        }

    def similar(self, document: Name, limit: Limit = 10, offset: Offset = 0) -> Answer:
        """List a document's neighbours by subject, nearest first, with their shared terms."""
        visible, card = self._find(document)
        neighbours = [
            visible.citation(near.document.id)
            | {"score": round(near.score, 2), "terms": near.terms}
            for near in self._library.similar(card, limit=MAX_SIMILAR)
            if near.document.id in visible.cards
        ]
        return paged("similar", neighbours, dict, offset, limit)

    def citations(
        self,
        document: Name,
        direction: Literal["both", "cites", "cited_by"] = "both",
        limit: Limit = 20,
        offset: Offset = 0,
    ) -> Answer:
        """List what a document cites and what cites it, within the library.

        The `sentence` that cites, and its `page`, are in the citing document.
        """
        visible, card = self._find(document)
        links = self._library.links(card)

        def show(relation: str, citations: Sequence[Citation]) -> list[Answer]:
            return [
                visible.citation(each.document.id)
                | {"relation": relation, "page": each.page, "sentence": each.sentence}
                for each in citations
                if each.document.id in visible.cards and direction in ("both", relation)
            ]

        found = show("cites", links.cites) + show("cited_by", links.cited_by)
        return visible.citation(card.id) | paged("citations", found, dict, offset, limit)

    def tables(self, document: Name, page: int | None = None, offset: Offset = 0) -> Answer:
        """Get a document's tables as rows of cells. A long table comes in several parts."""
        visible, card = self._find(document)
        parts = [
            part
            for region in self._library.regions(card)
            if region.kind in ("table", "key_value") and page in (None, region.page)
            for part in _parts(region)
        ]
        return visible.citation(card.id) | paged("tables", parts, dict, offset, ITEMS_PER_ANSWER)

    def topics(self, limit: Limit = 20, offset: Offset = 0) -> Answer:
        """List the library's subjects, with typical documents. Search `topic:ID` for all of one."""
        visible = self._scope.now()
        members: dict[int | None, list[Card]] = {}
        for card in visible.cards.values():
            for topic in {card.topic, card.subtopic}:
                members.setdefault(topic, []).append(card)

        def show(topic: Topic) -> Answer:
            cards = members[topic.id]
            typical = [each for each in topic.typical if each in visible.cards] or [cards[0].id]
            return {
                "id": topic.id,
                "parent": topic.parent,
                # A label is made of its members' words, so it could tell of a hidden one.
                "label": topic.label if len(cards) == topic.size else _commonest_tags(cards),
                "size": len(cards),
                "typical": list(map(visible.citation, typical[:TYPICAL_PER_TOPIC])),
            }

        topics = [topic for topic in self._library.topics() if topic.id in members]
        return paged("topics", topics, show, offset, limit)

    def highlights(self, document: Name | None = None, offset: Offset = 0) -> Answer:
        """List what the user has highlighted or commented on, in one document or in all."""
        visible = self._scope.now()
        documents = (
            self._library.documents("has:highlight")
            if document is None
            else [self._library.document(visible.find(document))]
        )
        marks = [
            {"id": each.id, "key": visible.keys[each.id], "title": each.label, "page": mark.page}
            | {"quote": _shortened(mark.quote), "comment": _shortened(mark.comment)}
            for each in documents
            if each.id in visible.cards
            for mark in each.annotations
        ]
        return paged("highlights", marks, dict, offset, ITEMS_PER_ANSWER)

    def bibtex(self, documents: list[Name], offset: Offset = 0) -> Answer:
        """Get BibTeX entries, under the keys that the other tools give."""
        visible = self._scope.now()
        cards = list(map(visible.find, documents[offset : offset + ENTRIES_PER_ANSWER]))
        text = self._library.bibtex(*cards, brief=True)
        return position(len(documents), offset + len(cards)) | {"bibtex": text}

    def add_tags(self, document: Name, tags: list[str]) -> Answer:
        """Add to the user's own tags of a document."""
        visible, card = self._find(document)
        return visible.citation(card.id) | {"user_tags": self._library.tag(card, *tags).user_tags}

    def add_note(self, document: Name, text: str) -> Answer:
        """Add a line to the user's note on a document. What the note says already is kept."""
        visible, card = self._find(document)
        self._library.add_to_note(card, text)
        return visible.citation(card.id) | {"added": _shortened(text)}

    def _find(self, document: int | str) -> tuple[Visible, Card]:
        visible = self._scope.now()
        return visible, visible.find(document)


def _shortened(value: object) -> object:
    if isinstance(value, tuple) and len(value) > LONGEST_LIST:
        return (*value[:LONGEST_LIST], "…")
    return clipped(value, LONGEST_FIELD) if isinstance(value, str) else value


def _parts(table: Region) -> Iterator[Answer]:
    header, body = table.rows[: table.header_rows], table.rows[table.header_rows :]
    for start in range(0, len(body) or 1, ROWS_PER_PART):
        rows = body[start : start + ROWS_PER_PART]
        yield {"page": table.page, "caption": table.caption, "header": header, "rows": rows}


def _commonest_tags(cards: Sequence[Card]) -> str:
    counts = Counter(tag for card in cards for tag in card.tags)
    return ", ".join(tag for tag, _ in counts.most_common(WORDS_PER_LABEL))
