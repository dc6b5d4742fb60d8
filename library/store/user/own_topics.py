"""The topics that the user has made or changed, and the documents that the user has placed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import count

from sqlalchemy import Connection, delete, select, update

from library.model.atlas import FittedTopic, OwnTopics
from library.store.derived import atlas
from library.store.schema import nodes, own_topics, topic_choices
from library.store.sqlite import rows
from library.store.sqlite.column_types import among

DOT_COLUMNS = "topic", "subtopic", "x", "y"


@dataclass(frozen=True, slots=True)
class Snapshot:
    """All that a change to the topics can touch."""

    own: OwnTopics
    topics: tuple[FittedTopic, ...]
    dots: Mapping[int, tuple[int | None, int | None, float, float]]  # the DOT_COLUMNS


def snapshot(db: Connection) -> Snapshot:
    found = rows.fetch(db, select(nodes.c.document_id, *nodes.c[DOT_COLUMNS]))
    return Snapshot(load(db), atlas.all_topics(db), {key: tuple(dot) for key, *dot in found})


def restore(db: Connection, earlier: Snapshot) -> None:
    clear(db)
    for topic in earlier.own.topics.values():
        adopt(db, topic, ())
    choices = earlier.own.choices.items()
    rows.add(db, topic_choices, ({"document_id": key, "topic": to} for key, to in choices))
    atlas.put_topics(db, earlier.topics)
    dots = {key: dict(zip(DOT_COLUMNS, dot, strict=True)) for key, dot in earlier.dots.items()}
    rows.change(db, nodes.c.document_id, dots)


def load(db: Connection) -> OwnTopics:
    found = db.execute(select(own_topics))
    topics = {row.id: FittedTopic(row.id, None, row.label, row.colour, ()) for row in found}
    return OwnTopics(topics, dict(rows.fetch(db, select(topic_choices))))


def members(db: Connection, topic: int) -> set[int]:
    is_member = (nodes.c.topic == topic) | (nodes.c.subtopic == topic)
    return rows.ids(db, select(nodes.c.document_id).where(is_member))


def adopt(db: Connection, topic: FittedTopic, ids: Iterable[int] | None = None) -> None:
    """Make a topic the user's, with this label and the documents that it has now, or these."""
    rows.add(db, own_topics, [{"id": topic.id, "label": topic.label, "colour": topic.colour}])
    choose(db, members(db, topic.id) if ids is None else ids, topic.id)


def create(db: Connection, label: str) -> int:
    known = [*atlas.all_topics(db), *load(db).topics.values()]
    key, used = max((topic.id for topic in known), default=0) + 1, {t.colour for t in known}
    colour = next(colour for colour in count() if colour not in used)
    rows.add(db, own_topics, [{"id": key, "label": label, "colour": colour}])
    return key


def choose(db: Connection, ids: Iterable[int], topic: int | None) -> None:
    rows.add(db, topic_choices, ({"document_id": key, "topic": topic} for key in ids))


def hand_over(db: Connection, old: int, new: int) -> None:
    """Also the documents that are off the map just now."""
    db.execute(update(topic_choices).where(topic_choices.c.topic == old).values(topic=new))


def clear(db: Connection) -> None:
    for table in (topic_choices, own_topics):
        db.execute(delete(table))


def apply(db: Connection) -> None:
    """Bring the stored map into line with the user's choices. No dot moves."""
    db.execute(delete(own_topics).where(own_topics.c.id.not_in(_chosen_topics(db))))
    own = load(db)
    if not own.choices:
        return
    for topic in set(own.choices.values()):
        chosen = among(nodes.c.document_id, (k for k, to in own.choices.items() if to == topic))
        misplaced = update(nodes).where(chosen, nodes.c.topic.is_distinct_from(topic))
        db.execute(misplaced.values(topic=topic, subtopic=None))
    stored = {topic.id: topic for topic in atlas.all_topics(db)}
    stored |= {
        key: replace(topic, typical=stored[key].typical if key in stored else ())
        for key, topic in own.topics.items()
    }
    atlas.put_topics(db, _in_order(db, stored.values()))


def _chosen_topics(db: Connection) -> set[int]:
    return rows.ids(db, select(topic_choices.c.topic).where(topic_choices.c.topic.is_not(None)))


def _in_order(db: Connection, topics: Iterable[FittedTopic]) -> list[FittedTopic]:
    """Those that still have documents: the largest first, each followed by its subtopics."""
    sizes = atlas.topic_sizes(db)
    kept = []
    for topic in topics:
        if sizes[topic.id]:
            own = members(db, topic.id)
            typical = [key for key in topic.typical if key in own] or [min(own)]
            kept.append(replace(topic, typical=tuple(typical)))

    def place(topic: FittedTopic) -> tuple[int, int, bool, int]:
        top = topic.id if topic.parent is None else topic.parent
        return -sizes[top], top, topic.parent is not None, -sizes[topic.id]

    return sorted(kept, key=place)
