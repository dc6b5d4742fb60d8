"""A few hundred bytes by which a text is known again, even if it has been revised.

A text is sampled as the runs of letters that follow a few chosen letters, so that two texts give
the same samples wherever they agree, however their lines and pages break. The smallest hashes of
the samples are its sketch, and the overlap of two sketches estimates that of the texts.
"""

import re
import struct
from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass
from zlib import crc32

from library.lexicon.headings import is_scholarly
from library.metadata.comparing import ASCII_PUNCTUATION
from library.text.words import words

LOWER_CASE = bytes(range(256)).lower()
NOT_DIGITS = bytes(code for code in range(256) if code not in b"0123456789")
# About one byte in 40 starts a sample, in UTF-8 of any script.
SAMPLE = re.compile(rb"[m\x81\x9a\xbc](?=(.{15}))", re.DOTALL)
SKETCH_SIZE = 96
HEADER = struct.Struct("<III?")
REPLACED = 0.45  # of its samples a paper shares with the version that takes its path
# The share of its words that a text other than a paper keeps when it is saved again.
KEPT_WORDS = 0.98
MAX_WORDS_OF_NOTES = 200


@dataclass(frozen=True, slots=True)
class Sketch:
    checksum: int  # of all letters and digits
    numbers: int  # a checksum of the digits alone
    length: int
    is_paper: bool
    hashes: tuple[int, ...]  # ascending


def fingerprint(text: str) -> bytes:
    """About 400 bytes that stand for a text. They are empty if it has no words."""
    data = text.encode(errors="replace").translate(LOWER_CASE, ASCII_PUNCTUATION)
    letters = data.translate(None, b"0123456789")
    hashes = sorted(set(map(crc32, SAMPLE.findall(letters))))[:SKETCH_SIZE]
    header = HEADER.pack(
        crc32(data),
        crc32(data.translate(None, NOT_DIGITS)),
        len(data),
        is_scholarly(text.split("\n")),
    )
    return header + struct.pack(f"<{len(hashes)}I", *hashes) if data else b""


def same_text(old_text: str, new_text: str) -> bool:
    """Whether a file still holds its document: saved again, annotated or revised.

    Notes add to a text, or take away when they are deleted. Another invoice of one template has
    nearly the same words but other numbers, so only a paper may have numbers replaced. Files
    without text cannot be told to be the same.
    """
    old, new = fingerprint(old_text), fingerprint(new_text)
    if not (old and new) or old == new:
        return bool(old and new)
    if is_revision(old_text, new_text):
        return True
    shorter, longer = sorted(
        (Counter(words(text)) for text in (old_text, new_text)), key=Counter.total
    )
    lost = shorter - longer
    return (
        longer.total() <= 2 * shorter.total() + MAX_WORDS_OF_NOTES
        and lost.total() <= (1 - KEPT_WORDS) * shorter.total()
        and all(map(str.isalpha, lost))
    )


def is_revision(old_text: str, new_text: str) -> bool:
    """Whether both texts are papers, and share enough to be versions of one."""
    old, new = (sketch_of(fingerprint(text)) for text in (old_text, new_text))
    return old.is_paper and new.is_paper and overlap_of(old, new) >= REPLACED


def sketch_of(data: bytes) -> Sketch:
    hashes = struct.unpack_from(f"<{(len(data) - HEADER.size) // 4}I", data, HEADER.size)
    checksum, numbers, length, is_paper = HEADER.unpack_from(data)
    return Sketch(checksum, numbers, length, is_paper, hashes)


def overlap_of(one: Sketch, other: Sketch) -> float:
    """The share of all the samples of two texts that both have."""
    limit = min(max(one.hashes, default=0), max(other.hashes, default=0))
    ours, theirs = (
        set(sketch.hashes[: bisect_right(sketch.hashes, limit)]) for sketch in (one, other)
    )
    return len(ours & theirs) / max(len(ours | theirs), 1)
