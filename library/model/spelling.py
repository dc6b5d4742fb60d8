"""Choose how a term is written: as the paper most often has it in mid-sentence."""

from collections.abc import Collection, Sequence

import numpy as np
from numpy.typing import NDArray

from library.model.phrases import Phrases
from library.model.prose import Trait, join

# Capitals may come from a heading or the start of a sentence, but small letters are always meant.
CAPITALS_VOTE = 0.4
DOUBTFUL_CAPITALS_VOTE = 0.1
# A name in capitals is believed once it has been seen twice in mid-sentence.
CONVINCING = 2 * CAPITALS_VOTE


def spell(phrases: Phrases, chosen: NDArray[np.intp], seen: Collection[str]) -> list[str]:
    """The spelling of the chosen phrases. `seen` holds the words of the text as written."""
    prose = phrases.prose
    capitals = prose.has(Trait.CAPITALISED | Trait.ACRONYM)
    doubtful = phrases.before(Trait.PUNCTUATION | Trait.CAPITALISED | Trait.ACRONYM)
    doubtful |= phrases.after(Trait.CAPITALISED)
    votes = np.where(doubtful, DOUBTFUL_CAPITALS_VOTE, CAPITALS_VOTE)
    votes[~capitals[phrases.starts] & ~capitals[phrases.ends]] = 1

    _, examples, forms = np.unique(
        phrases.owners << 32 | phrases.forms, return_index=True, return_inverse=True
    )
    totals = np.bincount(forms, votes)
    ranked = np.lexsort((examples, -totals, phrases.owners[examples]))
    winners = ranked[np.searchsorted(phrases.owners[examples], chosen)]
    starts, ends = phrases.starts[examples[winners]], phrases.ends[examples[winners]] + 1
    return [
        join(prose.written[start:end]) if sure else plain_case(prose.written[start:end], seen)
        for start, end, sure in zip(
            starts.tolist(), ends.tolist(), (totals[winners] >= CONVINCING).tolist(), strict=True
        )
    ]


def plain_case(written: Sequence[str], seen: Collection[str]) -> str:
    """A phrase from a title or a heading, with only the capitals that its words always have."""
    return join([_plainest(word, seen) for word in written])


def _plainest(word: str, seen: Collection[str]) -> str:
    forms = (word.lower(), word.lower().removesuffix("s"), word.lower() + "s")
    if any(form in seen for form in forms):
        return word.lower()
    return word.capitalize() if word.capitalize() in seen else word
