"""The tables, key-value listings and lists of PDF and text files, with no library."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from library.errors import PaperatlasError, UnreadableError
from library.extract.each_file import in_order, value_of
from library.lexicon.captions import caption_label
from library.pages import Page
from library.regions.region import METHODS, DocumentRegions, Method
from library.regions.tables.continued import joined
from library.workers.pool import Outcome


def find_regions(
    path: str | os.PathLike[str],
    *,
    method: Method = "full",
    lines: bool = False,
    password: str | None = None,
) -> DocumentRegions:
    """The regions of a PDF or a text file, and with `lines` a score for each of its lines."""
    return value_of(*regions_of_files([Path(path)], method=method, lines=lines, password=password))


def picked(result: DocumentRegions, table: str | None, position: int | None) -> DocumentRegions:
    """Only the table with a number in its caption, or only the Nth region, each of them whole."""
    if table is None and position is None:
        return result
    regions = joined(result.regions)
    if table is not None:
        number = table.casefold().removeprefix("table").strip()
        labels = [caption_label(region.caption or "") for region in regions]
        regions = [
            region
            for region, label in zip(regions, labels, strict=True)
            if label and label.kind != "figure" and label.number.casefold() == number
        ]
    return replace(result, regions=tuple(regions[position - 1 : position] if position else regions))


def regions_of_files(
    paths: Sequence[Path], *, method: Method, lines: bool, password: str | None = None
) -> Iterator[Outcome[Path, DocumentRegions]]:
    """The outcome for each distinct file, in the order given."""
    if method not in METHODS:
        raise PaperatlasError(f"There is no method {method!r}. Choose from {', '.join(METHODS)}.")
    return in_order(partial(regions_of_file, method=method, lines=lines, password=password), paths)


def regions_of_file(
    path: Path, method: Method, lines: bool, password: str | None
) -> DocumentRegions:
    """The job of a worker."""
    from library.layout.document import DocumentLayout
    from library.regions.analysis import analyse_regions

    return analyse_regions(DocumentLayout(read_pages(path, method, password)), method, lines=lines)


def read_pages(path: Path, method: Method, password: str | None) -> Sequence[Page]:
    if not path.is_file():
        raise UnreadableError("is not a file" if path.exists() else "does not exist")
    with path.open("rb") as file:
        is_pdf = path.suffix.lower() == ".pdf" or file.read(5) == b"%PDF-"
    if not is_pdf:
        from library.regions.plaintext import typeset
        from library.text.decoding import read_text

        return typeset(read_text(path))
    from library.pdf.read import read_pdf
    from library.regions.screen import possible_rows

    wanted = possible_rows if method == "full" else lambda _: True
    return read_pdf(path, password=password, wants_geometry=wanted).pages
