"""Choose among the values that a field could have.

A signal is a method that sees one thing on the page, usually from 0 to 1. Each field has one
table of signals and their weights, and a candidate's score is the weighted sum. `explain` prints
the candidates, and `benchmarks/metadata_ablation.py` switches off each signal in turn.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Generic, NamedTuple, TypeVar

Subject = TypeVar("Subject")
Value = TypeVar("Value", covariant=True)
Signals = Mapping[Callable[[Subject], float], float]

MIN_SCORE = 1.0  # below it, the field stays empty


class Candidate(NamedTuple, Generic[Value]):
    value: Value
    shares: Mapping[str, float]  # of the score, by signal
    page: int | None = None

    @property
    def score(self) -> float:
        return sum(self.shares.values())

    def plus(self, shares: Mapping[str, float]) -> "Candidate[Value]":
        return Candidate(self.value, {**self.shares, **shares}, self.page)


def weigh(signals: Signals[Subject], subject: Subject) -> dict[str, float]:
    """The share of each signal that has one."""
    return {one.__name__: share for one in signals if (share := signals[one] * one(subject))}


def best(candidates: Iterable[Candidate[Value]]) -> Value | None:
    """Of two that are equal, the earlier."""
    first = max(candidates, key=lambda candidate: candidate.score, default=None)
    return first.value if first and first.score >= MIN_SCORE else None
