"""The model stage: bring neighbours, tags, topics and places up to date."""

import threading

from library.crawl.records import OnProgress, Progress
from library.store import atlas, links
from library.store.database import Database


def update_map(database: Database, report: OnProgress) -> None:
    with database.reading() as db:
        members, placed, state = atlas.members(db), atlas.placed(db), atlas.state(db)
        added, dropped = members - placed | members & atlas.fresh(db), placed - members
        if not (added or dropped or (not state and (members or atlas.all_topics(db)))):
            return
        from library.model.growth import extend, needs_fit

        report(Progress("model"))
        known = atlas.load(db)
        if needs_fit(state, len(added) + len(dropped)):
            from library.model.atlas import fit

            updated = fit(atlas.papers(db, members), links.pairs(db), known if placed else None)
        else:
            updated = extend(known, atlas.papers(db, added), dropped)
    with database.writing() as db:
        atlas.save(db, updated, dropped)


def prepare_for(database: Database, changes: int) -> None:
    """If the map is to be made anew, import its libraries while the workers read."""
    from library.model.atlas import preload
    from library.model.growth import needs_fit

    with database.reading() as db:
        if needs_fit(atlas.state(db), changes):
            threading.Thread(target=preload, name="preload").start()
