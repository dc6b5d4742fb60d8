"""Semantic classes: what kind of thing each token is, told from its shape and small word lists.

A class is one character, so the classes of a line make a string to slice, count and compare.
Punctuation is its own class, as a template needs to know a comma from a colon.
"""

import re
from functools import lru_cache

MONTH = (
    r"(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?"
    r"|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\b\.?"
)
WEEKDAY = r"(?:Mon|Tues?|Wed(?:nes)?|Thu(?:rs)?|Fri|Sat(?:ur)?|Sun)(?:day)?\b\.?"
DAY = r"\d\d?(?:st|nd|rd|th)?"
TIME = r"\d\d?:\d\d(?::\d\d(?:[.,]\d{3,9})?)?(?: ?[AaPp][Mm]\b|Z\b|[-+]\d\d:?\d\d(?![:\d]))?"
DATE = (
    rf"(?:{WEEKDAY},? )?(?:\d{{4}}[-/.]\d\d?[-/.]\d\d?(?:T{TIME})?"
    rf"|\d\d?[-/.]\d\d?[-/.](?:\d{{4}}|\d\d)|\d\d?[-/]{MONTH}[-/]\d{{2,4}}"
    rf"|{DAY}\.? {MONTH}(?:,? \d{{4}})?|{MONTH} +(?:\d{{4}}|{DAY}(?:,? \d{{4}})?))(?!\.?\d)"
)
TOKEN = re.compile(
    rf"(?=[\dA-Z])(?:(?P<D>{DATE})|(?P<T>{TIME}))"
    r"|(?P<U>https?://[^\s,;\"]+|/[\w.][^\s,;\"]*|[\w.+-]{1,64}@\w[\w.-]*\w)"
    r"|(?P<I>\d{1,3}(?:\.\d{1,3}){3}(?::\d+)?)"
    r"|(?P<N>(?:(?<!\S)[-+−])?[$€£¥]?(?:\d+(?:,\d{3}(?!\d))*(?:\.\d+)?|(?<!\w)\.\d+)%?(?!\w))"
    r"|(?P<w>\w+(?:['’./-]\w+)*)"
    r"|\S"
)
# These stand in for a part-of-speech tagger.
WORD_LISTS = {
    "d": "a an the this that these those each every some any no all both its their our his her",
    "p": "of in on at to for from by with without as into over under between through after per",
    "c": "and or but nor if than because while although when where which who whose so",
    "r": "i you he she it we they them us there",
    "v": "is are was were be been has have had do does did can could may might will would not",
}
FUNCTION_WORDS = {word: kind for kind, words in WORD_LISTS.items() for word in words.split()}
SUFFIXES = {"ed": "e", "ng": "g", "ly": "y"}
WORDS = "dpcrvegywCAx"
NUMBERS = "123456KF"
PUNCTUATION = re.compile(r"[^0-9A-Za-z]")


def class_of(token: re.Match[str]) -> str:
    kind = token.lastgroup
    if kind == "w":
        return word_class(token[0])
    if kind == "N":
        return number_class(token[0])
    return kind or token[0]


@lru_cache(maxsize=1 << 14)
def word_class(word: str) -> str:
    """A function word, Capitalised, an ACRONYM, mixed with digits, or a word by its ending."""
    if any(map(str.isdigit, word)):
        return "x"
    if word[0].isupper():
        return "A" if word.isupper() else "C"
    return FUNCTION_WORDS.get(word) or SUFFIXES.get(word[-2:], "w")


def number_class(number: str) -> str:
    """The count of its digits, or K with commas, or F with a sign or a fraction."""
    if number.isdigit():
        return str(min(len(number), 6))
    return "K" if "," in number else "F"


def classes(text: str) -> str:
    return "".join([class_of(token) for token in TOKEN.finditer(text)])


_COARSE = str.maketrans(dict.fromkeys(WORDS, "w") | dict.fromkeys(NUMBERS, "N"))
_WORD_RUN = re.compile("ww+")


def pattern(text: str) -> str:
    """The classes of a line, with a run of words as one: names and messages vary in length."""
    return _WORD_RUN.sub("w", classes(text).translate(_COARSE))
