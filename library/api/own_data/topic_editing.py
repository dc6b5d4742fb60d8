"""Rename, merge and split topics, and move papers. Each function runs in the caller's transaction.

A topic that is changed becomes the user's own: no later fit takes its label or its papers away.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

from sqlalchemy import Connection

from library.api.own_data import corrections
from library.errors import ConflictError, InvalidValueError, NotFoundError
from library.model.atlas import FittedTopic
from library.store.derived import atlas
from library.store.user import own_topics
from library.text.words import fold

TopicName = int | str  # an id, a label, or words that only one label has


@dataclass(frozen=True, slots=True, repr=False)
class TopicChange:
    """What it takes to undo one."""

    before: own_topics.Snapshot
    after: own_topics.Snapshot


def recorded(db: Connection, change: Callable[[Connection], None]) -> TopicChange:
    before = own_topics.snapshot(db)
    change(db)
    return TopicChange(before, own_topics.snapshot(db))


def undo(db: Connection, change: TopicChange) -> None:
    if own_topics.snapshot(db) != change.after:
        raise ConflictError("The topics or the map have changed since, so that cannot be undone.")
    own_topics.restore(db, change.before)


def rename(db: Connection, name: TopicName, label: str) -> None:
    topic = _whole_topic(db, name)
    own_topics.adopt(db, replace(topic, label=_free_label(db, label, topic.id)))
    own_topics.apply(db)


def merge(db: Connection, name: TopicName, others: Sequence[TopicName]) -> None:
    host, guests = _whole_topic(db, name), [_topic(db, other) for other in others]
    own_topics.adopt(db, host)
    for guest in guests:
        own_topics.choose(db, own_topics.members(db, guest.id), host.id)
        own_topics.hand_over(db, guest.id, host.id)
    own_topics.apply(db)
    _regroup(db, [host.id])


def split(db: Connection, name: TopicName) -> None:
    topic, known = _topic(db, name), atlas.all_topics(db)
    parts = [part for part in known if topic.id == part.parent or (part.parent and part == topic)]
    if not parts:
        raise InvalidValueError(
            f'"{topic.label}" has no subtopics. Move some of its papers to a new topic instead.'
        )
    made = [_carve_out(db, own_topics.members(db, part.id), part.label) for part in parts]
    own_topics.apply(db)
    _regroup(db, made)


def move(db: Connection, ids: Collection[int], name: TopicName | None, is_new: bool) -> None:
    if not (mapped := atlas.placed(db).intersection(ids)):
        raise NotFoundError("Only a paper that is on the map can have a topic.")
    if name is None:
        own_topics.choose(db, mapped, None)
    elif is_new:
        made = _carve_out(db, mapped, _free_label(db, str(name)))
        own_topics.apply(db)
        _regroup(db, [made])
    else:
        own_topics.adopt(db, topic := _whole_topic(db, name))
        _ferry(db, mapped, topic)
        own_topics.choose(db, mapped, topic.id)
    own_topics.apply(db)


def reset(db: Connection) -> None:
    own_topics.clear(db)
    atlas.outdate(db)


def _carve_out(db: Connection, ids: Collection[int], label: str) -> int:
    """A new topic. What is left of the old is adopted too, or a fit would hand it to the new."""
    left = {node.topic for node in atlas.nodes_of(db, ids)}
    for topic in atlas.all_topics(db):
        if topic.id in left:
            others = own_topics.members(db, topic.id) - own_topics.load(db).choices.keys()
            own_topics.adopt(db, topic, others)
    own_topics.choose(db, ids, made := own_topics.create(db, label))
    return made


def _regroup(db: Connection, changed: Collection[int]) -> None:
    from library.model.places import places_after_regrouping

    atlas.put_places(db, places_after_regrouping(atlas.nodes_of(db, None), changed))


def _ferry(db: Connection, ids: Collection[int], topic: FittedTopic) -> None:
    from library.model.places import places_in_topic

    atlas.put_places(db, places_in_topic(atlas.nodes_of(db, None), ids, topic))


def _topic(db: Connection, name: TopicName) -> FittedTopic:
    from library.search.filters import topics as topics_named

    known = {topic.id: topic for topic in atlas.all_topics(db)}
    found = topics_named({key: topic.label for key, topic in known.items()}, str(name))
    if len(found) > 1:
        lines = "".join(f"\n{key:>6}  {known[key].label}" for key in found)
        raise NotFoundError(f'"{name}" fits {len(found)} topics. Name one by its id:{lines}')
    return known[found[0]]


def _whole_topic(db: Connection, name: TopicName) -> FittedTopic:
    if (topic := _topic(db, name)).parent is not None:
        raise InvalidValueError(f'"{topic.label}" is a subtopic. Split it off first.')
    return topic


def _free_label(db: Connection, typed: str, own_id: int | None = None) -> str:
    label = corrections.label(typed, "A label")
    others = (one for one in atlas.all_topics(db) if one.id != own_id and one.parent is None)
    if any(fold(one.label) == fold(label) for one in others):
        raise InvalidValueError(f'There is a topic "{label}" already. Merge the two instead.')
    return label
