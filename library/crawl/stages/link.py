"""The links and versions stages: which documents cite which, and which are one paper."""

from collections.abc import Mapping
from itertools import groupby

from sqlalchemy import Connection

from library.crawl.indexing import Indexing
from library.metadata.attaching import ATTACHED_KINDS
from library.metadata.fields import Kind, Source
from library.model.citations import Work, confirms, work_keys
from library.model.versions import version_groups
from library.store import documents, merged
from library.store.derived import links


def link_citations(indexing: Indexing, due: set[int]) -> set[int]:
    """Link the documents that are new or corrected, in both directions."""
    if due:
        with indexing.database.writing() as db:
            works = _works(db, due & documents.with_text(db))
            links.put_work_keys(db, {key: work_keys(work) for key, work in works.items()})
            links.replace_links(db, works, _confirmed(db, links.leads(db, works)))
    return due


def _works(db: Connection, ids: set[int]) -> Mapping[int, Work]:
    """What the citations say of a work is left out, so that a link never rests on itself."""
    titles, works = merged.titles_of(db, ids), {}
    for key, record in merged.records_of(db, ids, without=Source.CITATIONS).items():
        about = record.fields
        if about.kind in ATTACHED_KINDS:  # it bears its paper's title, and a supplement its DOI
            works[key] = Work(key, doi=about.doi if about.kind != Kind.SUPPLEMENT else None)
            continue
        names = [author.name for author in about.authors]
        others = [title for title in titles[key] if title != about.title]
        works[key] = Work(key, about.title, names, about.year, about.doi, about.arxiv, others)
    return works


def _confirmed(db: Connection, leads: list[links.Lead]) -> list[links.CitationRow]:
    works = _works(db, {lead.cited for lead in leads})
    found: dict[tuple[int, int], links.CitationRow] = {}
    for citing, group in groupby(leads, key=lambda lead: lead.citing):
        its_leads = list(group)
        references = links.references_of(db, citing, [lead.position for lead in its_leads])
        for (_, position, cited), reference in zip(its_leads, references, strict=True):
            if (citing, cited) not in found and confirms(reference, works[cited]):
                link = links.CitationRow(
                    citing, cited, position, reference.sentence, reference.page
                )
                found[citing, cited] = link
    return list(found.values())


def group_versions(indexing: Indexing, due: set[int]) -> set[int]:
    if due:
        with indexing.database.reading() as db:
            candidates = links.version_candidates(db)
        groups = version_groups(candidates)
        with indexing.database.writing() as db:
            links.put_versions(db, groups)
    return due
