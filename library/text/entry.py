"""A document as the search index takes it: the stems of each page, and the words as written.

Every word of a library passes through here, so the text is cut at ASCII punctuation by one C
call, and a piece that has been met before is only looked up.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import filterfalse

from library.packing import pack, unpack
from library.text.languages import family_tokens, foreign_language
from library.text.words import stem_all, words

PAGE_BREAK = "\f"
# Keeps what may be part of a word, and turns every other byte into a space.
PIECES = bytes(
    byte if byte > 127 or chr(byte).isalnum() or chr(byte) in "+#" else 32 for byte in range(256)
).lower()
SAMPLED_PER_PAGE = 100  # words, to tell the language
REMEMBERED_PIECES = 200_000


@lru_cache(maxsize=50_000)
def _words_in(piece: bytes) -> list[bytes]:
    return [word.encode() for word in words(piece.decode())]


class _Stems(dict[bytes, bytes]):
    """The stems in each piece that has been met, with a space before each."""

    def __missing__(self, piece: bytes) -> bytes:
        if len(self) > REMEMBERED_PIECES:
            self.clear()
        found = [piece] if piece.isalnum() else _words_in(piece)
        stems = self[piece] = b" ".join([b"", *stem_all(found)])
        return stems


_stems = _Stems()


def indexed_stems(text: str) -> str:
    """A text as an entry would have it, with a space on both sides of every stem."""
    return _stemmed(_pieces(text)).decode()


def spaced(stems: Iterable[str]) -> str:
    """A phrase as it stands in the stems of an entry."""
    return f" {' '.join(stems)} "


def _pieces(text: str) -> list[bytes]:
    return text.encode(errors="replace").translate(PIECES).split()


def _stemmed(pieces: list[bytes]) -> bytes:
    return b"".join(map(_stems.__getitem__, pieces)) + b" "


@dataclass(frozen=True, slots=True)
class IndexEntry:
    """Both parts are compressed, as they are stored."""

    packed_stems: bytes
    packed_words: bytes

    @classmethod
    def of(cls, pages: Iterable[str]) -> "IndexEntry":
        stems, plain, sample = [], set(), []
        for page in pages:
            pieces = _pieces(page)
            stems.append(_stemmed(pieces))
            plain.update(pieces)
            sample += pieces[:: len(pieces) // SAMPLED_PER_PAGE + 1]
        mixed = list(filterfalse(bytes.isalnum, plain))
        plain.difference_update(mixed)
        plain.update(*map(_words_in, mixed))
        if language := foreign_language(sample):
            plain.update(map(str.encode, family_tokens(language, map(bytes.decode, plain))))
        written = b" ".join(plain)
        return cls(pack(PAGE_BREAK.encode().join(stems)), pack(written))

    @property
    def stems(self) -> str:
        """Pages between PAGE_BREAKs, with a space on both sides of every stem."""
        return unpack(self.packed_stems)

    @property
    def words(self) -> str:
        """Each distinct word once, folded but not stemmed, and any tokens of `languages`."""
        return unpack(self.packed_words)
