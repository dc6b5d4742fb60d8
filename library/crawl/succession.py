"""Recognise a known paper in new bytes, as when it has been saved again with annotations."""

from dataclasses import replace

from sqlalchemy import Connection

from library.findings import Errand, Text
from library.model.fingerprints import same_text
from library.records import Status
from library.store import contents, files, own, removal, scans, stages


def settle_identity(db: Connection, errand: Errand, text: Text) -> Errand | None:
    """The errand under which to store this text; None if the file is to be visited again.

    A file that takes the place of a paper's only copy, with much the same text, is that document.
    If the paper lives on elsewhere, or may return with its drive, the newcomer is a document of
    its own, and gets a copy of the user's data.
    """
    displaced = files.former_holders(db, errand.id)
    alike = removal.missing_like(db, len(text.pages), text.title, text.scan_digest)
    whole = "\n".join(text.pages)
    for known in dict.fromkeys(displaced + alike):
        old = removal.traits(db, known)
        is_same_scan = text.scan_digest and text.scan_digest == old.scan_digest
        is_same = is_same_scan or (known in displaced and _gained_words(old, text))
        if not (is_same or same_text(contents.whole_text(db, known), whole)):
            continue
        if not (errand.is_new and known in displaced and old.missing):
            own.copy(db, known, errand.id)
            break
        own.copy(db, errand.id, known)
        files.hand_over(db, errand.id, known)
        if is_same_scan:  # what OCR has read still holds, and this visit did not have it
            stages.read_again(db, [known])
            return None
        scans.discard(db, known)
        return replace(errand, id=known, is_new=False)
    return errand


def _gained_words(old: removal.Traits, text: Text) -> bool:
    """As when the user has run an OCR program over a scan."""
    had_none = old.status in (Status.NEEDS_OCR, Status.NO_TEXT)
    return had_none and text.status == Status.INDEXED and old.pages == len(text.pages)
