"""The identity stage: know a document again in new bytes, as when it is saved with annotations.

This is the one place that decides it. It looks only at what the library holds now, so the order in
which files were renamed, saved and indexed does not matter, and `prune` and `forget` ask it before
they remove anything.

If the old file is gone, the two become one document, with the older id and all the user's data. If
it lives on elsewhere, or may return with its drive, the newcomer gets a copy of that data.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from zlib import crc32

from sqlalchemy import Connection

from library.crawl.indexing import Indexing
from library.crawl.reach import Reach
from library.records import Status
from library.store import files, folders, merged, twins
from library.store.derived import contents
from library.store.searching import fulltext, indexes
from library.store.twins import Traits
from library.store.user import own
from library.text.words import words

# A document is looked for by a few random samples of its words, any of which may find it.
SAMPLES, SAMPLE_WORDS = 4, 16
MAX_CANDIDATES = 20  # a thousand invoices share most of their words
# With fewer distinct words than this, the text of a scan is only the scanner's stamp.
MIN_WORDS_OF_A_SCAN = 25


@dataclass(frozen=True, slots=True)
class Identity:
    """Two documents that prove to be one."""

    old: int
    new: int
    is_final: bool  # the old file will not return


def settle_identity(indexing: Indexing, due: set[int]) -> set[int]:
    if due:
        with indexing.database.reading() as db:
            found = identities(db, due)
        if found:
            with indexing.database.writing() as db:
                indexing.visited -= carry_over(db, found)
    return due


def identities(db: Connection, ids: set[int], leaving: Collection[int] = ()) -> list[Identity]:
    """Those from or to any of the documents. The files of those `leaving` count as gone."""
    places = files.former_places(db)
    if not (places or leaving):
        return []
    traits, reach = twins.traits(db), Reach(folders.known(db))
    away = {place.document for place in places if place.is_missing and reach.obstacle(place)}
    away.difference_update(leaving)
    absent = {key for key, each in traits.items() if each.is_missing}.union(leaving)
    in_place = [pair for pair in twins.overwritten(db) if ids.intersection(pair)]
    found = [
        Identity(old, new, old in absent)
        for old, new in in_place
        if new not in absent and _is_replaced_by(db, traits[old], traits[new])
    ]
    elsewhere = sorted(set(_candidates(db, (ids & traits.keys()) - away, absent, traits)))
    return found + [
        Identity(old, new, old not in away)
        for old, new in elsewhere
        if (old, new) not in in_place and _is_moved_to(db, traits[old], traits[new])
    ]


def carry_over(db: Connection, found: list[Identity]) -> set[int]:
    """Returns the ids that are no more. A merger makes the stage due again for the others."""
    used: set[int] = set()
    dropped = set()
    for each in found:
        pair = {each.old, each.new}
        if pair & used:
            continue
        if each.is_final:
            used |= pair
            dropped |= pair - {twins.merge(db, each.old, each.new)}
        elif each.old < each.new and not own.kinds_of(db, [each.new]):
            own.copy(db, each.old, each.new)
            merged.take_in(db, [each.new])
    return dropped


def _candidates(
    db: Connection, ids: set[int], absent: set[int], traits: Mapping[int, Traits]
) -> Iterator[tuple[int, int]]:
    """Pairs of an absent and a present document of one length, with the same words or pictures."""
    sides: dict[tuple[int | None, bool], set[int]] = defaultdict(set)
    for key, each in traits.items():
        sides[each.pages, key in absent].add(key)
    for key in ids:
        this, is_absent = traits[key], key in absent
        if this.pages and (others := sides[this.pages, not is_absent]):
            alike = _with_words_of(db, key, others)
            if this.scan_digest:
                alike += (k for k in others if traits[k].scan_digest == this.scan_digest)
            yield from ((key, other) if is_absent else (other, key) for other in alike)


def _with_words_of(db: Connection, document: int, others: set[int]) -> list[int]:
    written = set(indexes.entries_of(db, [document])[document].words.split())
    chosen = sorted(written.difference(_comments(db, document)), key=lambda w: crc32(w.encode()))
    found: Counter[int] = Counter()
    for start in range(min(SAMPLES, len(chosen))):
        found.update(others & fulltext.with_all_words(db, chosen[start::SAMPLES][:SAMPLE_WORDS]))
    return [other for other, _ in found.most_common(MAX_CANDIDATES)]


def _is_replaced_by(db: Connection, old: Traits, new: Traits) -> bool:
    """Whether the file that took a document's path is that document, perhaps revised."""
    from library.model.fingerprints import same_text

    if old.pages is None:  # a download that was not finished, unless it was only locked or slow
        return old.is_missing and old.status in (None, Status.FAILED)
    texts = _comparable_texts(db, old, new)
    return _is_same_scan(old, new) or bool(texts and same_text(*texts))


def _is_moved_to(db: Connection, old: Traits, new: Traits) -> bool:
    """Under another name it takes the very same words, or two letters might differ in a name.

    A revised paper counts only where there is data to save, and none of its own to upset.
    """
    from library.model.fingerprints import is_revision

    if _is_same_scan(old, new):
        return True
    if not (texts := _comparable_texts(db, old, new)):
        return False
    ours, theirs = (
        Counter(words(text)) - Counter(_comments(db, each.id))
        for each, text in zip((old, new), texts, strict=True)
    )
    is_heir = old.id < new.id and own.kinds_of(db, [old.id, new.id]).keys() == {old.id}
    return bool(ours and ours == theirs) or (is_heir and is_revision(*texts))


def _is_same_scan(old: Traits, new: Traits) -> bool:
    return bool(old.scan_digest) and old.scan_digest == new.scan_digest


def _comparable_texts(db: Connection, *both: Traits) -> list[str] | None:
    """None where the words do not tell one document from another, or do not yet."""
    if any(each.status != Status.INDEXED for each in both):
        return None
    texts = [contents.whole_text(db, each.id) for each in both]
    if any(each.scan_digest for each in both):
        return texts if min(len(set(words(t))) for t in texts) >= MIN_WORDS_OF_A_SCAN else None
    return texts


def _comments(db: Connection, document: int) -> list[str]:
    annotations = contents.annotations_of(db, [document]).get(document, ())
    # Those that were written here have an id, and are no part of the text.
    return words(" ".join(each.comment for each in annotations if not each.id))
