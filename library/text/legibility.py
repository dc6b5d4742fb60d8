"""Tell language from the garbage that a font without a Unicode map gives."""

import re
import unicodedata
from functools import cache

# Garbage mixes cases and signs inside a token, and is short of vowels.
LOWER, UPPER = "a-zß-öø-ÿ\u0100-\u024f\u0300-\u036f\u1e00-\u1eff", "A-ZÀ-ÖØ-Þ\u0100-\u024f"
LATIN_WORD = (
    rf"(?=[^\W\d_]{{0,5}}?[aeiouyAEIOUY])(?:[{UPPER}]?[{LOWER}]+|[{UPPER}]+)"
    rf"(?:[-'’/][{UPPER}]?[{LOWER}]+)*"
)
NUMBER = r"[-−+<>$€£]?\d+(?:[-–.,:/]\d+)*%?"
LEGIBLE_TOKEN = re.compile(rf"[(\[\"“‘]?(?:{LATIN_WORD}|{NUMBER})[-)\]\"”’.,;:!?]*|\.+|[-–—=•]")
OTHER_LETTER = re.compile(r"[^\W\d_\x00-\u036f\u1e00-\u1eff]")
# Unicode's names for the scripts that are written together with Chinese characters.
EAST_ASIAN = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC", "FULLWIDTH", "HALFWIDTH")


def legibility(text: str) -> float:
    """The share of a text's characters that are in plausible words and numbers, from 0 to 1."""
    tokens = text.replace("\ufffe", " ").split()
    legible = [token for token in tokens if LEGIBLE_TOKEN.fullmatch(token) or _is_foreign(token)]
    return len("".join(legible)) / (len("".join(tokens)) or 1)


def _is_foreign(token: str) -> bool:
    """Whether a token is a word of one other script. Glyph numbers stray over many."""
    letters = OTHER_LETTER.findall(token)
    return 3 * len(letters) >= len(token) and len(set(map(_script, letters))) == 1


@cache
def _script(letter: str) -> str:
    name = unicodedata.name(letter, "")
    return "CJK" if name.startswith(EAST_ASIAN) else name.partition(" ")[0]
