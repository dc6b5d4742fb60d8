"""Read a source of any kind."""

import json
import os
from pathlib import Path

from library.errors import UnreadableError
from library.sources.entry import Bibliography
from library.sources.formats.bibtex import read_bibtex
from library.sources.formats.csl import read_csl
from library.sources.formats.ris import read_ris
from library.sources.formats.zotero import is_data_folder, read_zotero
from library.text.decoding import read_text

KINDS = "Name a Zotero data folder, or a .bib, .ris or .json file"
MAX_MEGABYTES = 500


class LibraryExportError(UnreadableError):
    """The file is no bibliography, but the export of a Paperatlas library."""

    def __init__(self, documents: list[object]) -> None:
        super().__init__("is the export of a library")
        self.documents = documents


def read_source(path: Path) -> Bibliography:
    """Raises UnreadableError, with a message that follows the path."""
    try:
        if is_data_folder(path):
            return read_zotero(path)
        if os.path.isdir(path):  # noqa: PTH112
            raise UnreadableError(f"holds no zotero.sqlite. {KINDS}")
        read = _read_file(path)
    except FileNotFoundError:
        raise UnreadableError("is not there") from None
    except OSError as error:
        raise UnreadableError(f"cannot be read: {error.strerror or error}") from error
    if not read.entries:
        cause = read.problems[0].removeprefix(f"{path}, ").rstrip(".") if read.problems else KINDS
        raise UnreadableError(f"holds no entry that can be read. {cause[0].upper()}{cause[1:]}")
    return read


def _read_file(path: Path) -> Bibliography:
    """Publishers hand out both BibTeX and RIS as `.txt`, so the text decides between those."""
    if path.suffix.lower() == ".pdf":
        raise UnreadableError(f"is a PDF, which `index` adds with its folder. {KINDS}")
    text = "\n".join(read_text(path, MAX_MEGABYTES).replace("\r\n", "\n").split("\r"))
    if path.suffix.lower() == ".json":
        return _read_json(text, path)
    if path.suffix.lower() != ".bib" and (read := read_ris(text, path)).entries:
        return read
    return read_bibtex(text, path)


def _read_json(text: str, path: Path) -> Bibliography:
    try:
        content = json.loads(text)
    except json.JSONDecodeError as error:
        raise UnreadableError(f"is not valid JSON at line {error.lineno}: {error.msg}") from None
    except (RecursionError, ValueError):
        raise UnreadableError("is not valid JSON") from None
    match content:
        case {"documents": list(documents), "topics": _}:
            raise LibraryExportError(documents)
        case {"items": list(), "config": _}:
            raise UnreadableError("is BetterBibTeX JSON. Export CSL JSON, or name the data folder")
        case {"items": list(items)} | {"references": list(items)} | list(items):
            return read_csl(items, path)
    return read_csl([content], path)
