"""Neighbouring lines become a region: by their likeness to a seed, or as a run of entries."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise

from rapidfuzz.distance import Levenshtein

from library.boxes import shared_width
from library.pages import Line

MAX_DISTANCE = 0.4  # edits per token, between any two lines that are compared
MIN_LINES = 3
# The paper compares every pair of a region's lines; comparing with a few keeps a long log linear.
WITNESSES = 6
MAX_LEADING = 2.7  # in ems, which allows one blank line


def grow(
    seeds: Iterable[int],
    count: int,
    sequence: Callable[[int], str],
    joins: Callable[[int], bool],
) -> Iterator[range]:
    """The stretches around seeds, among `count` lines. `joins(i)`: may line i follow line i - 1?"""
    taken: set[int] = set()
    for seed in seeds:
        if seed in taken:
            continue
        witnesses = [sequence(seed)]
        start, end = seed, seed + 1
        while end < count and end not in taken and joins(end) and fits(sequence(end), witnesses):
            end += 1
        while (
            start > 0
            and start - 1 not in taken
            and joins(start)
            and fits(sequence(start - 1), witnesses)
        ):
            start -= 1
        if end - start >= MIN_LINES:
            taken.update(range(start, end))
            yield range(start, end)


def fits(sequence: str, witnesses: list[str]) -> bool:
    """Whether a line is like the region's witnesses. While they are few, it becomes one too."""
    if any(Levenshtein.normalized_distance(sequence, other) > MAX_DISTANCE for other in witnesses):
        return False
    if len(witnesses) < WITNESSES and sequence not in witnesses:
        witnesses.append(sequence)
    return True


def runs_of_entries(
    lines: Sequence[Line], starts: Sequence[int], wraps: Callable[[int, int, int], bool]
) -> Iterator[list[range]]:
    """Entries that follow one another, each as the range of its lines from one of `starts`.

    `wraps(start, index, following)` tells whether a line is more of the entry before it.
    """
    run = []
    for start, following in pairwise([*starts, len(lines)]):
        end = start + 1
        while (
            end < following and is_under(*lines[end - 1 : end + 1]) and wraps(start, end, following)
        ):
            end += 1
        run.append(range(start, end))
        if not (end == following < len(lines) and is_under(lines[end - 1], lines[end])):
            yield run
            run = []


def follows_evenly(lines: Sequence[Line], index: int) -> bool:
    """Whether a line is under the one before, with no more space than their neighbours have."""
    near = lines[max(0, index - 2) : index + 2]
    steps = [above.y0 - line.y0 for above, line in pairwise(near) if is_under(above, line)]
    above, line = lines[index - 1], lines[index]
    return is_under(above, line) and above.y0 - line.y0 < 1.5 * min(steps)


def is_under(above: Line, line: Line) -> bool:
    """Whether a line comes right under another, in the same column."""
    return 0 < above.y0 - line.y0 < MAX_LEADING * line.size and shared_width(above, line) > 0
