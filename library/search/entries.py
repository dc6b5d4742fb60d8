"""Which entries with no PDF a query selects. They have a record, tags and collections."""

from collections.abc import Iterator

from library.metadata.fields import FIELDS, Syntax, values_of
from library.search.filters import is_in_collection, years
from library.search.language.query import And, Filter, Not, Or, Query, Term
from library.sources.entry import Entry
from library.text.entry import spaced
from library.text.words import fold, stems


def selects(query: Query, entry: Entry) -> bool:
    match query:
        case And(parts):
            return all(selects(part, entry) for part in parts)
        case Or(parts):
            return any(selects(part, entry) for part in parts)
        case Not(part):
            return not selects(part, entry)
        case Term():
            texts = [spaced(stems(text)) for text in _texts(entry, query.field)]
            phrases = (spaced(each).removesuffix(" " * query.is_prefix) for each in query.phrases)
            return any(phrase in text for phrase in phrases for text in texts)
        case Filter("collection", value):
            return any(is_in_collection(path, query) for path in entry.collections)
        case Filter("tag", value):
            return fold(value) in map(fold, entry.tags)
        case Filter("kind", value):
            return fold(value) == entry.kind
        case Filter("year", value):
            first, last = years(value)
            return entry.year is not None and first <= entry.year <= last
    return False


def _texts(entry: Entry, field: str | None) -> Iterator[str]:
    for name, value in values_of(entry).items():
        about = FIELDS[name]
        if field in (name, *about.aliases) or (field is None and about.is_searched):
            for each in value if about.is_list else [value]:
                yield each.name if about.syntax is Syntax.PEOPLE else str(each)
    if field in (None, "note"):
        yield entry.note
