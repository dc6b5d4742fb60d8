"""One visit to a PDF: every page is opened once, and gives as much detail as was asked for."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pypdfium2
import pypdfium2.raw as pdfium

from library.errors import LockedError, UnreadableError
from library.pages import Heading, Page, Reading
from library.pdf.geometry import read_geometry
from library.pdf.glyphs import decode_tex_fonts, place_accents
from library.pdf.lines import read_lines
from library.pdf.sheet import Sheet
from library.text.clean import clean, rejoin


def read_pdf(
    path: Path,
    *,
    password: str | None = None,
    lines_up_to: int | None = None,
    wants_geometry: Callable[[Page], bool] | None = None,
) -> Reading:
    """Read the text of every page.

    Pages up to the number `lines_up_to` (all, by default) come with their lines, and those for
    which `wants_geometry` holds come with their words and rules too.
    """
    try:
        document = pypdfium2.PdfDocument(path, password)
    except pypdfium2.PdfiumError as error:
        if error.err_code == pdfium.FPDF_ERR_PASSWORD:
            raise LockedError("needs a password") from None
        raise UnreadableError("is damaged") from None
    with closing(document):
        pages = []
        for number in range(1, len(document) + 1):
            with closing(document[number - 1]) as opened, closing(Sheet(opened)) as sheet:
                decode_tex_fonts(sheet)
                place_accents(sheet)
                text = rejoin(clean(sheet.characters.replace("\ufffe", "-\n")))
                wanted = lines_up_to is None or number <= lines_up_to
                lines = read_lines(sheet, number) if wanted else ()
                page = Page(number, sheet.width, sheet.height, text, lines)
                if wants_geometry and wants_geometry(page):
                    page = replace(page, geometry=read_geometry(sheet))
                pages.append(page)
        outline = tuple(
            Heading(clean(mark.get_title()), mark.level + 1, index + 1)
            for mark in document.get_toc()
            if (destination := mark.get_dest()) and (index := destination.get_index()) is not None
        )
        return Reading(tuple(pages), outline, document.get_metadata_dict(skip_empty=True))
