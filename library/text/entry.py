"""A document as the search index takes it: the stems of each page, and the words as written.

Every word of a library passes through here, so the text is cut at ASCII punctuation by one C
call, and each distinct piece is analysed once.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from library.packing import pack, unpack
from library.text.words import stem, words

PAGE_BREAK = "\f"
# Keeps what may be part of a word, and turns every other byte into a space.
PIECES = bytes(
    byte if byte > 127 or chr(byte).isalnum() or chr(byte) in "+#" else 32 for byte in range(256)
).lower()
MAX_REMEMBERED_PIECES = 500_000


class Stems(dict[bytes, bytes]):
    """A piece of text -> its stems, each followed by a space."""

    def __missing__(self, piece: bytes) -> bytes:
        if len(self) > MAX_REMEMBERED_PIECES:
            self.clear()
        text = piece.decode()
        stems = (
            f"{stem(text)} " if piece.isalnum() else "".join([f"{stem(w)} " for w in words(text)])
        )
        encoded = self[piece] = stems.encode()
        return encoded


STEMS = Stems()


@dataclass(frozen=True, slots=True)
class Entry:
    """Both parts are compressed, as they are stored."""

    packed_stems: bytes
    packed_words: bytes

    @classmethod
    def of(cls, pages: Iterable[str]) -> "Entry":
        stems, distinct = [], set()
        for page in pages:
            pieces = page.encode(errors="replace").translate(PIECES).split()
            distinct.update(pieces)
            stems.append(b" " + b"".join(map(STEMS.__getitem__, pieces)))
        plain = set(filter(bytes.isalnum, distinct))
        plain.update(map(str.encode, words(b" ".join(distinct - plain).decode())))
        written = b" ".join(plain)
        return cls(pack(PAGE_BREAK.encode().join(stems)), pack(written))

    @property
    def stems(self) -> str:
        """Pages between PAGE_BREAKs, with a space on both sides of every stem."""
        return unpack(self.packed_stems)

    @property
    def words(self) -> str:
        """Each distinct word once, folded but not stemmed, with spaces between."""
        return unpack(self.packed_words)
