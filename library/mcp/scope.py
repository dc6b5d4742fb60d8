"""The documents that an assistant may see. Every tool names and lists documents through this."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from library import Library
from library.errors import NotFoundError, QueryError
from library.records import Card
from library.text.words import words

CANDIDATES_LISTED = 8


@dataclass(frozen=True, slots=True)
class Visible:
    """The documents in scope at one moment, and their cite keys."""

    cards: Mapping[int, Card]
    keys: Mapping[int, str]

    def find(self, name: int | str) -> Card:
        """By id, key, path or piece of a title. A hidden document answers as one that is absent."""
        text = str(name).strip()
        found = [
            card
            for card in self.cards.values()
            if text in (str(card.id), self.keys[card.id], *card.paths)
        ] or self._by_title(text)
        if not found:
            raise NotFoundError(f'No document has "{text:.200}" as its id, key or title.')
        if len(found) > 1:
            listed = "".join(f"\n{card.id}: {card.label}" for card in found[:CANDIDATES_LISTED])
            raise NotFoundError(f'"{text}" fits {len(found)} documents. Name one by id:{listed}')
        return found[0]

    def _by_title(self, text: str) -> list[Card]:
        if text.isdigit() or not (piece := _spaced(text)).strip():  # a wrong id is no title
            return []
        titles = {card.id: _spaced(card.label) for card in self.cards.values()}
        whole = [self.cards[key] for key, title in titles.items() if title == piece]
        return whole or [self.cards[key] for key, title in titles.items() if piece in title]

    def citation(self, document: int) -> dict[str, object]:
        """What every answer says of a document: enough to cite it, and to ask for more."""
        card = self.cards[document]
        authors = "; ".join(card.authors[:2]) + (" et al." if card.authors[2:] else "")
        return {
            "id": card.id,
            "key": self.keys[card.id],
            "title": card.label,
            "authors": authors or None,
            "year": card.year,
        }


class Scope:
    """The documents that match a query, or all. It follows the library as that changes."""

    def __init__(self, library: Library, query: str | None) -> None:
        if query is not None and not query.strip():  # such as a shell variable that is not set
            raise QueryError("--query is empty. To serve every document, leave it out.")
        self._library = library
        self._query = query
        self._latest: tuple[int, Visible] | None = None  # with the library's revision
        # Tags and notes are never read from the cards, so those outlast such changes.
        self._cards = lru_cache(1)(lambda _revision: library.cards())

    def now(self) -> Visible:
        revision, latest = self._library.revision(), self._latest
        if latest is None or latest[0] != revision:
            cards = self._cards(self._library.revision(markings=False))
            keys = self._library.cite_keys()
            ids = set(keys)
            if self._query is not None:
                ids.intersection_update(self._library.search(self._query, limit=0).ids)
            visible = Visible({card.id: card for card in cards if card.id in ids}, keys)
            latest = self._latest = revision, visible
        return latest[1]


def _spaced(text: str) -> str:
    return f" {' '.join(words(text))}"
