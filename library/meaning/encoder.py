"""Sentence vectors from MiniLM. The cosine of two says how alike their texts are in meaning."""

import os
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from library.errors import EmbeddingsError
from library.meaning.model_files import NETWORK, TOKENIZER

Vectors = NDArray[np.float32]  # of unit length, one to a row

DIMENSIONS = 384
MAX_TOKENS = 256
CHARACTERS_READ = 10 * MAX_TOKENS
LARGEST_BYTE = 127
TOKENS_AT_ONCE = 128


class Encoder:
    def __init__(self, folder: Path, threads: int = 1) -> None:
        self.folder = folder
        # Without both of these, ONNX Runtime reports to its maker.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime
        from tokenizers import Tokenizer, Truncation

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        # Threads that wait by spinning would take the cores from an indexing run.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.log_severity_level = 4  # it is for us to say what went wrong
        try:
            tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
            tokenizer.padding, tokenizer.truncation = None, Truncation(MAX_TOKENS)
            self._tokenizer = tokenizer.compile()
            self._network = onnxruntime.InferenceSession(
                str(folder / NETWORK), options, ["CPUExecutionProvider"]
            )
            self.encode(["a trial"])
        except Exception as error:  # neither library has a class for its errors
            raise EmbeddingsError(
                f"The language model in {folder} is missing or broken, so only words are compared. "
                "`paperatlas embeddings download` fetches it again."
            ) from error

    def encode(self, texts: Iterable[str]) -> Vectors:
        """One at a time: in a batch, a quantised network's answer depends on the other texts."""
        return _unit(np.array([self._means([self._ids(text)]) for text in texts], np.float32))

    def vocabulary(self) -> list[str]:
        """The tokens that it knows, the commonest first."""
        ids = self._tokenizer.get_vocab()
        return sorted(ids, key=ids.__getitem__)

    def encode_tokens(self, tokens: Iterable[str]) -> Vectors:
        """In batches, which is four times as fast for texts so short."""
        ids = list(map(self._ids, tokens))
        batches = (ids[at : at + TOKENS_AT_ONCE] for at in range(0, len(ids), TOKENS_AT_ONCE))
        return _unit(np.concatenate(list(map(self._means, batches))))

    def _ids(self, text: str) -> list[int]:
        readable = text[:CHARACTERS_READ].encode(errors="replace").decode()
        return list(self._tokenizer.encode(readable).ids)

    def _means(self, batch: list[list[int]]) -> Vectors:
        ids = np.array(batch, np.int64)
        inputs = {"input_ids": ids, "attention_mask": 0 * ids + 1, "token_type_ids": 0 * ids}
        means: Vectors = self._network.run(None, inputs)[0].mean(axis=1)
        return means


@lru_cache(1)
def shared_encoder(folder: Path, threads: int = 1) -> Encoder:
    """Loading takes a fifth of a second."""
    return Encoder(folder, threads)


def to_bytes(vector: Vectors) -> bytes:
    """A byte to a dimension changes a cosine by less than 0.002."""
    return bytes(np.rint(vector * LARGEST_BYTE / np.abs(vector).max()).astype(np.int8).tobytes())


def from_bytes(stored: Iterable[bytes]) -> Vectors:
    return _unit(np.frombuffer(b"".join(stored), np.int8).astype(np.float32))


def _unit(values: Vectors) -> Vectors:
    rows = values.reshape(-1, DIMENSIONS)
    unit: Vectors = rows / np.sqrt(np.einsum("ij,ij->i", rows, rows))[:, None]
    return unit
