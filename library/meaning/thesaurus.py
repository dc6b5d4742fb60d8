"""Words near in meaning, such as `cheap` and `inexpensive`, from the model's own vocabulary.

The model reads each of its words once, which takes seconds, so the vectors are kept beside it.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from library.errors import ExportError
from library.meaning.encoder import DIMENSIONS, Encoder, from_bytes, to_bytes
from library.meaning.model_files import WORD_VECTORS
from library.output import replacing
from library.text.stopwords import STOPWORDS
from library.text.words import stem

ROW = np.dtype([("stem", "S20"), ("vector", np.int8, DIMENSIONS)])
MIN_LETTERS = 3
NEAREST = 15
MIN_COSINE = 0.42


class Thesaurus:
    def __init__(self, encoder: Encoder) -> None:
        rows = _word_vectors(encoder, encoder.folder / WORD_VECTORS)
        self._encoder = encoder
        self._stems = rows["stem"].astype(str).tolist()
        self._vectors = from_bytes([rows["vector"].tobytes()])

    def near(self, words: Sequence[str]) -> list[dict[str, float]]:
        """For each word, the stems of the nearest, and how near they are, from 0 to 1."""
        nearness = (self._encoder.encode(words) @ self._vectors.T - MIN_COSINE) / (1 - MIN_COSINE)
        nearest = np.argpartition(-nearness, NEAREST)[:, :NEAREST]
        return [
            {self._stems[at]: float(row[at]) for at in places if row[at] > 0}
            for row, places in zip(nearness, nearest, strict=True)
        ]


@lru_cache(1)
def shared_thesaurus(encoder: Encoder) -> Thesaurus:
    return Thesaurus(encoder)


def _word_vectors(encoder: Encoder, path: Path) -> NDArray[np.void]:
    with suppress(OSError, ValueError, EOFError):  # they are yet to be made, or are cut short
        stored: NDArray[np.void] = np.load(path)
        return stored
    # The commonest word with each stem stands for all.
    commonest = {
        stem(word): word
        for word in reversed(encoder.vocabulary())
        if word.isascii() and word.isalpha() and len(word) >= MIN_LETTERS
        if word not in STOPWORDS["en"]
    }
    vectors = (
        np.frombuffer(to_bytes(v), np.int8) for v in encoder.encode_tokens(commonest.values())
    )
    rows = np.array(list(zip(commonest, vectors, strict=True)), ROW)
    with suppress(ExportError), replacing(path) as draft:  # the folder may be read-only
        np.save(draft, rows)
    return rows
