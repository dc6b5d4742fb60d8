"""Other ways to write a word: British and American, Greek letters, thousands, umlauts."""

import re
import unicodedata
from functools import lru_cache

Spelling = tuple[str, ...]  # words

# Where a rule would also join `tour` with `tor`, the words are listed.
_OUR = (
    "arb|ard|arm|behavi|cand|clam|col|endeav|fav|ferv|flav|harb|hon|hum|lab|neighb|od|parl|rig|rum"
    "|savi|sav|splend|tum|val|vap|vig"
)
_RE = "calib|cent|fib|goit|lit|lust|meag|met|mit|nit|sab|somb|spect|theat|tit"
_AFTER_ISE = "(?=(?:e|es|ed|ing|ers?|ations?|ational|able|ability)$)"
# A pattern for what precedes, the two spellings, and a pattern for what follows.
BRITISH_AND_AMERICAN = (
    (r"^\w{3,}[iy]", "s", "z", _AFTER_ISE),
    (f"(?:{_OUR})", "our", "or", ""),
    (f"(?:{_RE})", "re", "er", "(?=s?$)"),
    ("cent", "red", "ered", "$"),
    ("(?:anal|catal|dial|homol|orthol|paral)", "ogue", "og", "(?=s?$)"),
    ("(?:def|lic|off|pret)en", "c", "s", "(?=e[sd]?$)"),
    (r"(?:^h|\w\w)", "ae", "e", "(?=m(?:i[ac]|o[gdlprs]|at))"),
    ("(?:^|an|arch|^c|^f|gyn|p|pal)", "ae", "e", "(?=sth|tiol|olog|sar|c[aeo]|di[ac]|o[lnz])"),
    ("(?:^|^c|^f|diarrh|pn|hom)", "oe", "e", "(?=stro|stra|dema|soph|liac|t(?:al|us)|a$|osta)"),
    ("sul", "ph", "f", ""),
    ("program", "me", "", "(?=s?$)"),
    ("^gr", "e", "a", "(?=y)"),
    ("^art", "e", "i", "(?=fact)"),
    ("^alumin", "ium", "um", "$"),
    ("^ag", "eing", "ing", "$"),
    ("judg", "e", "", "(?=ment)"),
    ("^m", "ou", "o", "(?=l[dt])"),
    ("^s", "c", "k", "(?=eptic)"),
    ("^practi", "s", "c", "(?=e|ing)"),
)
GREEK = {
    unicodedata.name(letter).split()[-1].lower().replace("lamda", "lambda"): letter
    for letter in "αβγδεζηθικλμνξοπρστυφχψω"
}
GREEK_NAMES = {letter: name for name, letter in GREEK.items()}
GREEK_LETTER = re.compile(f"([{''.join(GREEK_NAMES)}])")
# The short names, such as `pi` and `eta`, end too many words.
GREEK_ENDING = re.compile(r"(\w{2,})(alpha|beta|gamma|delta|kappa)")
MICRO = re.compile(r"[uμ](g|l|m|mol)")  # a unit, in which people type u for μ
# An umlaut that is written out, as in `Mueller`, and not the `ue` of `question` or `blues`.
WRITTEN_UMLAUT = re.compile(r"(?<=[^aeiouq])([aou])e(?=[^aeiouy]\w\w)")
UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})
THOUSANDS = re.compile(r"(?<![\d.,])\d{1,3}(?:[,.'’\u00a0\u202f]\d{3})+(?!\d)")


@lru_cache(10_000)
def other_spellings(word: str) -> tuple[Spelling, ...]:
    """For a folded word. Most of them are no words at all, and so find nothing."""
    if word.isdigit():
        is_long = word.isascii() and 3 < len(word) < 16 and word[0] != "0"
        return (tuple(f"{int(word):,}".split(",")),) if is_long else ()
    across = [(other,) for other in _across_the_atlantic(word)]
    bare = [] if across else [(WRITTEN_UMLAUT.sub(r"\1", word),)]
    return tuple(dict.fromkeys(s for s in (*across, *bare, *_greek(word)) if s != (word,)))


def as_otherwise_typed(text: str) -> str:
    """What folding would lose: `Müller` as `Mueller`, and `12,500` as one number."""
    spelt_out = unicodedata.normalize("NFC", text).lower().translate(UMLAUTS)
    return THOUSANDS.sub(lambda number: re.sub(r"\D", "", number[0]), spelt_out)


def _across_the_atlantic(word: str) -> list[str]:
    others = []
    for directions in (slice(None), slice(None, None, -1)):
        other = word
        for before, *both, after in BRITISH_AND_AMERICAN:
            this, that = both[directions]
            if this in other:
                other = re.sub(f"({before}){this}{after}", rf"\g<1>{that}", other, count=1)
        if other != word:
            others.append(other)
    return others


def _greek(word: str) -> list[Spelling]:
    """`alpha` and `α`; and `TNFα` or `TNFalpha`, which others write as two words."""
    if word in GREEK:
        return [(GREEK[word],)]
    if unit := MICRO.fullmatch(word):
        return [(f"μ{unit[1]}",), (f"u{unit[1]}",), ("μ", unit[1])]
    if ending := GREEK_ENDING.fullmatch(word):
        parts = [ending[1], GREEK[ending[2]]]
    else:
        parts = [part for part in GREEK_LETTER.split(word) if part]
    if sum(part in GREEK_NAMES for part in parts) != 1:
        return []
    named = [GREEK_NAMES.get(part, part) for part in parts]
    return [tuple(parts), tuple(named), ("".join(parts),), ("".join(named),)]
