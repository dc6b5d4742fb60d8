"""What is known about a paper, as plain data. An unknown field is None or empty, never a guess."""

from dataclasses import dataclass

from library.pages import Heading

# Raise this when `describe`, a citation key or a fingerprint changes: stored ones are then redone.
VERSION = 2


@dataclass(frozen=True, slots=True)
class Metadata:
    title: str | None = None
    authors: tuple[str, ...] = ()  # given names first
    abstract: str | None = None
    year: int | None = None
    venue: str | None = None
    volume: str | None = None
    page_range: str | None = None  # "101-118"
    doi: str | None = None
    arxiv: str | None = None  # without its version
    keywords: tuple[str, ...] = ()
    headings: tuple[Heading, ...] = ()


@dataclass(frozen=True, slots=True)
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


@dataclass(frozen=True, slots=True)
class Description:
    metadata: Metadata
    references: tuple[Reference, ...]
    body: str  # without running heads, page numbers, licences and the reference list
