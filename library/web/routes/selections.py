"""Change many papers at once, change topics, and keep searches."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Annotated

from fastapi import APIRouter, Body

from library.api.own_data.topic_editing import TopicChange
from library.errors import ConflictError
from library.records import Card, Mark
from library.text.clean import one_line
from library.text.words import fold
from library.web.common import Id, Json, Text, TheLibrary, from_state
from library.web.routes.search import Search

router = APIRouter()
OneId = Annotated[Id, Body(embed=True)]
REMEMBERED_CHANGES = 8


class TopicChanges:
    """The latest changes to topics. The app gets a number for each, by which to undo it."""

    def __init__(self) -> None:
        self._numbers = count(1)
        self._changes: dict[int, TopicChange] = {}

    def remember(self, change: TopicChange) -> Json:
        self._changes[number := next(self._numbers)] = change
        self._changes.pop(number - REMEMBERED_CHANGES, None)
        return Json(number)

    def recall(self, number: int) -> TopicChange:
        if number not in self._changes:
            raise ConflictError("That change is too old to be undone.")
        return self._changes[number]


Changes = Annotated[TopicChanges, from_state("topic_changes")]


@dataclass(frozen=True)
class Change:
    ids: list[Id]
    tag: str | None = None
    untag: str | None = None
    starred: bool | None = None
    mark: Mark | None = None


@dataclass(frozen=True)
class Move:
    ids: list[Id]
    topic: Id | None = None
    label: str | None = None  # of a new topic


@router.post("/change")
def change(library: TheLibrary, asked: Change) -> Json:
    """Answers with the changes that would undo it."""
    before = library.cards(asked.ids)
    tag, untag = ([] if name is None else [name] for name in (asked.tag, asked.untag))
    library.change_all(ids=asked.ids, tag=tag, untag=untag, starred=asked.starred, mark=asked.mark)
    return Json([undo for undo in _undoing(asked, before) if undo.ids])


def _undoing(asked: Change, before: Sequence[Card]) -> Iterator[Change]:
    def has(card: Card, tag: str) -> bool:
        return fold(one_line(tag)) in map(fold, card.user_tags)

    if asked.tag:
        yield Change([card.id for card in before if not has(card, asked.tag)], untag=asked.tag)
    if asked.untag:
        yield Change([card.id for card in before if has(card, asked.untag)], tag=asked.untag)
    if asked.starred is not None:
        changed = [card.id for card in before if card.starred != asked.starred]
        yield Change(changed, starred=not asked.starred)
    marked = defaultdict(list)
    for card in before:
        if asked.mark not in (None, card.mark):
            marked[card.mark].append(card.id)
    yield from (Change(ids, mark=mark) for mark, ids in marked.items())


@router.post("/topics/move")
def move(library: TheLibrary, changes: Changes, asked: Move) -> Json:
    is_new = asked.label is not None
    topic = asked.label if is_new else asked.topic
    return changes.remember(library.move_to_topic(topic, *asked.ids, new=is_new))


@router.post("/topics/{topic}/rename")
def rename(library: TheLibrary, changes: Changes, topic: Id, label: Text) -> Json:
    return changes.remember(library.rename_topic(topic, label))


@router.post("/topics/{topic}/merge")
def merge(library: TheLibrary, changes: Changes, topic: Id, other: OneId) -> Json:
    return changes.remember(library.merge_topics(topic, other))


@router.post("/topics/{topic}/split")
def split(library: TheLibrary, changes: Changes, topic: Id) -> Json:
    return changes.remember(library.split_topic(topic))


@router.post("/topics/undo")
def undo_topic_change(library: TheLibrary, changes: Changes, change: OneId) -> None:
    library.undo_topic_change(changes.recall(change))


@router.get("/searches")
def searches(library: TheLibrary) -> Json:
    return Json(list(library.saved_searches().items()))


@router.post("/searches")
def save_search(library: TheLibrary, name: Text, search: Search | None = None) -> None:
    """With no search, it forgets the one that has this name."""
    query, filters = (search.text, search.conditions) if search else (None, [])
    library.save_search(name, query, filters=filters)
