"""Words that say nothing of a text's subject, and the language that they give away.

`stopwords.txt` has a section for each language, in lower case. Accents count: the French `où` is
a stop word, and so is `sur`, but `sûr` is not.
"""

import re
from collections.abc import Mapping
from importlib.resources import files

UNKNOWN = "?"
# Prose in any of these languages is a third stop words or more. Slides and tables have fewer.
MIN_SHARE = 0.08


def _read() -> dict[str, frozenset[str]]:
    listing = files("library.text").joinpath("stopwords.txt").read_text(encoding="utf-8")
    sections = re.findall(r"\[(\w+)\]([^[]*)", listing)
    return {language: frozenset(section.split()) for language, section in sections}


STOPWORDS = _read()
# Words that can be part of a subject, as in `case study` or `hash table`, but are none alone.
VAGUE = STOPWORDS.pop("vague")


def language_of(counts: Mapping[str, int]) -> str:
    """The language whose stop words make up most of these counted words, or UNKNOWN."""
    hits = {
        language: sum(counts[word] for word in stopwords.intersection(counts))
        for language, stopwords in STOPWORDS.items()
    }
    best = max(hits, key=hits.__getitem__)
    return best if hits[best] >= MIN_SHARE * sum(counts.values()) else UNKNOWN
