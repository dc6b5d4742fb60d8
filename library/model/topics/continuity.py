"""Turn clusters into topics: label them, and hand on the ids and colours of earlier ones."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np
from scipy.sparse import csr_array

from library.model.atlas import Atlas, FittedTopic
from library.model.topics.candidates import Background, Tagged
from library.model.topics.clusters import Cluster
from library.model.topics.labelling import label

TYPICAL = 5
MIN_INHERITED = 0.25  # the share of both topics' documents that they must have in common


@dataclass(frozen=True)
class NamedCluster:
    topic: FittedTopic
    members: list[int]  # indices of documents


def name_topics(
    clusters: Sequence[Cluster],
    ids: Sequence[int],
    documents: Sequence[Tagged],
    background: Background,
    matrix: csr_array,
    previous: Atlas,
    own: Mapping[int, FittedTopic],
) -> list[NamedCluster]:
    """Each topic, followed by its subtopics. Those that are the user's `own` keep their labels."""
    if not clusters:
        return []
    parts = [part for cluster in clusters for part in cluster.parts]
    earlier = {topic.id: topic for topic in previous.topics} | dict(own)
    old = {node.id: node for node in previous.nodes}
    before = [old[key].topic if key in old and old[key].topic not in own else None for key in ids]
    heirs = [one.own or heir for one, heir in zip(clusters, _heirs(clusters, before), strict=True)]
    part_heirs = iter(_heirs(parts, [old[key].subtopic if key in old else None for key in ids]))
    fresh_ids = count(max(earlier, default=0) + 1)
    kept_colours = {earlier[key].colour for key in heirs if key in earlier}
    fresh_colours = (colour for colour in count() if colour not in kept_colours)

    def file(
        cluster: Cluster, heir: int | None, parent: int | None, name: str, colour: int
    ) -> NamedCluster:
        typical = tuple(ids[index] for index in _typical(cluster.members, matrix))
        key = heir if heir in earlier else next(fresh_ids)
        return NamedCluster(FittedTopic(key, parent, name, colour, typical), cluster.members)

    taken = [topic.label for topic in own.values()]

    def named(cluster: Cluster, among: Background, parent: str = "") -> str:
        group = [documents[index] for index in cluster.members]
        terms = label(group, among, taken, parent)
        taken.extend(terms)
        return ", ".join(terms)

    names = [own[one.own].label if one.own else named(one, background) for one in clusters]
    filed = []
    for cluster, heir, name in zip(clusters, heirs, names, strict=True):
        colour = earlier[heir].colour if heir in earlier else next(fresh_colours)
        filed.append(top := file(cluster, heir, None, name, colour))
        if cluster.parts:
            siblings = Background.of([documents[index] for index in cluster.members])
            for part in cluster.parts:
                part_name = named(part, siblings, name)
                filed.append(file(part, next(part_heirs), top.topic.id, part_name, colour))
    return filed


def _heirs(clusters: Sequence[Cluster], before: Sequence[int | None]) -> list[int | None]:
    """For each cluster, the earlier topic that lives on in it. `before` has each document's."""
    sizes = Counter(before)
    claims = []
    for index, cluster in enumerate(clusters):
        known = Counter(key for member in cluster.members if (key := before[member]) is not None)
        claims += [
            (-common, index, key)
            for key, common in known.items()
            if common >= MIN_INHERITED * min(sizes[key], known.total())
        ]
    heirs: list[int | None] = [None] * len(clusters)
    for _, index, key in sorted(claims):
        if heirs[index] is None and key not in heirs:
            heirs[index] = key
    return heirs


def _typical(members: list[int], matrix: csr_array) -> list[int]:
    rows = matrix[members]
    closeness = rows @ rows.sum(axis=0)
    return [members[index] for index in np.argsort(-closeness, kind="stable")[:TYPICAL]]
