"""The forms in which titles and names are compared, whoever typed or typeset them."""

import re
import zlib

from library.text.words import fold

NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
ASCII_PUNCTUATION = bytes(code for code in range(128) if not chr(code).isalnum())
GENERATION = re.compile(r",? (?:Jr|Sr|II|III|IV)\.?$")


def squash(text: str) -> str:
    """Folded letters and digits alone: spaces and hyphens are what PDFs get wrong most."""
    folded = fold(text)
    if folded.isascii():
        return folded.encode().translate(None, ASCII_PUNCTUATION).decode()
    return NOT_ALPHANUMERIC.sub("", folded)


def surname(name: str) -> str:
    """The last word of the family name, in `Ada King` and in `King, Ada`."""
    family = GENERATION.sub("", name).partition(",")[0].split()
    return family[-1] if family else ""


def integer_key(text: str) -> int:
    """A stable 47-bit hash, which SQLite stores in six bytes."""
    data = text.encode(errors="replace")
    return zlib.crc32(data) << 15 | zlib.crc32(data[::-1]) >> 17
