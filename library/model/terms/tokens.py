"""A text as an array with one record for each word or punctuation mark.

A word here is what stands between spaces, so `peer-to-peer` is one. Each has a key: a hash of its
stems, made so that the key of a phrase follows from the keys of its words. `real-time systems` and
`Real time system` thus have one key, and no table of terms is needed to compare two documents.
"""

import re
import struct
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from library.lexicon.institutions import has_institution
from library.text.clean import unusual
from library.text.scripts import SUPERSCRIPTS, without_raised
from library.text.stopwords import STOPWORDS, UNKNOWN, VAGUE, language_of
from library.text.words import stem, stems


class Trait:
    """Bits that describe a word. They are plain integers, as enums are slow to combine."""

    CONTENT = 1 << 0  # may be, begin or end a term
    LINK = 1 << 1  # may stand inside one: quality *of* service
    PUNCTUATION = 1 << 2
    ARTICLE = 1 << 3
    VERB_CUE = 1 << 4  # a verb comes next
    CITATION = 1 << 5  # the `et` of et al., or a year
    CAPITALISED = 1 << 6
    ACRONYM = 1 << 7
    COMPOUND = 1 << 8
    HAN = 1 << 9
    ABSTRACT_NOUN = 1 << 10
    MODIFIER = 1 << 11
    VAGUE = 1 << 12
    INSTITUTION = 1 << 13
    SURNAME = 1 << 14  # of a cited author


HAN = "\u3400-\u9fff\uf900-\ufaff"
TO_STOPS = bytes(ord(".") if byte in b'.,;:!?()[]{}<>"/|=*\\' else byte for byte in range(256))
UNUSUAL_SIGNS = dict.fromkeys("“”„«»‘†‡•·–—…、。，；：！？（）《》「」", ".") | {
    "’": "'",
    "\u2010": "-",
}
# Chinese has no spaces, so each character counts as a word, unless it is part of a stop word.
HAN_PIECE = re.compile(
    "|".join([*sorted(word for word in STOPWORDS["zh"] if len(word) > 1), f"[{HAN}]"])
    + "|[\u3041-\u3096]+"
)
HAS_HAN = re.compile(f"[{HAN}]")
ELISION = re.compile(r"'(?:(?<=\b[cdjlnsCDJLNS]')|(?<=qu')|(?<=ll'))(?=\w)")
# Letters first, as in p53, IL-6, k-means and C++; but 3D too. Hiragana is grammar.
WORDLIKE = re.compile(
    r"(?![\u3041-\u3096])(?:[^\W\d]|\d-?[A-Z])(?:[-'&]?[\w\u0900-\u0dff])*\+{0,2}#?"
)
# x1, xi, t-1, max_depth, or Greek or mathematical letters beside a Latin one; but ad hoc
VARIABLE = re.compile(r"(?!ad$)[a-z]{1,2}-?\d*|[A-Z][a-z]?-?\d?|\w-\w|.*[_\U0001d400-\U0001d7ff].*")
YEAR = re.compile(r"(?:19|20)\d\d[a-z]?")
ABSTRACT_ENDINGS = ("ing", "tion", "ity", "ment", "sis", "ism")
MODIFIER_ENDINGS = ("ed", "al", "ive", "ary")
VAGUE_FORMS = VAGUE.union(
    (word + ending for word in VAGUE for ending in ("s", "es")),
    (word[:-1] + "ies" for word in VAGUE if word.endswith("y")),
)

MAX_LETTERS = 30

GRAMMAR = {
    word: trait
    for trait, listing in {
        Trait.LINK: "of de du des d' del da di",
        Trait.ARTICLE: "a an the our",
        Trait.VERB_CUE: "to we can not is are they that",
        Trait.CITATION: "et",
        Trait.PUNCTUATION: ".",
    }.items()
    for word in listing.split()
}

MULTIPLIER = 0x9E3779B1
MASK = 0xFFFFFFFF
# key(a b) = key(a) * shift(b) + key(b), modulo 2 ** 32.
RECORD = np.dtype(
    [("key", "<u4"), ("shift", "<u4"), ("form", "<u4"), ("letters", "<u2"), ("traits", "<u2")]
)
PACK = struct.Struct("<3I2H").pack
MARGIN = [".", ".", "."]  # lets a signal look past either end of the text
LANGUAGE_SAMPLE = 1000
REMEMBERED_WORDS = 150_000


@dataclass(frozen=True)
class Tokens:
    language: str
    written: list[str]
    heading: int  # so many of the first words are the title and the authors' keywords
    keys: NDArray[np.uint32]
    shifts: NDArray[np.uint32]
    forms: NDArray[np.uint32]
    letters: NDArray[np.uint16]
    traits: NDArray[np.uint16]

    def has(self, trait: int) -> NDArray[np.bool_]:
        return self.traits & trait > 0


