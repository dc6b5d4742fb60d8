"""Fit the whole model: vocabulary, vectors, neighbours, tags, topics and the map.

Inside, a document is its place in the list of papers, so that no result depends on an id.
Importing this takes a second, which a run spends while it reads the PDFs.
"""

from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray

from library.model.atlas import NEIGHBOURS, Atlas, MappedPaper, OwnTopics, Paper
from library.model.similarity.neighbours import as_matrices, blend_all, find_nearest
from library.model.similarity.reasons import explain_edges
from library.model.similarity.tfidf import LibraryTfidf
from library.model.similarity.vector_index import as_neighbour
from library.model.similarity.vectors import weigh
from library.model.tags import tag_papers
from library.model.terms.stored import Terms
from library.model.topics.candidates import Background, Tagged
from library.model.topics.clusters import find_clusters
from library.model.topics.continuity import name_topics
from library.model.topics.labelling import common_subject
from viz.placement.map_layout import MAP_NEIGHBOURS, NO_ISLAND, lay_out


def fit(
    papers: Sequence[Paper], previous: Atlas | None = None, own: OwnTopics | None = None
) -> Atlas:
    """The atlas of these papers, as like the previous one as their likenesses allow."""
    if not papers:
        return Atlas()
    previous, own = previous or Atlas(), own or OwnTopics()
    ids = [paper.id for paper in papers]
    documents = [Terms.from_bytes(paper.terms) for paper in papers]

    model = LibraryTfidf(documents)
    vocabulary = model.vocabulary
    has_subject = np.array([paper.has_subject for paper in papers])
    tags = tag_papers(papers, vocabulary)
    ordered = map(Terms.in_key_order, documents)
    vectors = blend_all([weigh(terms, vocabulary, model.tfidf(terms)) for terms in ordered])
    matrices = as_matrices(vectors)
    nearest, matrix = find_nearest(matrices, MAP_NEIGHBOURS), matrices.blended
    choices = {n: own.choices[key] for n, key in enumerate(ids) if key in own.choices}
    tagged = list(map(Tagged, documents, tags))
    background = Background.of(tagged)
    subject_of = partial(common_subject, tagged, background)
    clustering = find_clusters(nearest, matrices, has_subject, choices, subject_of)
    filed = name_topics(clustering.topics, ids, tagged, background, matrix, previous, own.topics)
    topic_of = {n: f.topic.id for f in filed if f.topic.parent is None for n in f.members}
    subtopic_of = {n: f.topic.id for f in filed if f.topic.parent is not None for n in f.members}

    # A map of another version has no state, and its places are not kept.
    old = {node.id: (node.x, node.y) for node in previous.nodes if previous.state}
    places = lay_out(
        nearest.others,
        nearest.scores,
        islands=_islands(clustering.groups, topic_of, len(ids)),
        before=np.array([old.get(key, (np.nan, np.nan)) for key in ids]),
    )

    def node(n: int) -> MappedPaper:
        found = nearest.of(n)[:NEIGHBOURS]
        neighbours = tuple(as_neighbour(ids[other], *alike) for other, *alike in found)
        x, y = places[n].tolist()
        topics = topic_of.get(n), subtopic_of.get(n)
        return MappedPaper(ids[n], neighbours, tags[n], *topics, x, y, vectors[n].tobytes())

    nodes = tuple(map(node, range(len(ids))))
    terms = {paper.id: paper.terms for paper in papers}
    reasons = explain_edges(nodes, terms, {each.id: each.vector for each in nodes})
    return Atlas(nodes, tuple(entry.topic for entry in filed), vocabulary.to_bytes(), reasons)


def _islands(
    groups: Sequence[list[int]], topic_of: Mapping[int, int], size: int
) -> NDArray[np.int_]:
    """A topic's strays lie on its island. A group that makes no topic has an island of its own."""
    islands = np.full(size, NO_ISLAND)
    for spare, group in enumerate(groups, max(topic_of.values(), default=0) + 1):
        islands[group] = next((topic_of[n] for n in group if n in topic_of), spare)
    islands[list(topic_of)] = list(topic_of.values())
    return islands
