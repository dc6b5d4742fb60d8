"""A query, as a tree."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from library.text.words import stem

Phrase = tuple[str, ...]
# Past this many parts, a hyphenated term is an identifier rather than a compound word.
MAX_COMPOUND_PARTS = 5


@dataclass(frozen=True)
class Term:
    """Words that must stand together."""

    text: str  # as typed
    words: Phrase  # folded
    field: str | None = None
    is_prefix: bool = False  # the last word is only begun

    @cached_property
    def phrases(self) -> list[Phrase]:
        """Its stems and, for a compound, those of each way that a line break may have joined it."""
        forms = [self.words]
        if "-" in self.text and len(self.words) <= MAX_COMPOUND_PARTS:
            for at, (left, right) in enumerate(zip(self.words, self.words[1:], strict=False)):
                if (left + right).isalpha():
                    forms.append((*self.words[:at], left + right, *self.words[at + 2 :]))
        return [tuple(map(stem, form)) for form in forms]


@dataclass(frozen=True, slots=True)
class Filter:
    """A condition on something other than the words of a document."""

    field: str
    value: str
    is_prefix: bool = False


@dataclass(frozen=True, slots=True)
class Among:
    """Just these documents."""

    ids: frozenset[int]


@dataclass(frozen=True, slots=True)
class And:
    parts: tuple["Query", ...]


@dataclass(frozen=True, slots=True)
class Or:
    parts: tuple["Query", ...]


@dataclass(frozen=True, slots=True)
class Not:
    part: "Query"


Query = Term | Filter | Among | And | Or | Not
NOTHING = Or(())
EVERYTHING = And(())


def distinct_terms(query: Query) -> list[Term]:
    """The terms that a hit is meant to hold."""
    return list(dict.fromkeys(_wanted(query, negated=False)))


def _wanted(query: Query, negated: bool) -> Iterator[Term]:
    match query:
        case Term() if not negated:
            yield query
        case And(parts) | Or(parts):
            for part in parts:
                yield from _wanted(part, negated)
        case Not(part):
            yield from _wanted(part, not negated)
