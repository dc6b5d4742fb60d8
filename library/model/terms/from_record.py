"""Work what a record says of a document into the terms of its pages, without reading them again."""

from collections.abc import Sequence

import numpy as np

from library.model.terms.counting import NO_SCORE, count_terms
from library.model.terms.stored import ROW, Terms, pack


def with_record(
    page_terms: bytes,
    title: str | None = None,
    abstract: str | None = None,
    keywords: Sequence[str] | None = None,
    *,
    is_correction: bool = False,
) -> bytes:
    """None stands for a value that was read off the page.

    A term keeps the higher of its two counts, so a record that repeats the page changes little.
    If the keywords are a correction, the printed ones that it leaves out are no tags any more.
    """
    page = Terms.from_bytes(page_terms)
    told = Terms.from_bytes(count_terms(title or "", abstract or "", keywords or (), (), ""))
    rows, spellings = page.rows.copy(), page.spellings()
    if is_correction and keywords is not None:
        printed = {keyword.casefold().removesuffix("s") for keyword in page.keywords()}
        struck = [
            n for n, term in enumerate(spellings) if term.casefold().removesuffix("s") in printed
        ]
        rows["keyphrase_score"][struck] = NO_SCORE

    _, ours, theirs = np.intersect1d(page.keys, told.keys, assume_unique=True, return_indices=True)
    for column in ("count", "keyphrase_score", "titled"):
        rows[column][ours] = np.maximum(rows[column][ours], told.rows[column][theirs])
    # A term that only the references had is given its spelling now.
    written = dict(zip(told.keys.tolist(), told.spellings(), strict=True))
    written |= dict(zip(page.keys.tolist(), spellings, strict=False))
    rows = np.concatenate([rows, np.delete(told.rows, theirs)], dtype=ROW)
    is_unspelt = np.array([key not in written for key in rows["key"].tolist()], bool)
    rows = rows[np.lexsort((-rows["keyphrase_score"].astype(int), is_unspelt))]
    as_printed = {term.casefold(): term for term in [*page.keywords(), *spellings]}
    given = [as_printed.get(keyword.casefold(), keyword) for keyword in told.keywords()]
    return pack(
        page.language if len(page.keys) else told.language,
        rows,
        [written[key] for key in rows["key"][: len(written)].tolist()],
        page.keywords() if keywords is None else given,
    )
