"""Ruling lines: joined from the pieces they are drawn in, and looked up by position."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from more_itertools import split_when

from library.boxes import Boxed
from library.pages import Box

MAX_DRIFT = 1.6  # between the pieces of one rule, sideways
MAX_BREAK = 3.0  # and lengthways
MIN_LENGTH = 6.0


class Rule(NamedTuple):
    at: float  # y of a horizontal rule, x of a vertical one
    start: float
    end: float


class Ruling(NamedTuple):
    """Both lists are sorted."""

    horizontal: Sequence[Rule]
    vertical: Sequence[Rule]

    def walls(self, text: Boxed) -> list[float]:
        """Where vertical rules cross the line on which some text stands."""
        middle = (text.y0 + text.y1) / 2
        return [at for at, start, end in self.vertical if start <= middle <= end]

    def between(self, low: float, high: float) -> Sequence[Rule]:
        """The horizontal rules from one height to another."""
        rules = self.horizontal
        return rules[bisect_left(rules, (low,)) : bisect_right(rules, (high,))]

    def within(self, box: Box) -> "Ruling":
        x0, y0, x1, y1 = box
        return Ruling(
            [r for r in self.between(y0, y1) if r.start < x1 and r.end > x0],
            [r for r in self.vertical if x0 <= r.at <= x1 and r.start < y1 and r.end > y0],
        )


def ruling_of(strokes: Iterable[Box]) -> Ruling:
    horizontal, vertical = [], []
    for x0, y0, x1, y1 in strokes:
        if x1 - x0 >= y1 - y0:
            horizontal.append(Rule((y0 + y1) / 2, x0, x1))
        else:
            vertical.append(Rule((x0 + x1) / 2, y0, y1))
    return Ruling(join_rules(horizontal), join_rules(vertical))


def join_rules(pieces: Iterable[Rule]) -> list[Rule]:
    rules = []
    for track in split_when(sorted(pieces), lambda one, other: other.at - one.at > MAX_DRIFT):
        track.sort(key=lambda piece: piece.start)
        at, start, end = track[0]
        for piece in track:
            if piece.start > end + MAX_BREAK:
                rules.append(Rule(at, start, end))
                at, start, end = piece
            elif piece.end > end:
                end = piece.end
        rules.append(Rule(at, start, end))
    return sorted(rule for rule in rules if rule.end - rule.start >= MIN_LENGTH)
