"""What goes into the model and what comes out, as plain data that needs no heavy library."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

# Raise the first when `count_terms` gives other bytes, and the second when `fit` does.
TERMS_VERSION = 5
ATLAS_VERSION = 4

NEIGHBOURS = 10
TAGS = 10

Places = Mapping[int, tuple[float, float]]  # x and y, by document
Reasons = dict[int, tuple[str, ...]]  # by neighbour: the terms that it shares most


@dataclass(frozen=True, slots=True)
class Paper:
    id: int
    terms: bytes  # from `count_terms`
    has_subject: bool = True  # a CV or a form has none, and gets no tags and no topic


class Neighbour(NamedTuple):
    """A named tuple, as a large library has a million of them."""

    id: int
    score: float  # a cosine, above 0 and at most 1
    edge: bool  # close enough to be joined in the graph


_make_neighbour: Callable[[Sequence[Any]], Neighbour] = partial(tuple.__new__, Neighbour)


def as_neighbours(stored: Iterable[Sequence[Any]]) -> tuple[Neighbour, ...]:
    return tuple(map(_make_neighbour, stored))


@dataclass(frozen=True, slots=True)
class MappedPaper:
    """A document in the atlas."""

    id: int
    neighbours: tuple[Neighbour, ...]  # nearest first
    tags: tuple[str, ...]  # best first
    topic: int | None  # a paper unlike any other has none
    subtopic: int | None  # nor has a paper whose topic is too small to divide
    x: float
    y: float
    vector: bytes


@dataclass(frozen=True, slots=True)
class FittedTopic:
    id: int
    parent: int | None
    label: str
    colour: int  # an index into the palette; a subtopic has its parent's
    typical: tuple[int, ...]  # documents, most typical first


@dataclass(frozen=True, slots=True)
class Atlas:
    nodes: tuple[MappedPaper, ...] = ()
    topics: tuple[FittedTopic, ...] = ()  # largest first, each followed by its subtopics
    state: bytes = b""  # how rare each term is, and how much has changed since that was counted
    reasons: Mapping[int, Reasons] = field(default_factory=dict)  # by node, for its edges


@dataclass(frozen=True, slots=True)
class OwnTopics:
    """The topics that the user has made or changed."""

    topics: Mapping[int, FittedTopic] = field(default_factory=dict)
    choices: Mapping[int, int | None] = field(
        default_factory=dict
    )  # by document; None for no topic


class Match(NamedTuple):
    id: int
    score: float


@dataclass(frozen=True, slots=True)
class VersionCandidate:
    """A document that may be a version of another."""

    id: int
    title: str | None
    authors: Sequence[str]
    fingerprint: bytes
