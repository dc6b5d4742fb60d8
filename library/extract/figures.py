"""The figures of PDFs, with no library."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from library.crawl.jobs.on_demand import figure_picture
from library.errors import UnreadableError
from library.extract.each_file import TIMEOUT, in_order, value_of
from library.regions.region import Figure
from library.workers.pool import Outcome, Pool

Draw = Callable[[Path, Sequence[Figure]], Iterator[bytes]]


def find_figures(path: str | os.PathLike[str], *, password: str | None = None) -> list[Figure]:
    """The figures of a PDF, each with the bounds of its picture and with its caption."""
    return value_of(*figures_of_files([Path(path)], password))


def figures_of_files(
    paths: Sequence[Path], password: str | None
) -> Iterator[Outcome[Path, list[Figure]]]:
    return in_order(partial(figures_of_file, password=password), paths)


@contextmanager
def drawing(password: str | None) -> Iterator[Draw]:
    """A function that gives a PNG of each figure of a file. Its workers serve all files."""

    def draw(path: Path, figures: Sequence[Figure]) -> Iterator[bytes]:
        for outcome in pool.in_order(partial(_picture, path, password), figures):
            yield value_of(Outcome(path, outcome.value, outcome.failure))

    with Pool(timeout=TIMEOUT) as pool:
        yield draw


def _picture(path: Path, password: str | None, figure: Figure) -> bytes:
    return figure_picture(path, figure=figure, password=password)


def figures_of_file(path: Path, password: str | None) -> list[Figure]:
    """The job of a worker."""
    from library.layout.document import DocumentLayout
    from library.pdf.crops import measure
    from library.pdf.read import read_pdf
    from library.regions import figures
    from library.regions.analysis import analyse_regions
    from library.regions.screen import possible_rows

    if not path.is_file():
        raise UnreadableError("is not a file" if path.exists() else "does not exist")
    pdf = read_pdf(path, password=password, wants_geometry=possible_rows)
    layout = DocumentLayout(pdf.pages)
    found = measure(path, figures.find_figures(layout, analyse_regions(layout).regions), password)
    return [replace(figure, number=number) for number, figure in enumerate(found, 1)]
