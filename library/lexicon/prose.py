"""Whether a line of text reads as part of a sentence."""

import re

# By part of speech: determiners, prepositions, conjunctions, pronouns and auxiliary verbs.
_FUNCTION_WORDS = {
    "d": "a an the this that these those each every some any no all both its their our his her",
    "p": "of in on at to for from by with without as into over under between through after per",
    "c": "and or but nor if than because while although when where which who whose so",
    "r": "i you he she it we they them us there",
    "v": "is are was were be been has have had do does did can could may might will would not",
}
FUNCTION_WORDS = {word: kind for kind, words in _FUNCTION_WORDS.items() for word in words.split()}
# These have no capital in a title.
_MINOR_WORDS = "a an the and or of in on to for with by at from via as de la et und für"
MINOR_WORDS = frozenset(_MINOR_WORDS.split())
# A citation or a journal's abbreviation may lose these. In English, "Die" needs its capital.
LITTLE_WORDS = MINOR_WORDS | {"le", "les", "des", "du", "pour", "der", "die", "das"}
# Variables and units are in lower case too, but are shorter than this.
LOWER_CASE_RUN = re.compile(r"[^\W\dA-Z_]{4}")


def is_prose(text: str, *, min_words: int = 6, lower_case: float = 0.55) -> bool:
    """Whether a line is long, and at least the share `lower_case` of its words has no capital."""
    words = text.split()
    return (
        len(words) >= min_words
        and sum(map(str.islower, words)) >= lower_case * len(words)
        and bool(LOWER_CASE_RUN.search(text))
    )


def is_wordy(text: str, *, min_words: int = 6) -> bool:
    """Whether a line could be part of a paragraph, if one that is full of names and numbers."""
    return is_prose(text, min_words=min_words, lower_case=0.4)


def is_sentence(text: str) -> bool:
    """Whether a line has the grammar of English prose, which a list of lower-case terms lacks."""
    words = text.split(maxsplit=40)
    return len(words) > 5 and sum(map(FUNCTION_WORDS.__contains__, words)) >= len(words) / 5
