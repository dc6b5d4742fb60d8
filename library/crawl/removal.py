"""Take missing documents, a folder, or single documents out of the library.

The folders are looked at and identity is settled before the user is asked, and again afterwards,
so that only what was listed, and is still to go, is erased.
"""

from collections.abc import Callable, Collection, Iterable
from dataclasses import asdict, replace
from pathlib import Path

from sqlalchemy import Connection

from library.crawl.compaction import compact_if_due
from library.crawl.indexing import Indexing
from library.crawl.options import Confirm, Progress, Skipped
from library.crawl.pipeline import catch_up, exclusively
from library.crawl.reach import Obstacle, Reach
from library.crawl.scan import scan, tidy
from library.crawl.stages import identity
from library.crawl.stages.mapping import take_off_map
from library.crawl.stages.stage import Occasion
from library.crawl.stages.table import stages_for
from library.errors import NotFoundError
from library.paths import FilePath, expanded, real
from library.records import Removal, Status
from library.store import documents, files, folders, merged, removal, twins
from library.store.sqlite.database import Database
from library.store.user import own


def prune(
    indexing: Indexing, confirm: Confirm, on_skip: Callable[[Skipped], None]
) -> list[Removal]:
    def survey() -> tuple[set[int], dict[Obstacle, set[int]]]:
        _look(indexing)
        with indexing.database.reading() as db:
            missing = documents.missing(db)
        identity.settle_identity(indexing, missing)
        with indexing.database.reading() as db:
            spared = _spared(db)
            return documents.missing(db).difference(*spared.values()), spared

    with exclusively(indexing):
        doomed, spared = survey()
    for obstacle, ids in spared.items():
        on_skip(Skipped(obstacle.path, obstacle.cause, len(ids)))
    if not doomed or not confirm(listed := _listed(indexing, doomed)):
        return []
    with exclusively(indexing):
        doomed &= survey()[0]
        indexing.report(Progress("erase"))
        with indexing.database.writing() as db:
            _erase(db, doomed)
        _mend(indexing)
    return [each for each in listed if each.id in doomed]


def _spared(db: Connection) -> dict[Obstacle, set[int]]:
    """The missing documents that may yet return, by what stands in the way."""
    spared: dict[Obstacle, set[int]] = {}
    reach = Reach(folders.known(db))
    for place in files.former_places(db, documents.missing(db)):
        if obstacle := reach.obstacle(place):
            spared.setdefault(obstacle, set()).add(place.document)
    for old, new in twins.overwritten(db):
        known = twins.traits(db, [old, new])
        is_unread = known[new].pages is None or known[new].status == Status.NEEDS_OCR
        if known[old].is_missing and is_unread and own.kinds_of(db, [old]):
            cause = "is not read yet, and may be the same document"
            spared.setdefault(Obstacle(files.paths_of(db, [new])[new][0], cause), set()).add(old)
    return spared


def forget(indexing: Indexing, name: FilePath, confirm: Confirm) -> list[Removal]:
    with indexing.database.reading() as db:
        folder = _as_indexed(db, expanded(name))

    def survey() -> tuple[set[int], list[identity.Identity]]:
        _look(indexing, but_for=folder)
        with indexing.database.reading() as db:
            leaving = set(files.only_under(db, str(folder)))
            found = [s for s in identity.identities(db, leaving, leaving) if s.old in leaving]
        return leaving - {each.old for each in found}, found

    with exclusively(indexing):
        doomed, _ = survey()
    if not confirm(listed := _listed(indexing, doomed)):
        return []
    with exclusively(indexing):
        _, identities = survey()
        indexing.report(Progress("erase"))
        with indexing.database.writing() as db:
            _stop_covering(db, folder)
            for each in identities:  # several may have one heir, so it keeps its own id
                own.move(db, each.old, each.new)
            merged.take_in(db, {each.new for each in identities})
            gone = set(files.only_under(db, str(folder)))
            copied_elsewhere = files.drop_under(db, str(folder)) - gone
            files.note_missing(db, copied_elsewhere)
            merged.refresh(db, copied_elsewhere)
            _erase(db, gone)
        _mend(indexing)
    return [each for each in listed if each.id in gone]


def remove(indexing: Indexing, ids: Collection[int], confirm: Confirm) -> list[Removal]:
    if not confirm(listed := _listed(indexing, ids)):
        return []
    with exclusively(indexing):
        indexing.report(Progress("erase"))
        with indexing.database.writing() as db:
            removal.keep_out(db, files.digests_at(db, ids))
            _erase(db, ids)
        _mend(indexing)
    return listed


def restore(database: Database, names: Iterable[FilePath]) -> None:
    with database.writing() as db:
        for path in map(expanded, names):
            if not removal.let_in(db, {str(real(path.parent) / path.name), str(real(path))}):
                raise NotFoundError(f"{path} is not kept out. `status` lists the files that are.")


def _look(indexing: Indexing, but_for: Path | None = None) -> None:
    """Read what is new. To read everything again after an upgrade is left to `index`."""
    _, changed = scan(indexing, but_for)
    stages = [replace(stage, accepts_older=True) for stage in stages_for(Occasion.SEARCH)]
    catch_up(indexing, stages, changed)
    tidy(indexing)


def _listed(indexing: Indexing, ids: Collection[int]) -> list[Removal]:
    with indexing.database.reading() as db:
        cards, kinds = documents.cards(db, ids), own.kinds_of(db, ids)
    return [Removal(**asdict(card), own_data=kinds.get(card.id, ())) for card in cards.values()]


def _erase(db: Connection, ids: Collection[int]) -> None:
    take_off_map(db, ids)
    removal.erase(db, ids)


def _mend(indexing: Indexing) -> None:
    with replace(indexing, report=lambda _: None) as quietly:
        catch_up(quietly, stages_for(Occasion.ERASE))
    compact_if_due(indexing)


def _as_indexed(db: Connection, name: Path) -> Path:
    """Files behind a link that leads out of the folders are known by the link's name."""
    roots = [Path(root.path) for root in folders.known(db)]
    for folder in real(name), real(name.parent) / name.name, name.absolute():
        exists = folder.is_dir() or files.only_under(db, str(folder))
        if any(
            root.is_relative_to(folder) or (exists and folder.is_relative_to(root))
            for root in roots
        ):
            return folder
    raise NotFoundError(f"The library holds no folder {name}. `status` lists its folders.")


def _stop_covering(db: Connection, folder: Path) -> None:
    for root in folders.known(db):
        if Path(root.path).is_relative_to(folder):
            folders.remove(db, root.path)
        elif folder.is_relative_to(root.path):
            forgotten = dict.fromkeys([*root.forgotten, str(real(folder))])
            folders.put(db, replace(root, forgotten=tuple(forgotten)))
