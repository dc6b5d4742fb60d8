"""The graph that every writer takes, and how to build and read it.

It is a `networkx.DiGraph`. Nodes are document ids, with the other fields of `Node` as attributes.
Edges have the fields of `Edge` but for their two ends. `graph.graph["topics"]` holds the `Topic`s.

Similarity and citation share an edge, so no edge is parallel to another:

    A and B are similar       one edge, from the lower id to the higher; its direction means nothing
    A cites B                 A -> B, with `cites`, and with the similarity if they are similar too
    A and B cite each other   A -> B and B -> A, both like that
"""

from collections.abc import Iterable
from dataclasses import dataclass

import networkx as nx

# Gephi drops an edge of weight 0. A bare citation pulls about as hard as a weak similarity.
CITATION_WEIGHT = 0.1


@dataclass(frozen=True)
class Node:
    """A document. What is unknown is None, or empty."""

    id: int
    title: str
    path: str = ""  # relative to the indexed folder, so that an export tells nothing of the machine
    year: int | None = None
    authors: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    user_tags: tuple[str, ...] = ()
    topic: str | None = None  # the label of a `Topic`
    subtopic: str | None = None
    colour: int | None = None  # an index for `viz.palette`
    pages: int | None = None
    doi: str | None = None
    times_cited: int = 0  # by documents of the whole library
    structure: float | None = None  # how much of it is tables, listings and lists
    starred: bool = False
    x: float | None = None  # on any scale, with y upwards
    y: float | None = None


@dataclass(frozen=True)
class Similarity:
    """Two documents that are alike, in either order, and the terms that they share most."""

    first: int
    second: int
    score: float
    terms: tuple[str, ...] = ()


@dataclass(frozen=True)
class Citation:
    """One document's reference to another."""

    citing: int
    cited: int


@dataclass(frozen=True)
class Edge:
    """All that leads from one document to another."""

    source: int
    target: int
    weight: float  # above 0: the similarity, else CITATION_WEIGHT
    similarity: float | None
    terms: tuple[str, ...]
    cites: bool


@dataclass(frozen=True)
class Topic:
    """A top-level topic, as its documents in the graph make it up."""

    label: str
    colour: int | None
    members: tuple[int, ...]


def build_graph(
    nodes: Iterable[Node],
    similarities: Iterable[Similarity] = (),
    citations: Iterable[Citation] = (),
) -> nx.DiGraph:
    """Join the nodes, in order of id.

    Links to documents that are not among `nodes` are left out, so a selection needs no filtering.
    A pair that is given twice keeps its higher score.
    """
    ordered = sorted(nodes, key=lambda node: node.id)
    graph = nx.DiGraph(topics=_topics(ordered))
    graph.add_nodes_from((node.id, _attributes(node, "id")) for node in ordered)
    graph.add_edges_from(
        (edge.source, edge.target, _attributes(edge, "source", "target"))
        for edge in _edges(similarities, citations)
        if edge.source != edge.target and edge.source in graph and edge.target in graph
    )
    return graph


def nodes_of(graph: nx.DiGraph) -> list[Node]:
    """The documents, in order of id."""
    return [Node(key, **attributes) for key, attributes in graph.nodes(data=True)]


def edges_of(graph: nx.DiGraph) -> list[Edge]:
    """The edges, in order of their ends."""
    return [Edge(source, target, **data) for source, target, data in graph.edges(data=True)]


def topics_of(graph: nx.DiGraph) -> list[Topic]:
    """The topics, largest first."""
    return list(graph.graph["topics"])


def _attributes(record: Node | Edge, *keys: str) -> dict[str, object]:
    return {name: value for name, value in vars(record).items() if name not in keys}


def _topics(nodes: Iterable[Node]) -> tuple[Topic, ...]:
    members: dict[tuple[str, int | None], list[int]] = {}
    for node in nodes:
        if node.topic is not None:
            members.setdefault((node.topic, node.colour), []).append(node.id)
    topics = (Topic(label, colour, tuple(ids)) for (label, colour), ids in members.items())
    return tuple(sorted(topics, key=lambda topic: (-len(topic.members), topic.label)))


def _edges(similarities: Iterable[Similarity], citations: Iterable[Citation]) -> Iterable[Edge]:
    alike = {
        _pair(link.first, link.second): link
        for link in sorted(similarities, key=lambda link: link.score)
        if link.score > 0
    }
    citing = {(link.citing, link.cited) for link in citations}
    only_alike = alike.keys() - {_pair(*ends) for ends in citing}
    for ends in sorted(citing | only_alike):
        if link := alike.get(_pair(*ends)):
            yield Edge(*ends, link.score, link.score, link.terms, cites=ends in citing)
        else:
            yield Edge(*ends, CITATION_WEIGHT, None, (), cites=True)


def _pair(one: int, other: int) -> tuple[int, int]:
    return (one, other) if one < other else (other, one)
