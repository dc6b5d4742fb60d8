"""A page's own links: those to places in the document, and those to the web or to mail."""

import ctypes
import re
from collections.abc import Iterator
from typing import Any

import pypdfium2.raw as pdfium

from library.pages import Link
from library.pdf.textpage import TextPage

# A link that would start a program, open a file or run a script is no link here.
SAFE_ADDRESS = re.compile(r"(?:https?://|mailto:)\S+", re.IGNORECASE)
MAX_LINKS = 2000
# Which of the numbers of each kind of view is its top edge.
TOP_OF_VIEW = {
    pdfium.PDFDEST_VIEW_FITH: 0,
    pdfium.PDFDEST_VIEW_FITBH: 0,
    pdfium.PDFDEST_VIEW_FITR: 3,
}


def read_links(document: Any, textpage: TextPage) -> Iterator[Link]:
    position, link, rect = ctypes.c_int(), pdfium.FPDF_LINK(), pdfium.FS_RECTF()
    for _ in range(MAX_LINKS):
        if not pdfium.FPDFLink_Enumerate(textpage.page.raw, position, link):
            return
        pdfium.FPDFLink_GetAnnotRect(link, rect)
        (x0, x1), (y0, y1) = sorted((rect.left, rect.right)), sorted((rect.bottom, rect.top))
        box = textpage.displayed(x0, y0, x1, y1)
        action = pdfium.FPDFLink_GetAction(link)
        kind = pdfium.FPDFAction_GetType(action) if action else pdfium.PDFACTION_GOTO
        if kind == pdfium.PDFACTION_URI:
            if SAFE_ADDRESS.fullmatch(address := _address(document, action)):
                yield Link(box, address=address)
        elif kind == pdfium.PDFACTION_GOTO:
            destination = pdfium.FPDFLink_GetDest(document, link)
            if (index := pdfium.FPDFDest_GetDestPageIndex(document, destination)) >= 0:
                yield Link(box, page=index + 1, y=_height(destination, textpage))


def _address(document: Any, action: Any) -> str:
    buffer = ctypes.create_string_buffer(pdfium.FPDFAction_GetURIPath(document, action, None, 0))
    pdfium.FPDFAction_GetURIPath(document, action, buffer, len(buffer))
    address = buffer.value.decode(errors="replace").strip().replace(" ", "%20")
    return f"http://{address}" if address.startswith("www.") else address


def _height(destination: Any, textpage: TextPage) -> float | None:
    """How high on its page a link leads, if that page is cropped and turned as this one is."""
    has_x, has_y, has_zoom = (ctypes.c_int() for _ in range(3))
    x, y, zoom = (ctypes.c_float() for _ in range(3))
    if not pdfium.FPDFDest_GetLocationInPage(destination, has_x, has_y, has_zoom, x, y, zoom):
        count, numbers = ctypes.c_ulong(), (ctypes.c_float * 4)()
        view = pdfium.FPDFDest_GetView(destination, count, numbers)
        at = TOP_OF_VIEW.get(view, len(numbers))
        has_y.value, y.value = (True, numbers[at]) if at < count.value else (False, 0)
    return textpage.displayed(x.value, y.value, x.value, y.value).y0 if has_y.value else None
