"""Write a result so that a failure leaves an existing file whole."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from library.errors import ExportError


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft with the name of `path`, which takes its place once it is complete."""
    target = Path(os.path.realpath(path))
    if ".pdf" in (path.suffix.lower(), target.suffix.lower()):
        raise ExportError(f"Will not write to {path}: PDFs are never changed. Choose another name.")
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".paperatlas-") as folder:
            draft = Path(folder, path.name)
            yield draft
            if target.is_file():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
    except OSError as error:
        raise ExportError(f"Cannot write {path}: {error.strerror or error}.") from error
