"""Where the model is kept, and fetching it. Nothing here runs unless the user asks for it."""

import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from library.errors import EmbeddingsError
from library.paths import expanded

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
NETWORK, TOKENIZER = "onnx/model_quantized.onnx", "tokenizer.json"
WORD_VECTORS = "word-vectors.npy"  # made here, by `thesaurus`
MEGABYTES = 24


def model_folder() -> Path | None:
    """None if the model is switched off."""
    from platformdirs import user_data_path

    chosen = os.environ.get("PAPERATLAS_EMBEDDINGS")
    if chosen:
        return None if chosen.lower() == "off" else expanded(chosen)
    return user_data_path("paperatlas", appauthor=False) / "embeddings"


def wanted_model() -> Path | None:
    """The folder, if the user has named it or put any of the model there. It may be broken."""
    folder = model_folder()
    is_begun = folder and any(os.path.lexists(folder / name) for name in (NETWORK, TOKENIZER))
    return folder if is_begun or os.environ.get("PAPERATLAS_EMBEDDINGS") else None


def is_downloaded() -> bool:
    folder = model_folder()
    return folder is not None and all((folder / name).is_file() for name in (NETWORK, TOKENIZER))


def download() -> Path:
    """The files take their place only once they are whole, and work."""
    if not (folder := model_folder()):
        raise EmbeddingsError("PAPERATLAS_EMBEDDINGS is off. Unset it, or name a folder.")
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from huggingface_hub import hf_hub_download

    from library.meaning.encoder import Encoder
    from library.meaning.thesaurus import Thesaurus

    try:
        (folder / NETWORK).parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder) as draft:
            for name in TOKENIZER, NETWORK:
                hf_hub_download(REPOSITORY, name, local_dir=draft, token=False)
            Thesaurus(Encoder(Path(draft)))
            for name in WORD_VECTORS, TOKENIZER, NETWORK:
                shutil.copyfile(Path(draft, name), folder / name)
    except Exception as error:  # the client raises those of its HTTP library too
        raise EmbeddingsError(
            f"Cannot fetch {REPOSITORY} from huggingface.co into {folder}. "
            f"Check the connection and the disk, and try again. ({error!s:.200})"
        ) from error
    return folder


def remove() -> None:
    """Only the model's own files go, as the folder may be one of the user's."""
    if folder := model_folder():
        for name in WORD_VECTORS, TOKENIZER, NETWORK:
            (folder / name).unlink(missing_ok=True)
