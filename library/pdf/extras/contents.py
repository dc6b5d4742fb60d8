"""What a PDF holds apart from its pages: bookmarks, embedded title and author, XFA form data."""

import ctypes
import html
import re

import pypdfium2
import pypdfium2.raw as pdfium

from library.pages import Heading
from library.pdf import calls
from library.text.clean import one_line

XML_TEXT = re.compile(r">([^<]+)<")
ENCODED_PICTURE = re.compile(r"[A-Za-z0-9+/]{64}")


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


def read_xfa_values(document: pypdfium2.PdfDocument) -> list[str]:
    """The values in a form that only Adobe's viewer lays out, whose page says "Please wait"."""
    if document.get_formtype() != pdfium.FORMTYPE_XFA_FULL:
        return []
    for index in range(pdfium.FPDF_GetXFAPacketCount(document.raw)):
        name, size = ctypes.create_string_buffer(16), ctypes.c_ulong()
        pdfium.FPDF_GetXFAPacketName(document.raw, index, name, len(name))
        if name.value == b"datasets":
            pdfium.FPDF_GetXFAPacketContent(document.raw, index, None, 0, size)
            xml = ctypes.create_string_buffer(size.value)
            pdfium.FPDF_GetXFAPacketContent(document.raw, index, xml, size.value, size)
            values = map(html.unescape, XML_TEXT.findall(xml.raw.decode(errors="replace")))
            return [one_line(v) for v in values if v.strip() and not ENCODED_PICTURE.search(v)]
    return []
