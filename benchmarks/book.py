"""Time one very long document: python benchmarks/book.py [PDF]

Without a PDF, it writes a book of 5,000 pages.
"""

import tempfile
import time
from pathlib import Path

import click
from make_library import write_paper
from measuring import peak_megabytes, report, run, seconds, start

from library import Library
from library.text.words import words


@click.command(help=__doc__)
@click.argument("pdf", type=click.Path(exists=True, path_type=Path), required=False)
def main(pdf: Path | None) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder, path = Path(scratch, "book"), Path(scratch, "library.db")
        folder.mkdir()
        if pdf:
            (folder / pdf.name).symlink_to(pdf.resolve())
        pdf = pdf or write_paper(folder, 0, pages=5001)
        started = time.perf_counter()
        report("index, memory of all processes", peak_megabytes(start(path, "index", folder)), "MB")
        report("index", time.perf_counter() - started, "s")
        with Library(path) as library:
            (book,) = library.cards()
            pages = library.text(book)
            report("pages", len(pages), "")
            middle = len(pages) // 2
            rare = max(words(pages[middle - 1]), key=len)
            for query in rare, "the", f"{rare[:3]}*", f"the {rare}":
                report(f"search {query}", 1000 * seconds(library.search, query, rounds=3), "ms")
            report("first page image", 1000 * seconds(library.page_image, book, middle), "ms")
            report("next page image", 1000 * seconds(library.page_image, book, middle + 1), "ms")
            report("highlights", 1000 * seconds(library.highlights, book, middle, rare), "ms")
            report("stored regions", 1000 * seconds(library.regions, book), "ms")
        report("command: show", seconds(run, path, "show", book.id), "s")
        report("command: regions", seconds(run, path, "regions", pdf, "--json"), "s")


if __name__ == "__main__":
    main()
