"""Turn the characters that a PDF library returns into those that a reader sees."""

import re
import string
import unicodedata
from functools import cache

PLAIN = bytes(range(0x20, 0x7F)).replace(b"`", b"") + b"\r\n"
# Forms that differ from ordinary letters in shape alone: ligatures, radicals that stand in for
# Chinese characters, the positional forms of Arabic, and punctuation for vertical writing.
SHAPE_VARIANT = re.compile("[\u0132\u0133\u2e80-\u2fd5\ufb00-\ufdff\ufe10-\ufe19\ufe30-\ufefc]")
INVISIBLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)
SPACE = re.compile("[\t\xa0\u2000-\u200a\u2028\u2029\u202f\u205f]")
# What authors type for want of a degree sign. Some are letters, and would make a word of 37ºC.
RINGS = "º˚∘◦⁰ᵒ"
DEGREE = re.compile(rf"[{RINGS}](?:(?<=\d.)(?= ?C\b)|(?<=\d .)(?=C\b))")
# Adobe's fonts keep old-style figures and small capitals at fixed private code points.
STAND_INS = {
    "\xad": "-",  # a soft hyphen that is printed is a hyphen
    "\u2010": "-",
    "\u2011": "-",
    "\u2012": "–",
    **{chr(0xF643 + at): digit for at, digit in enumerate(string.digits)},
    **{chr(0xF700 + ord(sign)): sign for sign in "!$&?" + string.digits + string.ascii_lowercase},
    **{chr(0xF700 + code): chr(code) for code in range(0xE0, 0x100)},
    "\uf642": "%",
    # And the pieces of tall brackets.
    **dict(zip(map(chr, range(0xF8EB, 0xF8FF)), "⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪⎮⎞⎟⎠⎤⎥⎦⎫⎬⎭", strict=True)),
}


def unusual(text: str) -> str:
    """The characters of a text that are not plain ASCII, in order. Usually they are few."""
    encoded = text.encode("utf-8", "surrogatepass").translate(None, PLAIN)
    return encoded.decode("utf-8", "surrogatepass")


def clean(text: str) -> str:
    """Resolve ligatures and other variant forms, and drop control characters. Line breaks stay."""
    if text.isascii() and text.isprintable():
        return text
    text = text.replace("\r", "")
    for character in (rare := set(unusual(text))):
        if (plain := _plain_form(character)) != character:
            text = text.replace(character, plain)
    if not rare.isdisjoint(RINGS):
        text = DEGREE.sub("°", text)
    return unicodedata.normalize("NFC", text)


def typed(text: str) -> str:
    """Clean what a person typed, where a lone carriage return ends a line."""
    return clean("\n".join(text.replace("\xad", "").splitlines())).strip()


def one_line(text: str) -> str:
    return " ".join(typed(text).split())


@cache
def _plain_form(character: str) -> str:
    if INVISIBLE.match(character):
        return ""
    if SPACE.match(character):
        return " "
    if SHAPE_VARIANT.match(character):
        return unicodedata.normalize("NFKC", character).lstrip(" ")
    return STAND_INS.get(character, character)
