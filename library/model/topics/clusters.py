"""Divide the documents into topics and subtopics.

Louvain communities of the neighbour graph lump small subjects together, so each is cut into pieces
by Louvain again. Pieces are then merged by average linkage, for as long as they are alike. What
is left too small, and is like no topic, has none. Nor has a stray, or a few that share no subject.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress

import networkx as nx
import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from library.model.atlas import NEIGHBOURS
from library.model.similarity.neighbours import Matrices, Nearest
from library.model.similarity.vectors import MIN_OVERLAP
from library.model.topics.choices import respect_choices
from library.model.topics.labelling import Subject

Group = list[int]  # indices of documents
SubjectOf = Callable[[Group, Collection[str]], Subject | None]

# A faint likeness that is worth no edge is still enough to join a topic, but not to found one.
MIN_TOPIC_OVERLAP = 0.6 * MIN_OVERLAP
SHARPNESS = 5  # scores are raised to this power, so that the nearest neighbours decide
# Mean cosines between the documents of two groups: to merge them, and to take in a leftover.
SAME_SUBJECT, NEAR_SUBJECT = 0.31, 0.24
# Blending makes a stray look like the papers that it is nearest to, so its own text must bear that
# out. Its mean overlap with its two closest in the topic reaches this, or this share of the usual.
MEMBER_OVERLAP, MEMBER_SHARE = 0.02, 0.7
# Louvain gives every document a place, so a few odd ones can make a group. One of up to this size,
# with a mean overlap below this, is split unless this share of it has a term of its label.
MAX_LOOSE, LOOSE_OVERLAP, MIN_NAMED = 15, 0.03, 0.5
MAX_TOPICS = 36
MAX_SUBTOPICS = 12
# No merger makes a topic larger than both of these, so that a library of one field has several.
MAX_TOPIC_SIZE, MAX_TOPIC_SHARE = 40, 0.12
MIN_DIVIDED = 10  # documents in a topic with subtopics
MIN_MEMBERS = 3
SMALL_LIBRARY = 48  # documents, below which two make a topic
MIN_TOPIC_SHARE = 0.002


@dataclass(frozen=True)
class Cluster:
    members: Group
    parts: tuple["Cluster", ...] = ()
    own: int | None = None  # the id of the user's topic that it is


@dataclass(frozen=True)
class Clustering:
    topics: list[Cluster]  # largest first
    groups: list[Group]  # as they were with their strays, which is how they lie on the map


def find_clusters(
    nearest: Nearest,
    matrices: Matrices,
    has_subject: NDArray[np.bool_],
    choices: Mapping[int, int | None],
    subject_of: SubjectOf,
) -> Clustering:
    links, matrix = _links(nearest, has_subject), matrices.blended
    joined = np.flatnonzero(np.diff(links.indptr)).tolist()
    has_edge = np.asarray((nearest.overlaps >= MIN_OVERLAP).any(axis=1))
    communities = [group for group in _communities(links, joined) if has_edge[group].any()]
    linkage = _Linkage([part for one in communities for part in _communities(links, one)], matrix)
    smallest = max(
        MIN_MEMBERS if len(joined) >= SMALL_LIBRARY else 2, MIN_TOPIC_SHARE * len(joined)
    )
    largest = max(MAX_TOPIC_SIZE, MAX_TOPIC_SHARE * len(joined))
    linkage.merge(SAME_SUBJECT, MAX_TOPICS, smallest, largest)
    groups = linkage.finish(NEAR_SUBJECT, smallest)[:MAX_TOPICS]
    cores = [_without_strays(group, nearest) for group in groups]
    cores = _vetted(cores, subject_of, links, matrices)
    large = sorted((core for core in cores if len(core) >= smallest), key=len, reverse=True)
    chosen = respect_choices(large[:MAX_TOPICS], choices, links)
    topics = [Cluster(members, _divide(members, links, matrix), own) for members, own in chosen]
    return Clustering(topics, groups)


def _without_strays(group: Group, nearest: Nearest) -> Group:
    inside = nearest.overlaps[group] * np.isin(nearest.others[group], group)
    closest = np.sort(inside)[:, -2:].mean(axis=1)
    belongs = closest >= min(MEMBER_OVERLAP, MEMBER_SHARE * float(np.median(closest)))
    return list(compress(group, belongs))


def _vetted(
    groups: Sequence[Group], subject_of: SubjectOf, links: csr_array, matrices: Matrices
) -> list[Group]:
    """A small or loose group needs a subject. If it has only another group's, it joins that.

    Unless all its documents are near to the rest, enough of them must have that subject too.
    """
    kept: list[Group] = []
    by_subject: dict[str, Group] = defaultdict(list)
    waiting = [group for group in groups if len(group) > 1]
    for group in waiting:
        if len(group) >= MIN_DIVIDED and not _is_loose(group, matrices.own):
            kept.append(group)
            continue
        subject = subject_of(group, by_subject) or subject_of(group, ())
        if subject and _overlaps(group, group, matrices.own).min() >= MIN_OVERLAP:
            by_subject[subject.name] += group
        elif subject and len(subject.members) >= MIN_NAMED * len(group):
            by_subject[subject.name] += _with_its_like(subject.members, group, matrices.own)
        else:
            waiting += [part.members for part in _divide(group, links, matrices.blended)]
    return kept + [sorted(group) for group in by_subject.values()]


def _is_loose(group: Group, own: csr_array) -> bool:
    return len(group) <= MAX_LOOSE and _overlaps(group, group, own).mean() < LOOSE_OVERLAP


def _with_its_like(core: Group, group: Group, own: csr_array) -> Group:
    """The core of a group, and those others whose own text is near to it."""
    if len(core) < 2:
        return []
    overlaps, is_core = _overlaps(group, core, own), np.isin(group, core)
    enough = min(MIN_OVERLAP, MEMBER_SHARE * float(np.median(overlaps[is_core])))
    return list(compress(group, is_core | (overlaps >= enough)))


def _overlaps(group: Group, core: Group, own: csr_array) -> NDArray[np.float64]:
    """Of each of a group, its mean overlap with the others of the core."""
    is_other = np.not_equal.outer(group, core)
    return np.asarray(np.mean((own[group] @ own[core].T).toarray(), axis=1, where=is_other), float)


def _divide(members: Group, links: csr_array, matrix: csr_array) -> tuple[Cluster, ...]:
    if len(members) < MIN_DIVIDED:
        return ()
    linkage = _Linkage(_communities(links, members), matrix)
    linkage.merge(np.inf, MAX_SUBTOPICS, MIN_MEMBERS, len(members))
    parts = linkage.finish(0, MIN_MEMBERS)[:MAX_SUBTOPICS]
    return tuple(map(Cluster, parts)) if len(parts) > 1 else ()


def _links(nearest: Nearest, included: NDArray[np.bool_]) -> csr_array:
    size = len(nearest.others)
    close = (nearest.overlaps >= MIN_TOPIC_OVERLAP) & (nearest.scores >= NEAR_SUBJECT)
    close &= included[:, None] & included[nearest.others]
    rows, ranks = np.nonzero(close[:, :NEIGHBOURS])
    weights = nearest.scores[rows, ranks].astype(float) ** SHARPNESS
    links = csr_array((weights, (rows, nearest.others[rows, ranks])), shape=(size, size))
    return links + links.T


def _communities(links: csr_array, members: Group) -> list[Group]:
    if not members:
        return []
    graph = nx.from_scipy_sparse_array(links[members][:, members])
    found = nx.community.louvain_communities(graph, seed=0)
    return sorted(sorted(members[index] for index in community) for community in found)


def _mean_cosines(groups: Sequence[Group], matrix: csr_array) -> NDArray[np.float32]:
    """Between the documents of each two groups."""
    sizes = np.array([len(group) for group in groups], int)
    owners = np.repeat(np.arange(len(groups)), sizes)
    members = np.array([member for group in groups for member in group], int)
    cells = ((1 / sizes[owners]).astype(np.float32), (owners, members))
    centroids = csr_array(cells, shape=(len(groups), matrix.shape[0])) @ matrix
    return np.asarray((centroids @ centroids.T).toarray())


class _Linkage:
    """Groups that are being merged. One that has joined another is left empty."""

    def __init__(self, groups: list[Group], matrix: csr_array) -> None:
        self._groups = groups
        self._sizes = np.array([len(group) for group in groups], int)
        self._means = _mean_cosines(groups, matrix)
        np.fill_diagonal(self._means, 0)

    def merge(self, alike: float, most: int, smallest: float, largest: float) -> None:
        """Merge the closest two, while they are alike or too many groups are large enough."""
        means, sizes = self._means, self._sizes

        def closest(row: int) -> tuple[float, int]:
            allowed = means[row] * (sizes + sizes[row] <= largest)
            return float(allowed.max()), int(allowed.argmax())

        partners = {row: closest(row) for row in range(len(sizes))}
        while partners:
            host = max(partners, key=partners.__getitem__)
            mean, guest = partners[host]
            if not mean or (mean < alike and (sizes >= smallest).sum() <= most):
                return
            self._join(host, guest)
            del partners[guest]
            # A mean of two cosines cannot pass the higher, so no other partner changes.
            stale = [row for row in partners if row == host or partners[row][1] in (host, guest)]
            partners |= {row: closest(row) for row in stale}

    def finish(self, near: float, smallest: float) -> list[Group]:
        """The groups that are large enough, largest first, each with the leftovers near it."""
        kept = self._sizes >= smallest
        for guest in np.flatnonzero(~kept & (self._sizes > 0)).tolist():
            means = self._means[guest] * kept
            if means.max() > near:
                self._join(int(means.argmax()), guest)
        groups = (sorted(self._groups[row]) for row in np.flatnonzero(kept))
        return sorted(groups, key=lambda members: (-len(members), members))

    def _join(self, host: int, guest: int) -> None:
        means, pair = self._means, [host, guest]
        means[host] = means[:, host] = np.average(means[pair], 0, self._sizes[pair])
        means[guest] = means[:, guest] = means[host, host] = 0
        self._groups[host] = self._groups[host] + self._groups[guest]
        self._sizes[pair] = len(self._groups[host]), 0
