"""Divide the documents into topics and subtopics: Louvain communities of the neighbour graph."""

from collections.abc import Sequence
from dataclasses import dataclass

import networkx as nx
import numpy as np
from scipy.sparse import csr_array

from library.model.neighbours import Nearest
from library.model.records import NEIGHBOURS
from library.model.vectors import MIN_OVERLAP

# A faint likeness that is worth no edge is still enough to join a topic, but not to found one.
MIN_TOPIC_OVERLAP = 0.6 * MIN_OVERLAP
SHARPNESS = 3  # scores are raised to this power, so that the nearest neighbours decide
MAX_TOPICS = 24
# Louvain lumps small subjects together, so its resolution is raised until topics are this many,
# or on average this small.
ENOUGH_TOPICS = 20
DOCUMENTS_PER_TOPIC = 12
RESOLUTIONS = (1, 1.7, 3)
MAX_SUBTOPICS = 12
MIN_DIVIDED = 10  # documents in a topic with subtopics
MIN_MEMBERS = 3  # in a library of a few dozen, two will do for a topic


@dataclass(frozen=True)
class Cluster:
    members: list[int]  # indices of documents
    parts: tuple["Cluster", ...] = ()


def find_clusters(nearest: Nearest, matrix: csr_array) -> list[Cluster]:
    """The topics, largest first. `matrix` holds the documents' blended vectors."""
    links = _links(nearest)
    joined = np.flatnonzero(np.diff(links.indptr)).tolist()
    fewest = min(ENOUGH_TOPICS, len(joined) // DOCUMENTS_PER_TOPIC)
    for resolution in RESOLUTIONS:
        groups = _communities(links, joined, resolution)
        if len(groups) >= fewest:
            break
    has_edge = np.asarray((nearest.overlaps >= MIN_OVERLAP).any(axis=1))
    groups = [group for group in groups if has_edge[group].any()]
    topics = _merge(groups, matrix, MAX_TOPICS, MIN_MEMBERS if fewest > 3 else 2)
    return [Cluster(members, _divide(members, links, matrix)) for members in topics]


def _divide(members: list[int], links: csr_array, matrix: csr_array) -> tuple[Cluster, ...]:
    if len(members) < MIN_DIVIDED:
        return ()
    parts = _merge(_communities(links, members), matrix, MAX_SUBTOPICS, MIN_MEMBERS)
    return tuple(map(Cluster, parts)) if len(parts) > 1 else ()


def _links(nearest: Nearest) -> csr_array:
    size = len(nearest.others)
    rows, ranks = np.nonzero(nearest.overlaps[:, :NEIGHBOURS] >= MIN_TOPIC_OVERLAP)
    weights = nearest.scores[rows, ranks].astype(float) ** SHARPNESS
    links = csr_array((weights, (rows, nearest.others[rows, ranks])), shape=(size, size))
    return links + links.T


def _communities(links: csr_array, members: list[int], resolution: float = 1) -> list[list[int]]:
    if not members:
        return []
    graph = nx.from_scipy_sparse_array(links[members][:, members])
    found = nx.community.louvain_communities(graph, resolution=resolution, seed=0)
    return sorted(sorted(members[index] for index in community) for community in found)


def _merge(
    groups: Sequence[list[int]], matrix: csr_array, most: int, smallest: int
) -> list[list[int]]:
    """Give the smallest group to the one most like it, until they are few and large enough."""
    if not groups:
        return []
    owners = np.repeat(np.arange(len(groups)), [len(group) for group in groups])
    cells = (np.ones(len(owners), np.float32), (owners, np.concatenate(groups)))
    sums = csr_array(cells, shape=(len(groups), matrix.shape[0])) @ matrix
    products = (sums @ sums.T).toarray()
    left = dict(enumerate(groups))
    while len(left) > 1:
        least = min(left, key=lambda index: len(left[index]))
        if len(left) <= most and len(left[least]) >= smallest:
            break
        members, others = left.pop(least), list(left)
        host = others[np.argmax(products[least, others] / np.sqrt(products[others, others]))]
        left[host] = sorted(left[host] + members)
        products[host] += products[least]
        products[:, host] += products[:, least]
    return sorted(left.values(), key=lambda members: (-len(members), members))
