"""Count a document's terms once, in a worker, into all that the model will need of its text.

The bytes are a header, a table with a row for each term, and then the compressed spellings, one to
a line: first the terms', then the authors' keywords. The best candidates for tags come first.
"""

import struct
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from library.model.merit import merits
from library.model.phrases import MAX_WORDS, Phrases, find_phrases
from library.model.prose import Trait, read_prose, split
from library.model.spelling import plain_case, spell

MAX_CHARACTERS = 600_000  # a book has said what it is about by page 200
MAX_TERMS = 900
# The title and abstract say what a paper is about, so each of these first words counts for more.
OPENING_WORDS = 250
OPENING_WEIGHT = 4
FRONT_MATTER_WORDS = 1500
CUE_WORDS = 5
# Chinese shows no edges to its words, so a run that mostly goes on in one way is no word.
MAX_HAN_FRAGMENT = 0.75

HEADER = struct.Struct("<2sH")
ROW = np.dtype([("key", "<u4"), ("weight", "u1"), ("merit", "i1"), ("words", "u1")])
STEPS = 8  # weights and merits are kept in eighths


@dataclass(frozen=True, slots=True)
class Terms:
    """A view of the bytes from `count_terms`, which costs no memory of its own."""

    language: str
    rows: NDArray[np.void]
    compressed: memoryview

    @classmethod
    def from_bytes(cls, data: bytes) -> "Terms":
        language, count = HEADER.unpack_from(data)
        rows = np.frombuffer(data, ROW, count, HEADER.size)
        return cls(
            language.decode().strip("\0"), rows, memoryview(data)[HEADER.size + rows.nbytes :]
        )

    def first(self, count: int) -> "Terms":
        return replace(self, rows=self.rows[:count])

    @property
    def keys(self) -> NDArray[np.uint32]:
        return self.rows["key"]

    @property
    def weights(self) -> NDArray[np.float64]:
        """1 + log(count)"""
        return self.rows["weight"] / STEPS

    @property
    def merits(self) -> NDArray[np.float64]:
        return self.rows["merit"] / STEPS

    @property
    def is_phrase(self) -> NDArray[np.bool_]:
        return self.rows["words"] > 1

    def spellings(self) -> list[str]:
        return self._lines()[: len(self.rows)]

    def keywords(self) -> list[str]:
        return self._lines()[len(self.rows) :]

    def _lines(self) -> list[str]:
        return zlib.decompress(self.compressed).decode().splitlines()


def count_terms(
    title: str, abstract: str, keywords: Sequence[str], authors: Sequence[str], body: str
) -> bytes:
    """The terms of one document. `body` may or may not repeat the title and the abstract."""
    text = _after_front_matter(split(title), split(abstract), split(body[:MAX_CHARACTERS]))
    heading = split(".".join([title, *keywords, ""]))
    prose = read_prose(heading + text, authors)
    phrases = find_phrases(prose, OPENING_WORDS)
    seen = frozenset(prose.written)
    rows, spellings = _tabulate(phrases, seen) if len(phrases.keys) else (np.empty(0, ROW), [])
    for keyword in map(split, keywords):
        if keyword and "." not in keyword and (len(keyword) <= MAX_WORDS or prose.language == "zh"):
            spellings.append(plain_case(keyword, seen))
    header = HEADER.pack(prose.language.encode(), len(rows))
    lines = "\n".join(spellings).encode(errors="replace")
    return header + rows.tobytes() + zlib.compress(lines, level=1)


def _after_front_matter(title: list[str], abstract: list[str], body: list[str]) -> list[str]:
    """The text from the abstract on, or else from the title: mastheads and addresses say nothing."""
    if not abstract:
        start = _find(title, body)
        return body if start is None else body[start + len(title) :]
    start = _find(abstract[:CUE_WORDS], body)
    return [*abstract, ".", *body] if start is None else body[start:]


def _find(cue: list[str], body: list[str]) -> int | None:
    for start, word in enumerate(body[:FRONT_MATTER_WORDS] if cue else ()):
        if word == cue[0] and body[start : start + len(cue)] == cue:
            return start
    return None


def _tabulate(phrases: Phrases, seen: frozenset[str]) -> tuple[NDArray[np.void], list[str]]:
    weight = 1 + np.log(phrases.total(np.where(phrases.starts < OPENING_WORDS, OPENING_WEIGHT, 1)))
    merit = merits(phrases)
    ranked = np.lexsort((-merit, -weight))
    kept = ranked[~_han_fragments(phrases)[ranked]][:MAX_TERMS]
    kept = kept[np.argsort(-merit[kept], kind="stable")]
    rows = np.empty(len(kept), ROW)
    rows["key"] = phrases.keys[kept]
    rows["weight"] = np.rint(weight[kept] * STEPS)
    rows["merit"] = np.rint(merit[kept] * STEPS).clip(-127, 127)
    rows["words"] = phrases.lengths[kept]
    return rows, spell(phrases, kept, seen)


def _han_fragments(phrases: Phrases) -> NDArray[np.bool_]:
    han = phrases.opens_with(Trait.HAN)
    return han & (phrases.longer_counts() > MAX_HAN_FRAGMENT * phrases.counts) if han.any() else han
