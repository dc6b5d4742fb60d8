"""Add and drop a few documents without fitting again. It imports only numpy.

The vocabulary, the topics and every old place stay as they are. A newcomer joins the topic of its
neighbours and settles beside them. The model ages as that goes on, which `needs_fit` bounds.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from library.model.atlas import NEIGHBOURS, Atlas, FittedTopic, MappedPaper, Neighbour, Paper
from library.model.similarity.vector_index import Similarities, VectorIndex
from library.model.similarity.vectors import from_bytes, weigh
from library.model.similarity.vocabulary import Vocabulary
from library.model.tags import tag_papers
from library.model.terms.stored import Terms
from viz.placement.free_spots import SPACING, Points, free_spot

MAX_CHANGED_SHARE = 0.1
MAX_CHANGED = 300  # enough for a topic of their own in any library
MIN_EXTENDED = 50  # in a smaller library, one paper changes what is rare
VOTERS = 5
SHARPNESS = 6


def needs_fit(state: bytes, changes: int) -> bool:
    """Whether so many more added or dropped documents call for `fit` in place of `extend`."""
    if not state:
        return True
    vocabulary = Vocabulary.from_bytes(state)
    fitted = vocabulary.num_docs
    allowed = min(MAX_CHANGED_SHARE * fitted, MAX_CHANGED) if fitted >= MIN_EXTENDED else 0
    return changes > 0 and vocabulary.changed + changes > allowed


def extend(atlas: Atlas, added: Sequence[Paper], dropped: Collection[int] = ()) -> Atlas:
    """The nodes that are new or changed, all the topics, and the new state."""
    vocabulary = Vocabulary.from_bytes(atlas.state)
    documents = {paper.id: Terms.from_bytes(paper.terms) for paper in added}
    gone = {*dropped, *documents}
    old = {node.id: node for node in atlas.nodes if node.id not in gone}
    vectors = {key: node.vector for key, node in old.items()}
    vectors |= {key: weigh(terms, vocabulary).tobytes() for key, terms in documents.items()}
    index = VectorIndex(vectors)
    vectors |= {key: index.blended(from_bytes(vectors[key]), [key]).tobytes() for key in documents}
    index = VectorIndex(vectors)

    nodes, lists = dict(old), {node.id: node.neighbours for node in atlas.nodes}
    for key, node in old.items():
        if any(neighbour.id in gone for neighbour in node.neighbours):
            nodes[key] = replace(node, neighbours=_refilled(node, lists, index))

    settled = (tag for node in old.values() for tag in node.tags)
    for paper, tags in zip(added, tag_papers(added, vocabulary, settled), strict=True):
        key = paper.id
        similarities = index.compare(from_bytes(vectors[key]))
        _introduce(key, similarities, nodes)
        neighbours = tuple(similarities.best(NEIGHBOURS, [key]))
        node = _settle(MappedPaper(key, neighbours, tags, None, None, 0, 0, vectors[key]), nodes)
        nodes[key] = node if paper.has_subject else replace(node, topic=None, subtopic=None)

    changed = tuple(node for key, node in nodes.items() if node is not old.get(key))
    state = replace(vocabulary, changed=vocabulary.changed + len(gone)).to_bytes()
    return Atlas(changed, _surviving(atlas.topics, nodes.values()), state)


def _refilled(
    node: MappedPaper, lists: Mapping[int, Sequence[Neighbour]], index: VectorIndex
) -> tuple[Neighbour, ...]:
    """The nearest of its neighbours and theirs, or of all if those are too few.

    A paper can be in hundreds of lists, and to search the whole library for each takes seconds.
    """
    around = {far.id for near in node.neighbours for far in (near, *lists.get(near.id, ()))}
    nearby = {key: index.vectors[key] for key in sorted(around) if key in index.vectors}
    among = VectorIndex(nearby) if len(nearby) > 2 * NEIGHBOURS else index
    return tuple(among.compare(from_bytes(node.vector)).best(NEIGHBOURS, [node.id]))


def _introduce(newcomer: int, similarities: Similarities, nodes: dict[int, MappedPaper]) -> None:
    """Enter a newcomer in the lists of those to whom it is nearer than their last neighbour."""
    for index, (key, score) in enumerate(
        zip(similarities.ids, similarities.scores.tolist(), strict=True)
    ):
        if key not in nodes:
            continue
        known = nodes[key].neighbours
        if score > (known[-1].score if len(known) == NEIGHBOURS else 0):
            entry = similarities.neighbour(index)._replace(id=newcomer)
            others = (neighbour for neighbour in known if neighbour.id != newcomer)
            ranked = sorted([*others, entry], key=lambda neighbour: -neighbour.score)
            nodes[key] = replace(nodes[key], neighbours=tuple(ranked[:NEIGHBOURS]))


def _settle(node: MappedPaper, nodes: dict[int, MappedPaper]) -> MappedPaper:
    """Give a new node the topic of its neighbours, and a place beside the nearest in that topic."""
    voters = [n for n in node.neighbours if n.edge and n.id in nodes][:VOTERS]
    topic = _elect((nodes[voter.id].topic, voter) for voter in voters)
    voters = [voter for voter in voters if nodes[voter.id].topic == topic]
    subtopic = _elect((nodes[voter.id].subtopic, voter) for voter in voters)
    dots = np.array([(other.x, other.y) for other in nodes.values()]).reshape(-1, 2)
    hosts = [nodes[n.id] for n in voters or node.neighbours if n.id in nodes]
    if hosts:
        wanted = np.array([hosts[0].x, hosts[0].y])
        wanted += _towards(wanted, np.mean([(host.x, host.y) for host in hosts], axis=0))
    else:
        wanted = np.array([dots[:, 0].max(initial=0) + 2 * SPACING, 0])
    x, y = free_spot(wanted, dots).tolist()
    return replace(node, topic=topic, subtopic=subtopic, x=x, y=y)


def _towards(start: Points, end: Points) -> Points:
    """A step of at most one dot."""
    return (end - start) / max(float(np.hypot(*(end - start))) / SPACING, 1)


def _elect(ballots: Iterable[tuple[int | None, Neighbour]]) -> int | None:
    votes: dict[int, float] = defaultdict(float)
    for topic, voter in ballots:
        if topic is not None:
            votes[topic] += voter.score**SHARPNESS
    return max(votes, key=votes.__getitem__, default=None)


def _surviving(
    topics: Sequence[FittedTopic], nodes: Iterable[MappedPaper]
) -> tuple[FittedTopic, ...]:
    members: dict[int | None, list[int]] = defaultdict(list)
    for node in nodes:
        members[node.topic].append(node.id)
        members[node.subtopic].append(node.id)
    return tuple(
        replace(topic, typical=tuple([n for n in topic.typical if n in own] or own[:1]))
        for topic in topics
        if (own := members[topic.id])
    )
