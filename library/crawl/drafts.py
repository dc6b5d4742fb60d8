"""In a worker: count the terms of a PDF or text file that is not in the library."""

from pathlib import Path

from library.crawl.visit import layout_of
from library.model.counting import count_terms
from library.pdf.read import read_pdf
from library.text.clean import clean
from library.text.files import read_text


def terms_of(path: Path) -> bytes:
    if path.suffix.lower() == ".pdf":
        return layout_of(read_pdf(path)).terms
    return count_terms("", "", (), (), clean(read_text(path)))
