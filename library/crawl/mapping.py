"""The model stage: bring neighbours, tags, topics and places up to date.

A few changes are worked into the stored map. A new map is made in a process of its own, which can
be stopped at once, leaves a server free to answer, and gives its memory back.
"""

from dataclasses import replace

from library.crawl.records import OnProgress, Progress
from library.errors import MapError, UnreadableError
from library.model.records import Atlas
from library.store import atlas, links, own
from library.store.database import Database
from library.workers.by_name import call_by_name
from library.workers.pool import Pool


def update_map(database: Database, modeller: Pool, report: OnProgress) -> None:
    with database.reading() as db:
        members, placed, state = atlas.members(db), atlas.placed(db), atlas.state(db)
        added, dropped = members - placed | members & atlas.fresh(db), placed - members
        if not (added or dropped or (not state and (members or atlas.all_topics(db)))):
            return
        from library.crawl.retagging import retag
        from library.model.growth import extend, needs_fit

        report(Progress("model"))
        is_new = needs_fit(state, len(added) + len(dropped))
        known = atlas.load(db)
        citations = links.pairs(db) if is_new else []
        papers = atlas.papers(db, members if is_new else added)
    if is_new:
        updated = _fit(modeller, papers, citations, known if placed else None)
    else:
        updated = _explained(database, extend(known, papers, dropped), known)
    with database.writing() as db:
        atlas.save(db, updated, dropped)
        retag(db, own.corrected(db, "keywords") & (members if is_new else added))


def _explained(database: Database, changes: Atlas, known: Atlas) -> Atlas:
    from library.model.reasons import explain_edges

    with database.reading() as db:
        terms = atlas.terms_of(db, [node.id for node in changes.nodes])
    vectors = {node.id: node.vector for node in known.nodes + changes.nodes}
    return replace(changes, reasons=explain_edges(changes.nodes, terms, vectors))


def _fit(modeller: Pool, *arguments: object) -> Atlas:
    try:
        fitted: Atlas = modeller.call(call_by_name, ("library.model.atlas:fit", *arguments))
    except UnreadableError as error:
        raise MapError(
            f"The map could not be made; memory may have run out. Search works. Details: {error}"
        ) from error
    return fitted


def prepare_for(database: Database, modeller: Pool, changes: int) -> None:
    """If the map is to be made anew, have its libraries imported while the files are read."""
    with database.reading() as db:
        state = atlas.state(db)
    if state:
        from library.model.growth import needs_fit

        if not needs_fit(state, changes):
            return
    modeller.start(call_by_name, ("library.model.atlas:preload",))
