"""The works that the library cites most and lacks."""

from collections.abc import Iterable
from dataclasses import dataclass

from library.metadata.comparing import integer_key, squash
from library.metadata.records import Reference


@dataclass(frozen=True, slots=True)
class Wanted:
    title: str
    authors: tuple[str, ...]
    year: int | None
    doi: str | None
    arxiv: str | None
    text: str
    cited_by: tuple[int, ...]


def wanted_key(reference: Reference) -> int | None:
    return integer_key(squash(reference.title)[:28]) if reference.title else None


def wanted_works(citations: Iterable[tuple[int, Reference]]) -> list[Wanted]:
    groups: dict[int | None, list[tuple[int, Reference]]] = {}
    for citing, reference in citations:
        groups.setdefault(wanted_key(reference), []).append((citing, reference))
    found = [
        Wanted(r.title, r.authors, r.year, r.doi, r.arxiv, r.text, tuple({c for c, _ in group}))
        for group in groups.values()
        if (r := group[0][1]).title
    ]
    return sorted(found, key=lambda work: -len(work.cited_by))
