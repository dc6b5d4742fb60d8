"""Whether a passage is good enough to be offered at all. One mention of every word makes 1."""

from library.search.asking.passages import ScoredPassage
from library.search.asking.question import Question

MIN_WORDS = 1.3  # in the passage and in its paper together
MIN_COSINE = 0.45
MIN_OF_BOTH = 0.74  # the cosine, and half of the passage's words
MAX_FROM_REPEATS = 1.3
LONGEST_QUESTION = 11  # terms: no passage is expected to hold more of a paragraph's
# A word that no document holds is the surest sign of a question on another subject.
# A paragraph, though, always has some of its own.
UNKNOWN_POWER, PARAGRAPH = 1.5, 16


def fits(question: Question, passage: ScoredPassage, *, has_model: bool) -> bool:
    paper, length = passage.page.paper, max(question.length / LONGEST_QUESTION, 1)
    words = min(passage.words_in_context, MAX_FROM_REPEATS) * length
    if has_model:
        cosine = max(passage.meaning, paper.meaning)
        return cosine >= MIN_COSINE or cosine + words / 2 >= MIN_OF_BOTH
    known_share = question.known_share if question.length < PARAGRAPH else 1
    return bool((words + paper.words) * known_share**UNKNOWN_POWER >= MIN_WORDS)
