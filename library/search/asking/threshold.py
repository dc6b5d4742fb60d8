"""Whether a passage is good enough to be offered at all. One mention of every word makes 1."""

from library.search.asking.passages import ScoredPassage
from library.search.asking.question import Question

SHORT_QUESTION, LONGEST_QUESTION, PARAGRAPH = 5, 11, 16  # in terms
MIN_WORDS = 1.3  # in the passage and in its paper together
MAX_FROM_REPEATS = 1.3
DWELT_ON = 1.6  # a passage and its paper are about the words
# A word that no document holds is the surest sign of a question on another subject.
UNKNOWN_POWER = 1.5
# Those of the passage and of its paper together. A paragraph is nearer to everything, and
# a short question to whatever has one of its words.
MIN_COSINES, MIN_COSINES_OF_SHORT, MIN_COSINES_OF_PARAGRAPH = 0.53, 0.65, 0.7


def fits(question: Question, passage: ScoredPassage, *, has_model: bool) -> bool:
    return (_fits_by_meaning if has_model else _fits_by_words)(question, passage)


def _fits_by_words(question: Question, passage: ScoredPassage) -> bool:
    """A paragraph always has words of its own, and no passage is expected to hold all the rest."""
    length = max(question.length / LONGEST_QUESTION, 1)
    words = min(passage.words_in_context, MAX_FROM_REPEATS) * length + passage.page.paper.words
    known_share = question.known_share if question.length < PARAGRAPH else 1
    is_enough = words * known_share**UNKNOWN_POWER >= MIN_WORDS
    return is_enough and not _may_be_chance(question, passage)


def _may_be_chance(question: Question, passage: ScoredPassage) -> bool:
    """Some page of any library holds a word or two of a short question, and those weigh much."""
    page = passage.page
    if question.length > SHORT_QUESTION or page.terms_on_page >= min(question.length, 3):
        return False
    is_borne_out = (
        passage.pairs
        or page.terms_in_paper == question.length
        or passage.words_in_context >= DWELT_ON
    )
    return not (page.terms_on_page == 2 and is_borne_out)


def _fits_by_meaning(question: Question, passage: ScoredPassage) -> bool:
    """A name means little to the model, so a passage with every word fits too."""
    of_paper = passage.page.paper.meaning or passage.meaning  # it may have no vector yet
    least = MIN_COSINES if question.length < PARAGRAPH else MIN_COSINES_OF_PARAGRAPH
    least = MIN_COSINES_OF_SHORT if question.length <= SHORT_QUESTION else least
    return passage.meaning + of_paper >= least or passage.words >= 1
