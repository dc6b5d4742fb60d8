"""Choose how a term is written: as the paper most often has it in mid-sentence."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from library.model.terms.ngrams import Ngrams
from library.model.terms.tokens import Tokens, Trait, form_of, join

CAPITALS = Trait.CAPITALISED | Trait.ACRONYM
# Small letters are always meant. Capitals may be those of a heading, or open a sentence.
CAPITALS_VOTE = 0.4
DOUBTFUL_CAPITALS_VOTE = 0.1
ABSTRACT_NOUN_VOTE = 3  # a paper on forecasting has many more forecasts
ATTRIBUTE_VOTE = 0.3  # `tuple space` takes a hyphen only before a noun
CONVINCING = 2 * CAPITALS_VOTE
MAX_ACRONYM = 5  # letters; a longer word in capitals may just be shouted


class Speller:
    def __init__(self, tokens: Tokens) -> None:
        self._tokens = tokens

    def spell(self, phrases: Ngrams, chosen: NDArray[np.intp]) -> list[str]:
        """Each occurrence of a phrase votes for its spelling."""
        capitals = self._tokens.has(CAPITALS)
        doubtful = phrases.before(Trait.PUNCTUATION | CAPITALS) | phrases.after(Trait.CAPITALISED)
        votes = np.where(doubtful, DOUBTFUL_CAPITALS_VOTE, CAPITALS_VOTE)
        votes[~capitals[phrases.starts] & ~capitals[phrases.ends]] = 1
        names_subject = self._tokens.has(Trait.ABSTRACT_NOUN)[phrases.ends] & (votes == 1)
        votes[names_subject] = ABSTRACT_NOUN_VOTE
        is_compound = self._tokens.has(Trait.COMPOUND)[phrases.ends]
        votes[is_compound & phrases.after(Trait.CONTENT)] *= ATTRIBUTE_VOTE

        spellings = phrases.owners << 32 | phrases.forms
        order = np.argsort(spellings, kind="stable")
        firsts = np.flatnonzero(np.diff(spellings[order], prepend=-1))
        examples, totals = order[firsts], np.add.reduceat(votes[order], firsts)
        owners = phrases.owners[examples]
        winners = np.lexsort((-totals, owners))[np.searchsorted(owners, chosen)]

        starts, ends = phrases.starts[examples[winners]], phrases.ends[examples[winners]] + 1
        sure = totals[winners] >= CONVINCING
        written = self._tokens.written
        return [
            join(written[start:end]) if trusted else self.plain(written[start:end])
            for start, end, trusted in zip(
                starts.tolist(), ends.tolist(), sure.tolist(), strict=True
            )
        ]

    def plain(self, written: Sequence[str]) -> str:
        """A phrase from a title or a heading, with only the capitals that its words always have."""
        return join([self._plain(word) for word in written])

    def _plain(self, word: str) -> str:
        forms = (word.lower(), word, word.capitalize(), word.upper())
        usual = max(forms, key=self._count)
        if self._count(usual):
            return usual
        if word.istitle() or (word.isupper() and len(word) > MAX_ACRONYM):
            return word.capitalize() if self._tokens.language == "de" else word.lower()
        return word

    def _count(self, word: str) -> int:
        return self._mid_sentence.get(form_of(word), 0)

    @cached_property
    def _mid_sentence(self) -> dict[int, int]:
        """How often each form is written, but for capitals that open a sentence or a heading."""
        tokens = self._tokens
        capitals = tokens.has(CAPITALS)
        places = np.arange(len(capitals))
        before_run = np.maximum.accumulate(np.where(capitals, -1, places))
        opening = tokens.has(Trait.PUNCTUATION)[before_run] | (places < tokens.heading)
        forms, counts = np.unique(tokens.forms[~(capitals & opening)], return_counts=True)
        return dict(zip(forms.tolist(), counts.tolist(), strict=True))
