"""The model stage: bring neighbours, tags, topics and places up to date.

A few changes are worked into the stored map. A new map is made in a process of its own, which can
be stopped at once, leaves a server free to answer, and gives its memory back.
"""

from sqlalchemy import Connection

from library.crawl.records import OnProgress, Progress
from library.errors import MapError, UnreadableError
from library.model.records import Atlas
from library.store import atlas, links
from library.store.database import Database
from library.workers.by_name import call_by_name
from library.workers.pool import Pool


def update_map(database: Database, modeller: Pool, report: OnProgress) -> None:
    with database.reading() as db:
        members, placed, state = atlas.members(db), atlas.placed(db), atlas.state(db)
        added, dropped = members - placed | members & atlas.fresh(db), placed - members
        if not (added or dropped or (not state and (members or atlas.all_topics(db)))):
            return
        from library.model.growth import extend, needs_fit

        report(Progress("model"))
        is_new = needs_fit(state, len(added) + len(dropped))
        known = atlas.load(db)
        citations = links.pairs(db) if is_new else []
        papers = atlas.papers(db, members if is_new else added)
    if is_new:
        updated = _fit(modeller, papers, citations, known if placed else None)
    else:
        updated = extend(known, papers, dropped)
    with database.reading() as db:
        reasons = _reasons(db, updated, {node.id: node.vector for node in known.nodes})
    with database.writing() as db:
        atlas.save(db, updated, dropped)
        atlas.put_reasons(db, reasons)


def _reasons(db: Connection, updated: Atlas, vectors: dict[int, bytes]) -> dict[int, atlas.Reasons]:
    """Why each edge exists. Worked out at export, that would take as long as all the rest."""
    from library.model.query import shared_terms_with

    vectors |= {node.id: node.vector for node in updated.nodes}
    terms, found = atlas.terms_of(db, [node.id for node in updated.nodes]), {}
    for node in updated.nodes:
        joined = [near.id for near in node.neighbours if near.edge]
        shared = shared_terms_with(terms[node.id], node.vector, [vectors[key] for key in joined])
        found[node.id] = dict(zip(joined, map(tuple, shared), strict=True))
    return found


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
