"""What a document's pages say, as plain data. An unknown field is empty, never a guess."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from library.lexicon.people import Person
from library.metadata.fields import Fields
from library.metadata.scoring import Candidate
from library.pages import Heading

# Raise this when `describe`, a citation key or a fingerprint changes: stored ones are then redone.
VERSION = 9

Candidates = dict[str, list[Candidate[Any]]]  # by field


@dataclass(frozen=True)
class Metadata(Fields[Person]):
    headings: tuple[Heading, ...] = ()


@dataclass(frozen=True)  # with slots, it takes twice as long to leave a worker
class Reference:
    """One entry of a paper's reference list."""

    text: str
    title: str | None = None
    authors: tuple[str, ...] = ()  # the first few surnames
    year: int | None = None
    doi: str | None = None
    arxiv: str | None = None
    sentence: str | None = None  # the first that cites it
    page: int | None = None  # of that sentence
    label: str | None = None  # as in the text's markers: "12", "Kin43"


class Aside(NamedTuple):
    """Characters of a page's text that are a running head, or part of a reference list."""

    page: int
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Description:
    metadata: Metadata
    references: tuple[Reference, ...]
    body: str  # without running heads, page numbers, licences and the reference list
    asides: tuple[Aside, ...] = ()
    candidates: Candidates = field(default_factory=dict, compare=False)
