"""The library as the networkx graph that `viz` draws and writes."""

import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import fields, replace

import networkx as nx
from sqlalchemy import Connection

from library.metadata.fields import FIELDS, Syntax, values_of
from library.model.atlas import FittedTopic, Places
from library.records import Document
from library.store import documents, folders
from library.store.derived import atlas
from viz.graph import CitationLink, Node, Similarity, build_graph

LEFT_OUT = {
    *(each.name for each in fields(Node)),
    *(name for name, field in FIELDS.items() if field.syntax is Syntax.PARAGRAPH),
}


def graph(db: Connection, ids: Collection[int] | None, places: Places | None = None) -> nx.DiGraph:
    """All of a selection. The whole library is the map, which shows few copies of a template."""
    chosen = documents.in_full(db, ids)
    if ids is None:
        chosen = {id: each for id, each in chosen.items() if each.x is not None or not each.fields}
    if places is not None:
        chosen = {id: _placed(each, places) for id, each in chosen.items()}
    topics = {topic.id: topic for topic in atlas.all_topics(db)}
    roots = [folder.path.rstrip(os.sep) + os.sep for folder in folders.known(db)]
    return build_graph(
        [_node(document, topics, roots) for document in chosen.values()],
        _similarities(db, chosen),
        [
            CitationLink(document.id, cited)
            for document in chosen.values()
            for cited in document.cites
        ],
    )


def _placed(document: Document, places: Places) -> Document:
    x, y = places.get(document.id, (None, None))
    return replace(document, x=x, y=y)


def _node(document: Document, topics: Mapping[int, FittedTopic], roots: Sequence[str]) -> Node:
    topic, subtopic = (
        topics.get(t) if t is not None else None for t in (document.topic, document.subtopic)
    )
    path = document.paths[0]
    root = next((root for root in roots if path.startswith(root)), os.path.dirname(path) + os.sep)  # noqa: PTH120
    return Node(
        id=document.id,
        title=document.label,
        path=path.removeprefix(root).replace(os.sep, "/"),
        year=document.year,
        authors=document.authors,
        tags=document.tags,
        user_tags=document.user_tags,
        topic=topic.label if topic else None,
        subtopic=subtopic.label if subtopic else None,
        colour=topic.colour if topic else None,
        pages=document.pages,
        doi=document.doi,
        details=_details(document),
        times_cited=document.times_cited,
        structure=document.structure,
        starred=document.starred,
        x=document.x,
        y=document.y,
    )


def _details(document: Document) -> dict[str, str | int]:
    """The fields of the record that a node has no attribute for, but for long ones."""
    values = {**values_of(document), "collections": document.collections}
    return {
        name: "; ".join(value) if isinstance(value, tuple) else value
        for name, value in values.items()
        if value and name not in LEFT_OUT
    }


def _similarities(db: Connection, chosen: Mapping[int, Document]) -> Iterator[Similarity]:
    for first, reasons in atlas.reasons_of(db, chosen).items():
        for second, score, is_edge in chosen[first].similar:
            if is_edge:
                yield Similarity(first, second, score, reasons[second])
