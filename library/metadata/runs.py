"""Cut a sequence into runs, such as lines into paragraphs."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")


def split_where(
    items: Iterable[Item], ends: Callable[[Item, Item], object]
) -> Iterator[list[Item]]:
    """A run ends between two neighbours for which `ends` holds. Items are read only as needed."""
    run: list[Item] = []
    for item in items:
        if run and ends(run[-1], item):
            yield run
            run = []
        run.append(item)
    if run:
        yield run
