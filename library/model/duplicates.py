"""Tell versions of one paper from papers that merely resemble each other.

A text is sampled as the runs of letters that follow a few chosen letters, so that two texts give
the same samples wherever they agree, however their lines and pages break. The smallest hashes of
the samples are its sketch, and the overlap of two sketches estimates that of the texts.
"""

import re
import struct
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from zlib import crc32

from library.metadata.comparing import ASCII_PUNCTUATION, main_title, opening, squash, surname
from library.text.words import words

LOWER_CASE = bytes(range(256)).lower()
NOT_DIGITS = bytes(code for code in range(256) if code not in b"0123456789")
# About one byte in 40 starts a sample, in UTF-8 of any script.
SAMPLE = re.compile(rb"[m\x81\x9a\xbc](?=(.{15}))", re.DOTALL)
SKETCH_SIZE = 96
HEADER = struct.Struct("<III?")
# What papers have, and the invoices, contracts and reports made from one template have not.
SCHOLARLY = re.compile(
    r"\n[\d. ]{0,4}(?:A(?i:bstract)|R(?i:eferences\s*\n|ésumé)|B(?i:ibliograph)|K(?i:ey ?words))"
)
# In bytes. Two short forms may differ in a name alone, which no sample need touch.
MIN_SAMPLED_LENGTH = 1500
# The share of samples that versions have in common: with one title, at one path, with two titles.
REVISED, REPLACED, RETITLED = 0.15, 0.45, 0.65
# The share of its words that a text other than a paper keeps when it is saved again.
KEPT_WORDS = 0.98
# Texts that overlap by RETITLED almost surely share one of their smallest few hashes.
LOOKUP_HASHES = 6
MAX_BUCKET = 30
MAX_WORDS_OF_NOTES = 200


@dataclass(frozen=True, slots=True)
class Candidate:
    id: int
    title: str | None
    authors: Sequence[str]
    fingerprint: bytes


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
        bool(SCHOLARLY.search(text)),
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
    ours, theirs = _sketch(old), _sketch(new)
    if ours.is_paper and theirs.is_paper and _overlap(ours, theirs) >= REPLACED:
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


def version_groups(candidates: Sequence[Candidate]) -> list[tuple[int, ...]]:
    """The ids of documents that are one work, in groups of two or more."""
    sketched = {one.id: (one, _sketch(one.fingerprint)) for one in candidates if one.fingerprint}
    buckets = defaultdict(list)
    for candidate, sketch in sketched.values():
        for key in _lookup_keys(candidate, sketch):
            buckets[key].append(candidate.id)
    groups: dict[int, set[int]] = {}
    for bucket in buckets.values():
        # A crowded bucket is boilerplate or a common title. Neighbours in it still chain copies.
        pairs = combinations(bucket, 2) if len(bucket) <= MAX_BUCKET else pairwise(bucket)
        for one, other in pairs:
            if other not in groups.get(one, ()) and _are_versions(*sketched[one], *sketched[other]):
                small, large = sorted((groups.get(one, {one}), groups.get(other, {other})), key=len)
                large |= small
                groups.update(dict.fromkeys([one, other, *small], large))
    return sorted(
        tuple(sorted(group)) for group in {id(group): group for group in groups.values()}.values()
    )


def _sketch(data: bytes) -> Sketch:
    hashes = struct.unpack_from(f"<{(len(data) - HEADER.size) // 4}I", data, HEADER.size)
    checksum, numbers, length, is_paper = HEADER.unpack_from(data)
    return Sketch(checksum, numbers, length, is_paper, hashes)


def _lookup_keys(candidate: Candidate, sketch: Sketch) -> Iterator[object]:
    yield sketch.checksum, sketch.length
    if sketch.is_paper or sketch.length >= MIN_SAMPLED_LENGTH:
        yield from sketch.hashes[:LOOKUP_HASHES]
    if sketch.is_paper and candidate.title:
        yield opening(main_title(candidate.title))


def _overlap(one: Sketch, other: Sketch) -> float:
    """The share of all the samples of two texts that both have."""
    limit = min(max(one.hashes, default=0), max(other.hashes, default=0))
    ours, theirs = (
        set(sketch.hashes[: bisect_right(sketch.hashes, limit)]) for sketch in (one, other)
    )
    return len(ours & theirs) / max(len(ours | theirs), 1)


def _are_versions(one: Candidate, ours: Sketch, other: Candidate, theirs: Sketch) -> bool:
    if ours == theirs:
        return True
    if not (ours.is_paper and theirs.is_paper):
        return ours.numbers == theirs.numbers and _overlap(ours, theirs) >= RETITLED
    overlap = _overlap(ours, theirs)
    if overlap < REVISED:
        return False
    surnames = [{squash(surname(name)) for name in paper.authors} for paper in (one, other)]
    if all(surnames) and not surnames[0] & surnames[1]:
        return False
    return overlap >= RETITLED or _same_title(one.title or "", other.title or "")


def _same_title(one: str, other: str) -> bool:
    """Whether the titles are equal, or one is the other without its subtitle."""
    return bool(one) and (
        squash(one) in (squash(other), squash(main_title(other)))
        or squash(other) == squash(main_title(one))
    )
