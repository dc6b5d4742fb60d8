"""What a PDF says of itself: its bookmarks, and its embedded title, author and dates."""

import pypdfium2
import pypdfium2.raw as pdfium

from library.pages import Heading
from library.pdf import calls
from library.text.clean import one_line


def read_outline(document: pypdfium2.PdfDocument) -> tuple[Heading, ...]:
    headings = []
    for mark in document.get_toc():
        destination = pdfium.FPDFBookmark_GetDest(document.raw, mark.raw)
        index = pdfium.FPDFDest_GetDestPageIndex(document.raw, destination)
        title = one_line(calls.string(pdfium.FPDFBookmark_GetTitle, mark.raw))
        if title and 0 <= index < len(document):
            headings.append(Heading(title, mark.level + 1, index + 1))
    return tuple(headings)


def read_info(document: pypdfium2.PdfDocument) -> dict[str, str]:
    return {
        key: value
        for key in document.METADATA_KEYS
        if (value := one_line(calls.string(pdfium.FPDF_GetMetaText, document.raw, key.encode())))
    }
