"""The link stage: which documents cite which, and which are versions of one paper."""

from collections.abc import Mapping
from itertools import groupby

from sqlalchemy import Connection

from library.model.citations import Work, confirms, work_keys
from library.model.versions import version_groups
from library.store import labels, links, settings
from library.store.database import Database


def link_citations(database: Database) -> None:
    """Link the documents that are new or corrected, in both directions."""
    with database.writing() as db:
        if not (due := links.unlinked(db)):
            return
        links.put_work_keys(
            db, {work.id: work_keys(work) for work in _works(db, set(due)).values()}
        )
        links.replace_links(db, due, _confirmed(db, links.leads(db, due)))
        settings.put(db, "versions_due", b"yes")


def _works(db: Connection, ids: set[int]) -> Mapping[int, Work]:
    return {
        document: Work(document, about.title, about.authors, about.year, about.doi, about.arxiv)
        for document, about in labels.metadata_of(db, ids).items()
    }


def _confirmed(db: Connection, leads: list[links.Lead]) -> list[links.Link]:
    works = _works(db, {lead.cited for lead in leads})
    found: dict[tuple[int, int], links.Link] = {}
    for citing, group in groupby(leads, key=lambda lead: lead.citing):
        its_leads = list(group)
        references = links.references_of(db, citing, [lead.position for lead in its_leads])
        for (_, position, cited), reference in zip(its_leads, references, strict=True):
            if (citing, cited) not in found and confirms(reference, works[cited]):
                link = links.Link(citing, cited, position, reference.sentence, reference.page)
                found[citing, cited] = link
    return list(found.values())


def group_versions(database: Database) -> None:
    with database.reading() as db:
        if not settings.get(db, "versions_due"):
            return
        candidates = links.version_candidates(db)
    groups = version_groups(candidates)
    with database.writing() as db:
        links.put_versions(db, groups)
