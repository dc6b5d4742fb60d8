"""The notes, highlights and comments that hold the terms of a query."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection

from library.search.found import NoteHit
from library.search.language.query import Term
from library.search.showing import snippets
from library.store.derived import contents
from library.store.user import own

NOTES_PER_HIT = 3


def matching(
    db: Connection, ids: Collection[int], terms: Sequence[Term]
) -> dict[int, tuple[NoteHit, ...]]:
    """A plain word in a highlight's quote is left out, as the page shows it."""
    named = [term for term in terms if term.field == "note"]
    if not (wanted := named + [term for term in terms if term.field is None]):
        return {}
    written: dict[int, list[NoteHit]] = {key: [] for key in ids}
    for key, note in own.notes_of(db, ids).items():
        written[key].append(_note_hit(None, note, wanted))
    for key, marks in contents.annotations_of(db, ids).items():
        written[key] += [_note_hit(each.page, each.comment, wanted) for each in marks]
        written[key] += [_note_hit(each.page, each.quote, named) for each in marks if named]
    return {
        key: tuple(each for each in found if each.highlights)[:NOTES_PER_HIT]
        for key, found in written.items()
    }


def _note_hit(page: int | None, text: str, terms: Sequence[Term]) -> NoteHit:
    shown = snippets.page_hit(0, text, terms, title="", headings=())
    return NoteHit(page, shown.snippet, shown.highlights)
