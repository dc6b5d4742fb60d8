"""A document's counted terms, as they are stored.

The bytes are a header, a table with a row for each term, and then the compressed spellings, one to
a line: first the terms', then the authors' keywords. The best candidates for tags come first, and
last, with no spelling, the terms that only the references have.
"""

import struct
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Keys = NDArray[np.uint32]  # hashes of terms
Weights = NDArray[np.float64]

HEADER = struct.Struct("<2sHH")  # language, rows, rows with a spelling
ROW = np.dtype(
    [
        ("key", "<u4"),
        ("count", "<u2"),
        ("cited", "u1"),
        ("keyphrase_score", "i1"),
        ("phrase", "?"),
        ("titled", "?"),
    ]
)
MAX_TERMS = 800
SCORE_STEPS = 8


@dataclass(frozen=True, slots=True)
class Terms:
    """A view of the bytes from `count_terms`, which costs no memory of its own."""

    language: str
    rows: NDArray[np.void]
    spelt: int
    compressed: memoryview

    @classmethod
    def from_bytes(cls, data: bytes) -> "Terms":
        language, count, spelt = HEADER.unpack_from(data)
        rows = np.frombuffer(data, ROW, count, HEADER.size)
        compressed = memoryview(data)[HEADER.size + rows.nbytes :]
        return cls(language.decode().strip("\0"), rows, spelt, compressed)

    def first(self, count: int) -> "Terms":
        """The likeliest tags. Each has a spelling."""
        return Terms(
            self.language, self.rows[: min(count, self.spelt)], self.spelt, self.compressed
        )

    @property
    def keys(self) -> Keys:
        return self.rows["key"]

    @property
    def counts(self) -> Weights:
        """In the paper's own text, where the opening counts extra."""
        return self.rows["count"].astype(float)

    @property
    def cited_counts(self) -> Weights:
        """In its references."""
        return self.rows["cited"].astype(float)

    @property
    def keyphrase_scores(self) -> Weights:
        return np.asarray(self.rows["keyphrase_score"] / SCORE_STEPS)

    @property
    def is_phrase(self) -> NDArray[np.bool_]:
        return self.rows["phrase"]

    @property
    def is_titled(self) -> NDArray[np.bool_]:
        """In the title or the authors' keywords."""
        return self.rows["titled"]

    @property
    def is_attested(self) -> NDArray[np.bool_]:
        """In those, or in the references. A phrase must be in two, as authors cite themselves."""
        return np.asarray(self.rows["titled"] | (self.rows["cited"] > self.rows["phrase"]))

    def spellings(self) -> list[str]:
        count = min(len(self.rows), self.spelt)
        return self._text().split("\n", count)[:count]

    def keywords(self) -> list[str]:
        return self._text().splitlines()[self.spelt :]

    def in_key_order(self) -> "Terms":
        """Without spellings. Keys in order are looked up several times as fast."""
        return Terms(self.language, self.rows.take(self.keys.argsort()), 0, self.compressed)

    def _text(self) -> str:
        return zlib.decompress(self.compressed).decode()


def joined(documents: Iterable[Terms]) -> Terms:
    """Their rows end to end, with no language or spellings."""
    rows = np.frombuffer(b"".join(terms.rows.data for terms in documents), ROW)
    return Terms("", rows, 0, memoryview(b""))


def pack(
    language: str, rows: NDArray[np.void], spellings: Sequence[str], keywords: Sequence[str]
) -> bytes:
    lines = "\n".join([*spellings, *keywords]).encode(errors="replace")
    header = HEADER.pack(language.encode(), len(rows), len(spellings))
    return header + rows.tobytes() + zlib.compress(lines, level=1)
