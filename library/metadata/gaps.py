"""Fill the gaps in a paper's record from the ways in which other papers cite it."""

import re
from collections.abc import Mapping, Sequence
from statistics import mode
from typing import Any

from library.lexicon.prose import LITTLE_WORDS
from library.metadata.description import Reference
from library.metadata.front.imprint import read_imprint
from library.text.words import words

# A preprint server or a report series is no venue.
UNPUBLISHED = re.compile(r"(?i)rxiv|\bcorr\b|e?print\b|\breport\b|thesis|submitted|manuscript")
MAX_TRIED = 10  # a version that most references give is among the first few

Values = Mapping[str, Any]  # by the name of their field


def gaps_filled(known: Values, references: Sequence[Reference]) -> dict[str, Any]:
    """What most of the references agree on, and the record neither gives nor contradicts."""
    cited = list(map(_cited_as, references))
    # A work may be cited as a preprint, as a talk at a meeting and as the later article.
    cited = [values for values in cited if "venue" in values] or cited
    if known.get("venue"):
        agreeing = [values for values in cited if _agree(values, known)]
    else:
        cited = [one for one in cited if known.get("year") in (None, one.get("year"))]
        groups = ([values for values in cited if _agree(values, one)] for one in cited[:MAX_TRIED])
        agreeing = next((group for group in groups if 2 * len(group) > len(cited)), [])
    gaps = {}
    for name in sorted({name for values in agreeing for name in values} - known.keys()):
        given = [values[name] for values in agreeing if name in values]
        if name == "venue":
            gaps[name] = max(given, key=len)  # unabbreviated
        elif 2 * given.count(usual := mode(given)) > len(given):
            gaps[name] = usual
    return gaps


def _cited_as(reference: Reference) -> dict[str, Any]:
    values: dict[str, Any] = {"year": reference.year, "doi": reference.doi}
    rest = reference.text.partition(reference.title or "\n")[2].lstrip(' .,”"’')
    imprint = read_imprint(rest, is_announced=bool(re.match(r"[Ii]n:? ", rest)))
    if imprint.venue and not UNPUBLISHED.search(imprint.venue):
        values = imprint._asdict() | values
    return {name: value for name, value in values.items() if value}


def _agree(one: Values, other: Values) -> bool:
    """Whether two records are of one publication, and not of two versions of a work."""
    if one.get("volume") and other.get("volume"):
        return bool(one["volume"] == other["volume"])
    if "venue" not in one:
        return "venue" not in other
    same_year = other.get("year") in (None, one.get("year"))
    return same_year and _abbreviate_alike(one["venue"], other["venue"])


def _abbreviate_alike(*venues: str) -> bool:
    """Whether each word of the shorter name starts as one of the longer does."""
    names = ([w for w in words(one) if w.isalpha() and w not in LITTLE_WORDS] for one in venues)
    shorter, longer = sorted(names, key=len)
    return bool(shorter) and all(
        any(word.startswith(own[:3]) or own.startswith(word[:3]) for word in longer)
        for own in shorter
    )
