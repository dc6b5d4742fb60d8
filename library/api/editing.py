"""The user's own data. Each method returns the document as it now is."""

from collections.abc import Callable, Iterable

from sqlalchemy import Connection

from library.api import corrections
from library.api.base import Base, one_or_many
from library.api.naming import Name, resolve
from library.errors import InvalidValueError, NotFoundError
from library.records import Document, Mark
from library.store import documents, labels, own
from library.text.words import fold


class Editing(Base):
    def tag(self, doc: Name, *names: str) -> Document:
        checked = [corrections.tag_name(name) for name in names]
        return self._change(doc, lambda db, found: own.add_tags(db, found, checked))

    def untag(self, doc: Name, *names: str) -> Document:
        def remove(db: Connection, found: int) -> None:
            for name in {fold(name): name for name in map(corrections.tag_name, names)}.values():
                if not own.remove_tag(db, found, name):
                    raise NotFoundError(f'Document {found} has no tag "{name}" of yours.')

        return self._change(doc, remove)

    def star(self, doc: Name, starred: bool = True) -> Document:
        return self._change(doc, lambda db, found: own.set_marks(db, found, starred=starred))

    def mark(self, doc: Name, mark: Mark | str) -> Document:
        """As `read`, `to-read`, `dismissed` or `unread`."""
        if mark not in list(Mark):
            raise InvalidValueError(f"{mark} is no mark. The marks are: {', '.join(Mark)}.")
        return self._change(doc, lambda db, found: own.set_marks(db, found, mark=mark))

    def note(self, doc: Name, text: str | None) -> Document:
        """Replace its note. None removes it."""
        checked = corrections.note_text(text)
        return self._change(doc, lambda db, found: own.set_marks(db, found, note=checked))

    def edit(self, doc: Name, /, *, reset: Iterable[str] = (), **fields: object) -> Document:
        """Override fields for good; None empties one. Those in `reset` go back to what was read."""
        from library.crawl.link import link_citations

        values = {field: corrections.field_value(field, fields[field]) for field in fields}
        undone = [corrections.known_field(field) for field in one_or_many(reset)]

        def correct(db: Connection, found: int) -> None:
            own.correct(db, found, values, undone)
            if "keywords" in (*values, *undone):
                from library.crawl.retagging import retag  # it brings numpy

                retag(db, [found])

        changed = self._change(doc, correct, is_marking=False)
        link_citations(self._database)
        with self._reading(changed) as (db, found):
            return documents.in_full(db, [found])[found]

    def _change(
        self, doc: Name, change: Callable[[Connection, int], None], *, is_marking: bool = True
    ) -> Document:
        with self._database.writing(is_marking=is_marking) as db:
            found = resolve(db, doc)
            change(db, found)
            labels.refresh(db, [found])
            return documents.in_full(db, [found])[found]
