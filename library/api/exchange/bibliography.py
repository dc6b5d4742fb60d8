"""The library as a bibliography: documents with their keys, and the entries that have no PDF."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from sqlalchemy import Connection

from library.errors import InvalidValueError
from library.export.bibliography.bibtex import NOT_PRINTED
from library.export.bibliography.cite_keys import cite_key, unused
from library.export.bibliography.entries import entry_of
from library.metadata.comparing import bare
from library.metadata.fields import Source
from library.records import Document
from library.search.entries import selects
from library.search.language.query import Query
from library.sources.entry import Entry
from library.sources.matching import is_duplicate
from library.store import documents, merged, progress
from library.store.sqlite.database import Database
from library.store.user import cite_keys, sources
from library.store.user.cite_keys import Key
from library.store.user.sources import StoredEntry

# What both BibTeX and biber take for a key.
KEY = re.compile(r"""[^\s"#%'(),={}\\~]{1,200}""")


def with_cite_keys(database: Database, ids: Collection[int] | None) -> list[Document]:
    """A document gets its key when it is first exported, so from its corrected record."""
    with database.reading() as db:
        chosen = list(documents.in_full(db, ids).values())
    if all(document.cite_key for document in chosen):
        return chosen
    with database.reading() if database.is_read_only else database.writing(is_marking=True) as db:
        keys = planned_keys(db, ids)
        if not database.is_read_only:
            # A document that has no authors yet would be stuck with a poor key.
            new = keys.keys() - cite_keys.of_all(db).keys() - documents.without_metadata(db)
            cite_keys.put(db, {id: Key(keys[id]) for id in new})
    return [replace(document, cite_key=keys[document.id]) for document in chosen]


def planned_keys(db: Connection, ids: Collection[int] | None = None) -> dict[int, str]:
    """The key that each document has, or would get if these were exported now. None is stored."""
    keys = {id: key.text for id, key in cite_keys.of_all(db).items()}
    taken = set(map(str.lower, {*keys.values(), *sources.keys(db)}))
    keyless = documents.all_ids(db) - keys.keys()
    titles = documents.titles(db, keyless if ids is None else keyless.intersection(ids))
    authors, years = merged.field_of_all(db, "authors", titles), documents.years(db, titles)
    for id in sorted(titles):
        keys[id] = unused(cite_key(titles[id], authors.get(id, ()), years[id]), taken)
    return keys


def brief_entries(db: Connection, ids: Sequence[int]) -> list[Entry]:
    """With only what a reference list shows, and under their planned keys."""
    keys = planned_keys(db)

    def is_in_reference(field: str) -> bool:
        return field in ("doi", "eprint", "url") or not NOT_PRINTED.fullmatch(field)

    return [
        replace(
            entry, key=keys[id], abstract=None, keywords=(), tags=(), note="", attachments=(),
            bibtex={name: text for name, text in entry.bibtex.items() if is_in_reference(name)},
        )
        for id, entry in zip(dict.fromkeys(ids), documents_as_entries(db, ids), strict=True)
    ]  # fmt: skip


def entries(
    database: Database, ids: Collection[int] | None, loose: Query | None = None
) -> list[Entry]:
    """Those of the documents, and then those without a PDF that the query `loose` selects."""
    chosen = with_cite_keys(database, ids)
    with database.reading() as db:
        joined = sources.entries_of(db, ids)
        unjoined = sources.unjoined(db) if loose else []
        keys = {key.text for key in cite_keys.of_all(db).values()}
        taken = set(map(str.lower, keys | sources.keys(db)))
    primary = {each.document: each.entry for each in joined if each.is_primary}
    listed = {each.cite_key: entry_of(each, primary.get(each.id)) for each in chosen}
    others = [each for each in joined if loose and _stands_alone(each, primary)]
    others += (each for each in unjoined if loose and selects(loose, each.entry))
    works = {_work(entry) for entry in (*listed.values(), *(e.entry for e in others if e.key))}
    given = {}
    for id, _, _, _, key, entry in others:
        if not key and entry.title and _work(entry) not in works:
            works.add(_work(entry))
            key = given[id] = unused(cite_key(entry.title, entry.authors, entry.year), taken)
        if key and not (key in listed and is_duplicate(entry, listed[key])):
            if key in listed or key in keys:  # two sources give one key to different works
                key = unused(key, taken)
            listed[key] = replace(entry, key=key)
    if given and not database.is_read_only:
        with database.writing(is_marking=True) as db:
            sources.give_keys(db, given)
    return list(listed.values())


def _stands_alone(stored: StoredEntry, primary: Mapping[int | None, Entry]) -> bool:
    """A document's second entry is another work, or has a key by which it may be cited."""
    first = primary.get(stored.document, stored.entry)
    return not stored.is_primary and bool(stored.key or not is_duplicate(stored.entry, first))


def _work(entry: Entry) -> tuple[object, ...]:
    return bare(entry.title or ""), entry.year, entry.authors[:1], entry.volume, entry.page_range


def set_key(db: Connection, document: int, typed: str | None) -> None:
    """None goes back to the imported key, if there is one, once the imports stage has run."""
    keys = cite_keys.of_all(db)
    progress.touch(db, progress.Input.RECORD, [document])
    if typed is None:
        cite_keys.put(db, {document: Key(keys[document].text)} if document in keys else {})
        return
    if not KEY.fullmatch(key := typed.strip()):
        raise InvalidValueError(
            f'"{typed}" is no cite key. Leave out spaces and any of "#%\'(),={{}}\\~.'
        )
    owners: set[int | None] = {
        id for id, other in keys.items() if other.text.lower() == key.lower()
    }
    owners = owners or sources.imported_keys(db).get(key, set())
    if owners and document not in owners:
        owner = owners.pop()
        raise InvalidValueError(
            f"{key} is the key of {f'document {owner}' if owner else 'an imported entry'}."
        )
    cite_keys.put(db, {document: Key(key, Source.EDIT)})


def documents_as_entries(db: Connection, ids: Sequence[int]) -> list[Entry]:
    """In this order. It gives out no keys."""
    found = documents.in_full(db, ids)
    primary = {each.document: each.entry for each in sources.entries_of(db, ids) if each.is_primary}
    return [entry_of(found[id], primary.get(id)) for id in dict.fromkeys(ids)]
