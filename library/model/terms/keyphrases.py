"""How much each phrase of a paper looks like one of its tags, judged from that paper alone.

With no grammar to hand, the neighbours of a phrase tell whether it is a complete noun phrase.
The weights are those of a logistic regression, which `benchmarks/fit_keyphrases.py` repeats, so a
keyphrase score is a log of odds, up to a constant. `tags` adds what the library knows.
"""

from collections.abc import Callable
from string import ascii_uppercase

import numpy as np
from numpy.typing import NDArray

from library.model.terms.ngrams import Ngrams
from library.model.terms.tokens import Trait, form_of

Values = NDArray[np.float64] | NDArray[np.bool_]
Signal = Callable[[Ngrams], Values]

HALF_WEIGHT_AT = 300  # words into the text
TITLE_LENGTH = 20
CLOSING_WORDS = 500
NEVER = -25.0
MIN_CAPITALISED = 0.85  # of a name's occurrences; web addresses have it in small letters
MIN_INITIALLED = 0.25  # of them; a sentence can end in a capital letter too
INITIALS = np.array([form_of(letter) for letter in ascii_uppercase], np.uint32)


def prominence(phrases: Ngrams) -> Values:
    """It occurs often, and above all early."""
    return np.log(phrases.total(1 / (1 + phrases.starts / HALF_WEIGHT_AT)))


def starts_late(phrases: Ngrams) -> Values:
    """Its first occurrence is far into the text."""
    return np.log1p(phrases.starts[phrases.firsts] / TITLE_LENGTH)


def title_words(phrases: Ngrams) -> Values:
    """The title has its first word, its last, or both."""
    tokens = phrases.tokens
    title = tokens.keys[: tokens.heading]
    first, last = (
        np.isin(tokens.keys[places[phrases.firsts]], title)
        for places in (phrases.starts, phrases.ends)
    )
    return np.asarray(first / 2 + last / 2)


def ubiquity(phrases: Ngrams) -> Values:
    """It is on every line, as `node` is in a paper on networks."""
    return np.square(np.log(phrases.counts))


def concludes(phrases: Ngrams) -> Values:
    """It comes back in the conclusion."""
    return np.log1p(phrases.total(phrases.starts > len(phrases.tokens.written) - CLOSING_WORDS))


def several_words(phrases: Ngrams) -> Values:
    return phrases.lengths > 1


def stands_alone(phrases: Ngrams) -> Values:
    """It is seen with grammar or punctuation on both sides."""
    attached = phrases.before(Trait.CONTENT) | phrases.after(Trait.CONTENT)
    return np.sqrt(np.log1p(phrases.total(~attached)))


def is_heading(phrases: Ngrams) -> Values:
    """Somewhere it is a whole heading, or an item of a list."""
    return phrases.total(phrases.before(Trait.PUNCTUATION) & phrases.after(Trait.PUNCTUATION)) > 0


def ends_clause(phrases: Ngrams) -> Values:
    """Punctuation follows it, so it does not lack its noun."""
    return np.sqrt(phrases.share(phrases.after(Trait.PUNCTUATION)))


def qualifies_others(phrases: Ngrams) -> Values:
    """It is a settled term, which can stand before a noun: `load balancing scheme`."""
    return phrases.share(phrases.after(Trait.CONTENT))


def fragment(phrases: Ngrams) -> Values:
    """Nearly always the same word comes before it, or after it."""
    return np.square(phrases.longer_counts / (phrases.counts + 0.5))


def long_words(phrases: Ngrams) -> Values:
    """Technical words are long. The last one counts double, as it names the thing."""
    first = phrases.tokens.letters[phrases.starts[phrases.firsts]]
    last = phrases.tokens.letters[phrases.ends[phrases.firsts]]
    return np.asarray((np.log(first, dtype=float) + 2 * np.log(last, dtype=float)) / 3)


def opens_with_compound(phrases: Ngrams) -> Values:
    """As in `real-time system`."""
    return phrases.opens_with(Trait.COMPOUND) & (phrases.lengths > 1)


def is_abbreviated(phrases: Ngrams) -> Values:
    """An acronym follows it in brackets."""
    bracketed = phrases.after(Trait.PUNCTUATION) & phrases.after(Trait.PUNCTUATION, 3)
    return (phrases.total(bracketed & phrases.after(Trait.ACRONYM, 2)) > 0) & (phrases.lengths > 1)


def opens_vaguely(phrases: Ngrams) -> Values:
    """As in `new algorithm`."""
    return phrases.opens_with(Trait.VAGUE)


def ends_vaguely(phrases: Ngrams) -> Values:
    """As in `hashing approach`."""
    return phrases.ends_with(Trait.VAGUE)


def acts_as_verb(phrases: Ngrams) -> Values:
    """Mostly it follows `we` or `to`, or an article follows it."""
    return np.square(phrases.share(phrases.before(Trait.VERB_CUE) | phrases.after(Trait.ARTICLE)))