def split(text: str) -> list[str]:
    """Words as written, without footnote marks, and with a full stop for each punctuation mark."""
    rare = "" if text.isascii() else unusual(text)
    if "^" in text or not set(rare).isdisjoint(SUPERSCRIPTS):
        text = without_raised(text)
    for sign in UNUSUAL_SIGNS.keys() & rare:
        text = text.replace(sign, UNUSUAL_SIGNS[sign])
    text = text.encode(errors="replace").translate(TO_STOPS).replace(b".", b" . ").decode()
    if HAS_HAN.search(rare):
        text = HAN_PIECE.sub(r" \g<0> ", text)
    return ELISION.sub("' ", text).split()


def join(written: Sequence[str]) -> str:
    """Put split words together again."""
    phrase = " ".join(written).replace("' ", "'").removesuffix("'s")
    return phrase if phrase.isascii() else re.sub(f"(?<=[{HAN}]) (?=[{HAN}])", "", phrase)


def describe_tokens(
    heading: list[str],
    text: list[str],
    authors: Iterable[str] = (),
    cited_authors: Iterable[str] = (),
    language: str | None = None,
) -> Tokens:
    """Describe split words. The authors' names are no part of a term where they have capitals."""
    written = heading + text + MARGIN
    language = language or language_of(Counter(written[:: len(written) // LANGUAGE_SAMPLE + 1]))
    records = np.frombuffer(b"".join(map(_lexicon(language).__getitem__, written)), RECORD)
    columns = (records[field].copy() for field in RECORD.names or ())
    tokens = Tokens(language, written, len(heading), *columns)
    capitals = np.flatnonzero(tokens.has(Trait.CAPITALISED | Trait.ACRONYM))
    tokens.traits[_naming(cited_authors, tokens, capitals)] |= Trait.SURNAME
    tokens.traits[_naming(authors, tokens, capitals)] = 0
    return tokens


def _naming(names: Iterable[str], tokens: Tokens, places: NDArray[np.intp]) -> NDArray[np.intp]:
    """Those of some places at which a word of the names stands."""
    if not (words := set(split(" ".join(names)))):
        return places[:0]
    known, keys = np.sort([_key(word)[0] for word in words]), tokens.keys[places]
    nearest = known.take(known.searchsorted(keys), mode="clip")  # quicker than `isin`
    return places[np.flatnonzero(nearest == keys)]


def is_vague(word: str) -> bool:
    """Whether a word, singular or plural, is no subject by itself."""
    return word.lower() in VAGUE_FORMS


def phrase_key(phrase: str) -> int:
    """The key that a phrase has wherever it is counted."""
    return _key(phrase)[0]


def _key(word: str) -> tuple[int, int]:
    """The key of a word, and its shift."""
    if word.isascii() and word.isalnum():
        return crc32(stem(word.lower()).encode()), MULTIPLIER
    key, shift = 0, 1
    for part in stems(word):
        key, shift = (key * MULTIPLIER + crc32(part.encode())) & MASK, shift * MULTIPLIER & MASK
    return key, shift


class _Lexicon(dict[str, bytes]):
    """The record of each word met so far. Looking words up is most of the cost of reading."""

    def __init__(self, language: str) -> None:
        self.language = language
        # Papers in every language have English abstracts and captions.
        self.stopwords = STOPWORDS.get(language, frozenset()) | STOPWORDS["en"] | STOPWORDS["zh"]

    def __missing__(self, word: str) -> bytes:
        if len(self) > REMEMBERED_WORDS:
            self.clear()
        record = self[word] = _record(word, _traits(word, self.language, self.stopwords))
        return record


_lexicon = cache(_Lexicon)


def _record(word: str, traits: int) -> bytes:
    if not traits & (Trait.CONTENT | Trait.LINK):
        return PACK(0, 1, form_of(word), 0, traits)
    key, shift = _key(word.removesuffix("'s"))
    return PACK(key, shift, form_of(word), len(word), traits)


def form_of(word: str) -> int:
    """A hash of the exact spelling."""
    return crc32(word.encode())


def _traits(word: str, language: str, stopwords: frozenset[str]) -> int:
    """The traits of a word, or of what stands in the place of one."""
    lower = word.lower()
    if lower in stopwords:
        return GRAMMAR.get(lower, 0)
    if len(word) == 1 and HAS_HAN.match(word):
        return Trait.CONTENT | Trait.HAN
    if not WORDLIKE.fullmatch(word) or VARIABLE.fullmatch(word) or len(word) > MAX_LETTERS:
        return Trait.CITATION if YEAR.fullmatch(word) else GRAMMAR.get(word, 0)
    if language == UNKNOWN and len(word) <= 3 and word.islower():
        return 0  # with no list to go by, the shortest words are taken for grammar
    return (
        Trait.CONTENT
        + Trait.CAPITALISED * word.removesuffix("'s").istitle()
        + Trait.ACRONYM * (word[1:] != lower[1:])
        + Trait.COMPOUND * ("-" in word)
        + Trait.ABSTRACT_NOUN * lower.endswith(ABSTRACT_ENDINGS)
        + Trait.MODIFIER * (len(word) > 5 and lower.endswith(MODIFIER_ENDINGS))
        + Trait.VAGUE * is_vague(word)
        + Trait.INSTITUTION * has_institution(word)
    )
