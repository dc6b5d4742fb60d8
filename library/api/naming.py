"""Find the documents that a user means: by an id, a path, a piece of a title, or a query."""

import os
import re
from collections.abc import Collection
from pathlib import Path, PurePath
from unicodedata import normalize

from sqlalchemy import Connection

from library.errors import NotFoundError
from library.paths import FilePath, expanded, real
from library.records import Card, Status
from library.search.found import Found
from library.store import documents, files
from library.store.searching import fulltext
from library.text.words import words

Name = int | FilePath | Card | Found
ID = re.compile(r"#?([0-9]{1,15})")
CANDIDATES_LISTED = 8


def selection(
    db: Connection, query: str | None, ids: Collection[int] | None = None
) -> Collection[int] | None:
    """The documents that a query and a list of ids both admit. None stands for all."""
    if query is None:
        return ids
    from library.search.engine import matching_ids

    matched = matching_ids(db, query)
    return matched if ids is None else matched.intersection(ids)


def resolve(db: Connection, name: Name) -> int:
    if isinstance(name, Card | Found):
        name = name.id
    text = str(name) if isinstance(name, int) else os.fspath(name)
    if number := ID.fullmatch(text):
        if documents.titles(db, [int(number[1])]):
            return int(number[1])
        # A mistyped id must not fall through to whichever title holds those digits.
        raise NotFoundError(f"No document has the id {number[1]}.")
    if (holder := at_path(db, text)) is not None:
        return holder
    found = _by_title(db, text) or _by_file_name(db, text)
    if len(found) == 1:
        return found[0]
    if not found:
        raise NotFoundError(f'No document has "{text}" as its path or in its title. Try `search`.')
    listed = documents.cards(db, found[:CANDIDATES_LISTED]).values()
    lines = "".join(f"\n{card.id:>6}  {card.label}" for card in listed)
    raise NotFoundError(f'"{text}" fits {len(found)} documents. Name one by its id:{lines}')


def at_path(db: Connection, text: str) -> int | None:
    try:
        path = expanded(text)
        spellings = [real(path.parent) / path.name, path.absolute(), real(path)]
        # macOS opens a name in either Unicode form, and lists it in the one that was saved.
        forms = [
            form
            for p in map(str, spellings)
            for form in (p, normalize("NFC", p), normalize("NFD", p))
        ]
        holders = [files.holder_of(db, form) for form in dict.fromkeys(forms)]
    except (OSError, ValueError):  # it is no path, so it may be a title
        return None
    return next((holder for holder in holders if holder and documents.titles(db, [holder])), None)


def file_of(card: Card, page: int | None) -> Path:
    if page is not None and not 1 <= page <= (card.pages or page):
        raise NotFoundError(f'"{card.label}" has no page {page}: its last is {card.pages}.')
    for path in card.paths if card.status != Status.MISSING else ():
        if os.path.isfile(path):  # noqa: PTH113 - false, not an error, in an unreadable folder
            return Path(path)
    raise NotFoundError(f"{card.paths[0]} is missing. If it has moved, run `index`.")


def outside_file(db: Connection, name: Name) -> Path | None:
    """The file that a name stands for, if the library does not hold it."""
    if isinstance(name, int | Card | Found) or not os.path.isfile(name):  # noqa: PTH113 - it may be any text
        return None
    return Path(name) if at_path(db, os.fspath(name)) is None else None


def _by_title(db: Connection, text: str) -> list[int]:
    """A piece starts where a word does. A whole title wins over a piece of longer ones."""
    if not (piece := words(text)):
        return []
    titles = documents.titles(db, fulltext.in_fields_by_prefix(db, ["title"], tuple(piece)))
    return sorted([key for key, title in titles.items() if words(title) == piece] or titles)


def _by_file_name(db: Connection, text: str) -> list[int]:
    if not (wanted := words(text.lower().removesuffix(".pdf"))):
        return []
    paths = files.paths_of(db, fulltext.in_fields_by_prefix(db, ["name"], tuple(wanted)))
    return [d for d in paths if any(words(PurePath(path).stem) == wanted for path in paths[d])]