def holds_link(phrases: Ngrams) -> Values:
    """English seldom names a thing with `of`. French and Spanish do it all the time."""
    linked = phrases.tokens.has(Trait.LINK)[phrases.starts[phrases.firsts] + 1]
    return linked & (phrases.lengths > 2) & (phrases.tokens.language == "en")


def ends_as_modifier(phrases: Ngrams) -> Values:
    """It ends in -ed, -al or the like, and so lacks its noun."""
    modifier = phrases.tokens.has(Trait.MODIFIER)[phrases.ends]
    return phrases.share(modifier) * (phrases.tokens.language == "en")


def ends_as_subject(phrases: Ngrams) -> Values:
    """Subjects are named by nouns in -ing, -tion or -ity: hashing, replication, anonymity."""
    return phrases.share(phrases.tokens.has(Trait.ABSTRACT_NOUN)[phrases.ends])


def is_passing_name(phrases: Ngrams) -> Values:
    """It is a name, as those of people and places are, and is not in the title."""
    return _is_name(phrases) & ~phrases.titled


def is_cited_name(phrases: Ngrams) -> Values:
    """It has a capital, and a year or `et al.` follows."""
    cited = phrases.after(Trait.CITATION) | phrases.after(Trait.CITATION, 2)
    return phrases.share(cited & phrases.tokens.has(Trait.CAPITALISED)[phrases.ends])


def is_person(phrases: Ngrams) -> Values:
    """It is a name that ends as that of a cited author does. `Markov chain` is none."""
    tokens = phrases.tokens
    named = tokens.has(Trait.CAPITALISED)[phrases.starts] & tokens.has(Trait.SURNAME)[phrases.ends]
    return np.asarray(phrases.total(named) >= MIN_CAPITALISED * phrases.counts)


def follows_initial(phrases: Ngrams) -> Values:
    """It is a name that often has a capital letter and a full stop before it."""
    is_initial = np.isin(phrases.tokens.forms[phrases.starts - 2], INITIALS)
    initialled = phrases.total(is_initial & phrases.before(Trait.PUNCTUATION))
    return (initialled >= MIN_INITIALLED * phrases.counts) & _is_name(phrases)


def is_owner(phrases: Ngrams) -> Values:
    """The title has it with a capital and `'s`, as it has a person or a company."""
    tokens = phrases.tokens
    is_possessive = [word.endswith("'s") for word in tokens.written[: tokens.heading]]
    owns = np.isin(phrases.ends[phrases.firsts], np.flatnonzero(is_possessive))
    return owns & _is_name(phrases)


def is_workplace(phrases: Ngrams) -> Values:
    """It is a name that follows `at`, more than once."""
    after_at = phrases.tokens.forms[phrases.starts - 1] == form_of("at")
    return (phrases.total(after_at) > 1) & _is_name(phrases)


def _is_name(phrases: Ngrams) -> NDArray[np.bool_]:
    """It nearly always has capitals, in a language that does not give them to every noun."""
    capitalised = phrases.tokens.has(Trait.CAPITALISED)
    count = phrases.total(capitalised[phrases.starts] & capitalised[phrases.ends])
    return np.asarray(
        (count >= MIN_CAPITALISED * phrases.counts) & (phrases.tokens.language != "de")
    )


def is_address(phrases: Ngrams) -> Values:
    """It is in or beside the name of a university or a company."""
    institutions = np.cumsum(phrases.tokens.has(Trait.INSTITUTION))
    return phrases.share(
        institutions[phrases.ends + 1] > institutions[(phrases.starts - 3).clip(0)]
    )


FITTED: dict[Signal, float] = {
    prominence: 0.94,
    starts_late: -0.16,
    title_words: 0.39,
    ubiquity: -0.09,
    concludes: 0.26,
    several_words: 2.93,
    stands_alone: 1.18,
    is_heading: 0.42,
    ends_clause: 0.7,
    qualifies_others: 0.48,
    fragment: -1.46,
    long_words: 0.97,
    opens_with_compound: 0.56,
    is_abbreviated: 0.92,
    opens_vaguely: -0.8,
    ends_vaguely: -0.27,
    acts_as_verb: -3.28,
    holds_link: -1.28,
    ends_as_modifier: -0.78,
    ends_as_subject: 0.61,
}
# A reader minds a name among the tags more than a miss, so these cost more than a fit would say.
PENALTIES: dict[Signal, float] = {
    is_passing_name: -2.0,
    is_cited_name: -4.0,
    is_person: NEVER,
    follows_initial: NEVER,
    is_owner: NEVER,
    is_workplace: NEVER,
    is_address: -4.0,
}


def keyphrase_scores(phrases: Ngrams) -> NDArray[np.float64]:
    total = np.zeros(len(phrases.keys))
    for signal, weight in (FITTED | PENALTIES).items():
        total += weight * signal(phrases)
    return total
