"""Arithmetic on anything that has a box."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Generic, Protocol, TypeVar

from library.pages import Box

Item = TypeVar("Item")

SHELF_HEIGHT = 50  # points

_edges = attrgetter("x0", "y0", "x1", "y1")


class Wide(Protocol):
    @property
    def x0(self) -> float: ...
    @property
    def x1(self) -> float: ...


class Boxed(Wide, Protocol):
    @property
    def y0(self) -> float: ...
    @property
    def y1(self) -> float: ...


def around(items: Iterable[Boxed]) -> Box:
    (left, bottom, right, top), *others = map(_edges, items)
    for x0, y0, x1, y1 in others:  # `min` and `max` are slower
        left, bottom = x0 if x0 < left else left, y0 if y0 < bottom else bottom
        right, top = x1 if x1 > right else right, y1 if y1 > top else top
    return Box(left, bottom, right, top)


def widened(box: Boxed, across: float, down: float) -> Box:
    return Box(box.x0 - across, box.y0 - down, box.x1 + across, box.y1 + down)


def holds(box: Boxed, item: Boxed) -> bool:
    """Whether the centre of the item lies in the box."""
    return box.y0 <= (item.y0 + item.y1) / 2 <= box.y1 and (
        box.x0 <= (item.x0 + item.x1) / 2 <= box.x1
    )


def touches(a: Boxed, b: Boxed) -> bool:
    return a.y0 <= b.y1 and b.y0 <= a.y1 and a.x0 <= b.x1 and b.x0 <= a.x1


def shared_width(a: Wide, b: Wide) -> float:
    """How far two boxes overlap from left to right; negative for the gap between them."""
    return (a.x1 if a.x1 < b.x1 else b.x1) - (a.x0 if a.x0 > b.x0 else b.x0)  # `min` is slower


def shared_height(a: Boxed, b: Boxed) -> float:
    return (a.y1 if a.y1 < b.y1 else b.y1) - (a.y0 if a.y0 > b.y0 else b.y0)


def shared_area(a: Boxed, b: Boxed) -> float:
    """Of two boxes that touch."""
    return shared_width(a, b) * shared_height(a, b)


def misalignment(a: Wide, b: Wide) -> float:
    """How far two boxes are from sharing their left edge, their right edge or their centre."""
    left, right = a.x0 - b.x0, a.x1 - b.x1
    return min(abs(left), abs(right), abs(left + right) / 2)


def area(box: Boxed) -> float:
    return (box.x1 - box.x0) * (box.y1 - box.y0)


def turned(box: Boxed, angle: int) -> Box:
    return turned_edges(angle, box.x0, box.y0, box.x1, box.y1)


def turned_edges(angle: int, x0: float, y0: float, x1: float, y1: float) -> Box:
    """A box after a clockwise turn about the origin, which sets text at that angle upright."""
    match angle % 360:
        case 90:
            return Box(y0, -x1, y1, -x0)
        case 180:
            return Box(-x1, -y1, -x0, -y0)
        case 270:
            return Box(-y1, x0, -y0, x1)
    return Box(x0, y0, x1, y1)


class Finder(Generic[Item]):
    """Tells which of many items holds a box, by looking only at those of its height."""

    def __init__(self, items: Iterable[Item], box_of: Callable[[Item], Box]) -> None:
        self._shelves: dict[float, list[tuple[Box, Item]]] = defaultdict(list)
        for item in items:
            box = box_of(item)
            for shelf in range(int(box.y0 // SHELF_HEIGHT), int(box.y1 // SHELF_HEIGHT) + 1):
                self._shelves[shelf].append((box, item))

    def holding(self, inner: Boxed) -> Item | None:
        for box, item in self._shelves.get((inner.y0 + inner.y1) / 2 // SHELF_HEIGHT, ()):
            if holds(box, inner):
                return item
        return None
