"""Jobs that a user waits for, outside indexing."""

from pathlib import Path

from library.pages import Box, PageInContext
from library.regions.region import Figure


def render_page(path: Path, *, number: int, width: int) -> bytes:
    from library.pdf import images

    return images.render_page(path, number, width)


def page_in_context(path: Path, *, number: int) -> PageInContext:
    from library.pdf import images

    return images.page_in_context(path, number)


def crop_page(path: Path, *, number: int, box: Box, width: int) -> bytes:
    from library.pdf import crops
    from library.pdf.document import one_page

    with one_page(path, number, None) as page:
        return crops.crop(page, box, 0, width)


def figure_picture(
    path: Path, *, figure: Figure, width: int | None = None, password: str | None = None
) -> bytes:
    from library.pdf import crops

    return crops.picture(path, figure, width, password)


def count_draft_terms(path: Path) -> bytes:
    """The terms of a PDF or text file that is not in the library."""
    from library.crawl.jobs.analyses import read_metadata
    from library.crawl.jobs.visit import Visit
    from library.model.terms.counting import count_terms
    from library.pdf.read import read_pdf
    from library.text.clean import clean
    from library.text.decoding import read_text

    if path.suffix.lower() == ".pdf":
        return read_metadata(Visit(read_pdf(path))).terms
    return count_terms("", "", (), (), clean(read_text(path)))
