"""Whether a document is about something, as a paper is and a CV or a form is not."""

from collections import Counter

from library.lexicon.prose import FUNCTION_WORDS, is_prose
from library.text.stopwords import UNKNOWN, language_of
from library.text.words import words

MAX_CHARACTERS = 30_000
MIN_PROSE_SHARE = 0.5
# Pronouns and auxiliary verbs, such as "we" and "is". The titles that a CV lists have next to none.
MIN_CLAUSE_WORDS, MIN_CLAUSE_SHARE = 10, 0.03


def has_subject(text: str) -> bool:
    """Whether it is mostly prose in a known language, or explains its code or tables in English."""
    text = text[:MAX_CHARACTERS]
    prose = "\n".join(filter(is_prose, text.split("\n")))
    language = language_of(Counter(words(text)))
    # Chinese has no spaces and no small letters, by which a line of prose is known.
    if language == "zh" or (language != UNKNOWN and len(prose) > MIN_PROSE_SHARE * len(text)):
        return True
    kinds = [FUNCTION_WORDS.get(word) for word in words(prose)]
    return kinds.count("r") + kinds.count("v") >= max(
        MIN_CLAUSE_WORDS, MIN_CLAUSE_SHARE * len(kinds)
    )
