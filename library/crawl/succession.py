"""Recognise a known paper in new bytes, as when it has been saved again with annotations."""

from dataclasses import replace

from sqlalchemy import Connection

from library.findings import Errand, Text
from library.model.duplicates import same_text
from library.store import contents, files, own, removal, scans


def settle_identity(db: Connection, errand: Errand, text: Text) -> Errand:
    """The errand of the document under which to store this text.

    A file that takes the place of a paper's only copy, with much the same text, is that document.
    If the paper lives on elsewhere, or may return with its drive, the newcomer is a document of
    its own, and gets a copy of the user's data.
    """
    displaced = files.former_holders(db, errand.id)
    alike = removal.missing_like(db, len(text.pages), text.title) if text.title else []
    whole = "\n".join(text.pages)
    for known in dict.fromkeys(displaced + alike):
        if not same_text(contents.whole_text(db, known), whole):
            continue
        if errand.is_new and known in displaced and files.is_missing(db, known):
            files.hand_over(db, errand.id, known)
            scans.discard(db, known)
            return replace(errand, id=known, is_new=False)
        own.copy(db, known, errand.id)
        break
    return errand
