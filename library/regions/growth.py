"""Neighbouring lines become a region: by their likeness to a seed, or as a run of entries."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise

from more_itertools import split_when
from rapidfuzz.distance import Levenshtein

from library.boxes import shared_width
from library.pages import Line

MAX_DISTANCE = 0.4  # edits per token, between any two lines that are compared
MIN_LINES = 3
# The paper compares every pair of a region's lines; comparing with a few keeps a long log linear.
WITNESSES = 6
MAX_LEADING = 2.7  # in ems, which allows one blank line


def grow(
    seeds: Iterable[int], count: int, sequence: Callable[[int], str], joins: Callable[[int], bool]
) -> Iterator[range]:
    """The stretches around seeds, among `count` lines. `joins(i)`: may line i follow line i - 1?"""
    free = set(range(count))
    for seed in filter(free.__contains__, seeds):
        start, end, witnesses = seed, seed + 1, [sequence(seed)]
        while end in free and joins(end) and fits(sequence(end), witnesses):
            end += 1
        while start - 1 in free and joins(start) and fits(sequence(start - 1), witnesses):
            start -= 1
        if end - start >= MIN_LINES:
            free.difference_update(range(start, end))
            yield range(start, end)


def fits(sequence: str, witnesses: list[str]) -> bool:
    """Whether a line is like the region's witnesses. While they are few, it becomes one too."""
    if any(Levenshtein.normalized_distance(sequence, other) > MAX_DISTANCE for other in witnesses):
        return False
    if len(witnesses) < WITNESSES and sequence not in witnesses:
        witnesses.append(sequence)
    return True


def entries_from(
    lines: Sequence[Line], starts: Iterable[int], wraps: Callable[[int, int, int], bool]
) -> Iterator[range]:
    """The lines of each entry. `wraps(start, index, following)`: is a line more of its entry?"""
    for start, following in pairwise([*starts, len(lines)]):
        end = start + 1
        while end < following and is_under(lines, end) and wraps(start, end, following):
            end += 1
        yield range(start, end)


def runs_of(entries: Iterable[range], lines: Sequence[Line]) -> Iterator[list[range]]:
    """Entries that come right under one another."""
    return split_when(entries, lambda a, b: a.stop < b.start or not is_under(lines, b.start))


def follows_evenly(lines: Sequence[Line], index: int) -> bool:
    """Whether a line is under the one before, with no more space than their neighbours have."""
    near = [at for at in (index - 1, index, index + 1) if is_under(lines, at)]
    steps = {at: lines[at - 1].y0 - lines[at].y0 for at in near}
    return index in steps and steps[index] < 1.5 * min(steps.values())


def is_under(lines: Sequence[Line], index: int) -> bool:
    """Whether a line comes right under the one before, in the same column."""
    if not 0 < index < len(lines):
        return False
    above, line = lines[index - 1], lines[index]
    return 0 < above.y0 - line.y0 < MAX_LEADING * line.size and shared_width(above, line) > 0
