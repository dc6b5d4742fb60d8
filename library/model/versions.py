"""Tell versions of one paper from papers that merely resemble each other."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from library.lexicon.people import parse_person
from library.metadata.comparing import main_title, opening, squash
from library.model.atlas import VersionCandidate
from library.model.fingerprints import Sketch, overlap_of, sketch_of

# The share of samples that versions have in common: with one title, and with two.
REVISED, RETITLED = 0.15, 0.65
# In bytes. Two short forms may differ in a name alone, which no sample need touch.
MIN_SAMPLED_LENGTH = 1500
MIN_LENGTH = 100  # two charts may share all their labels
# Texts that overlap by RETITLED almost surely share one of their smallest few hashes.
LOOKUP_HASHES = 6
MAX_BUCKET = 30


def version_groups(candidates: Sequence[VersionCandidate]) -> list[tuple[int, ...]]:
    """The ids of documents that are one work, in groups of two or more."""
    sketched = {one.id: (one, sketch_of(one.fingerprint)) for one in candidates if one.fingerprint}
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


def _lookup_keys(candidate: VersionCandidate, sketch: Sketch) -> Iterator[object]:
    yield sketch.checksum, sketch.length
    if sketch.is_paper or sketch.length >= MIN_SAMPLED_LENGTH:
        yield from sketch.hashes[:LOOKUP_HASHES]
    if sketch.is_paper and candidate.title:
        yield opening(main_title(candidate.title))


def _are_versions(
    one: VersionCandidate, ours: Sketch, other: VersionCandidate, theirs: Sketch
) -> bool:
    if ours == theirs:
        return ours.length >= MIN_LENGTH
    if not (ours.is_paper and theirs.is_paper):
        return ours.numbers == theirs.numbers and overlap_of(ours, theirs) >= RETITLED
    overlap = overlap_of(ours, theirs)
    if overlap < REVISED:
        return False
    surnames = [
        {squash(parse_person(name).surname) for name in paper.authors} for paper in (one, other)
    ]
    if all(surnames) and not surnames[0] & surnames[1]:
        return False
    return overlap >= RETITLED or _same_title(one.title or "", other.title or "")


def _same_title(one: str, other: str) -> bool:
    """Whether the titles are equal, or one is the other without its subtitle."""
    return bool(one) and (
        squash(one) in (squash(other), squash(main_title(other)))
        or squash(other) == squash(main_title(one))
    )
