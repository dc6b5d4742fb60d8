"""Semantic classes: what kind of thing each token is, told from its shape and small word lists.

A class is one character, so the classes of a line make a string to slice, count and compare.
Punctuation is its own class, as a template needs to know a comma from a colon.
"""

import re
from functools import lru_cache

from library.lexicon.dates import DATE, TIME
from library.lexicon.numbers import NUMBER
from library.lexicon.prose import FUNCTION_WORDS

TOKEN = re.compile(
    rf"(?=[\dA-Z])(?:(?P<D>{DATE})|(?P<T>{TIME}))"
    r"|(?P<U>https?://[^\s,;\"]+|/[\w.][^\s,;\"]*|[\w.+-]{1,64}@\w[\w.-]*\w)"
    r"|(?P<I>\d{1,3}(?:\.\d{1,3}){3}(?::\d+)?)"
    rf"|(?P<N>{NUMBER})"
    r"|(?P<w>\w+(?:['’./-]\w+)*)"
    r"|\S"
)
# Function words and these endings stand in for a part-of-speech tagger.
SUFFIXES = {"ed": "e", "ng": "g", "ly": "y"}
WORDS = "dpcrvegywCAx"
NUMBERS = "123456KF"
COARSE = str.maketrans(dict.fromkeys(WORDS, "w") | dict.fromkeys(NUMBERS, "N"))
WORD_RUN = re.compile("ww+")
PUNCTUATION = re.compile(r"[^0-9A-Za-z]")


def class_of(token: re.Match[str]) -> str:
    """A number's is the count of its digits, or K with commas, or F with a sign or a fraction."""
    kind, text = token.lastgroup, token[0]
    if kind == "N":
        return str(min(len(text), 6)) if text.isdigit() else "K" if "," in text else "F"
    return word_class(text) if kind == "w" else kind or text


@lru_cache(maxsize=1 << 14)
def word_class(word: str) -> str:
    """A function word, Capitalised, an ACRONYM, mixed with digits, or a word by its ending."""
    if any(map(str.isdigit, word)):
        return "x"
    if word[0].isupper():
        return "A" if word.isupper() else "C"
    return FUNCTION_WORDS.get(word) or SUFFIXES.get(word[-2:], "w")


def classes(text: str) -> str:
    return "".join([class_of(token) for token in TOKEN.finditer(text)])


def pattern(text: str) -> str:
    """The classes of a line, with a run of words as one: names and messages vary in length."""
    return WORD_RUN.sub("w", classes(text).translate(COARSE))
