"""Versions of one paper."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Candidate:
    id: int
    title: str | None
    authors: Sequence[str]
    fingerprint: bytes


def fingerprint(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="replace")).digest() if text.strip() else b""


def same_text(old_text: str, new_text: str) -> bool:
    return old_text.split() == new_text.split()


def version_groups(candidates: Sequence[Candidate]) -> list[tuple[int, ...]]:
    groups: dict[bytes, list[int]] = {}
    for candidate in candidates:
        groups.setdefault(candidate.fingerprint, []).append(candidate.id)
    return [tuple(ids) for key, ids in groups.items() if key and len(ids) > 1]
