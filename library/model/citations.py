"""Which papers of the library cite which.

Works and references each have a few integer keys: a DOI, an arXiv id, the opening of a title.
Only a pair that shares a key is compared, so the cost follows the number of references, and a
store that indexes the keys links one new paper in both directions without reading the others.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from library.metadata.comparing import integer_key, squash
from library.metadata.records import Reference


@dataclass(frozen=True, slots=True)
class Work:
    id: int
    title: str | None = None
    authors: Sequence[str] = ()
    year: int | None = None
    doi: str | None = None
    arxiv: str | None = None
    references: Sequence[Reference] = ()


@dataclass(frozen=True, slots=True)
class Link:
    citing: int
    cited: int
    sentence: str | None
    page: int | None


def work_keys(work: Work) -> set[int]:
    return {integer_key(squash(name)[:28]) for name in (work.title, work.doi, work.arxiv) if name}


def reference_keys(reference: Reference) -> set[int]:
    names = reference.title, reference.doi, reference.arxiv
    return {integer_key(squash(name)[:28]) for name in names if name}


def confirms(reference: Reference, work: Work) -> bool:
    return bool(work.title and squash(work.title) in squash(reference.text))


def citation_links(works: Sequence[Work]) -> Iterator[Link]:
    by_key = defaultdict(list)
    for work in works:
        for key in work_keys(work):
            by_key[key].append(work)
    for citing in works:
        linked = {citing.id}
        for reference in citing.references:
            for key in sorted(reference_keys(reference)):
                for work in by_key.get(key, ()):
                    if work.id not in linked and confirms(reference, work):
                        linked.add(work.id)
                        yield Link(citing.id, work.id, reference.sentence, reference.page)
