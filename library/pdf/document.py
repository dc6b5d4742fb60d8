"""Open a PDF, or say in the user's terms why it cannot be opened."""

import logging
import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple
from weakref import WeakKeyDictionary

import pypdfium2
import pypdfium2.raw as pdfium

from library.errors import LockedError, NotFoundError, UnreadableError
from library.pdf.limits import MAX_FILE_BYTES, MAX_PAGE_POINTS, MAX_PAGES

# A file on disk, or one that was attached to another.
Source = Path | bytes

# PDFium reads a file in blocks of 512 bytes, so a small one is quicker to read from memory.
IN_MEMORY_BYTES = 16_000_000
HEAD_BYTES = 65_536  # how far into a file its header may be
BLOCK_BYTES = 1_000_000
TRAILERS = b"trailer", b"startxref", b"%%EOF"
CUT_SHORT = "is cut short; it may still be downloading, or need downloading again"
WEB_PAGE = re.compile(rb"<(?:!doctype\s+html|html|head|body|script|meta|title)\b", re.IGNORECASE)

logging.getLogger("pypdfium2").setLevel(logging.ERROR)  # its warnings are for programmers

_bitmap_fonts: WeakKeyDictionary[pypdfium2.PdfDocument, dict[int, int]] = WeakKeyDictionary()


class DamagedError(UnreadableError):
    """A PDF, or a page of it, that PDFium cannot parse. Another reader may."""


class OpenPage(NamedTuple):
    """PDFium's handles. Unlike pypdfium2's page, this costs nothing to make, and cannot draw."""

    raw: Any
    formenv: Any
    # Type 3 fonts have no names, so they are numbered as they are met, through the whole file.
    bitmap_fonts: dict[int, int]

    def close(self) -> None:
        pdfium.FPDF_ClosePage(self.raw)


def open_pdf(source: Source, password: str | None) -> pypdfium2.PdfDocument:
    try:
        document = _load(source, password)
    except OSError as error:
        cause = error.strerror or "it is no longer there"
        raise UnreadableError(f"cannot be opened: {cause}") from None
    if (pages := len(document)) > MAX_PAGES:
        document.close()
        raise UnreadableError(f"has {pages:,} pages, and the limit is {MAX_PAGES:,}")
    if document.get_formtype() != pdfium.FORMTYPE_NONE:
        document.init_forms()
    return document


def _load(source: Source, password: str | None) -> pypdfium2.PdfDocument:
    size = size_of(source)
    if not size:
        raise UnreadableError("is empty")
    if size > MAX_FILE_BYTES:
        raise UnreadableError(
            f"is {size // 10**6:,} MB, and the limit is {MAX_FILE_BYTES // 10**6:,} MB"
        )
    if isinstance(source, Path) and size <= IN_MEMORY_BYTES:
        source = source.read_bytes()
    if isinstance(source, bytes):  # PDFium allows only 1,024 bytes of anything else in front
        source = source[max(source.find(b"%PDF-", 0, HEAD_BYTES), 0) :]
    # A file that needs no password refuses any that is given.
    for attempt in dict.fromkeys([None, password or None]):
        try:
            document = pypdfium2.PdfDocument(source, attempt)
        except pypdfium2.PdfiumError as error:
            if error.err_code == pdfium.FPDF_ERR_SECURITY:
                raise UnreadableError("is protected by DRM or by a certificate") from None
            if error.err_code != pdfium.FPDF_ERR_PASSWORD:
                raise diagnose(source) from None
            continue
        # PDFium rebuilds a lost table of objects, and then shows what pages it can find.
        if not pdfium.FPDF_DocumentHasValidCrossReferenceTable(document) and _is_cut_short(source):
            document.close()
            raise UnreadableError(CUT_SHORT)
        return document
    raise LockedError("does not open with this password" if password else "needs a password")


def diagnose(source: Source) -> UnreadableError:
    """What is wrong with a file that gives no pages."""
    with stream(source) as file:
        head = file.read(HEAD_BYTES)
    if b"%PDF-" not in head and b"endobj" not in head:
        if WEB_PAGE.search(head.replace(b"\0", b"")):
            return UnreadableError("is a web page (HTML) saved as a PDF; download it again")
        if not head.strip(b"\0"):
            return UnreadableError("holds only zeros; it may still be downloading")
        return UnreadableError("is not a PDF")
    return UnreadableError(CUT_SHORT) if _is_cut_short(source) else DamagedError("is damaged")


def _is_cut_short(source: Source) -> bool:
    """Whether no trailer follows the last object. Downloads may be padded, with zeros or a page."""
    with stream(source) as file:
        for start in reversed(range(0, size_of(source), BLOCK_BYTES)):
            file.seek(start)
            block = file.read(BLOCK_BYTES + 8)
            trailer, last_object = max(map(block.rfind, TRAILERS)), block.rfind(b" obj")
            if trailer != last_object:
                return trailer < last_object
    return True


def size_of(source: Source) -> int:
    return len(source) if isinstance(source, bytes) else source.stat().st_size


def stream(source: Source) -> BinaryIO:
    return BytesIO(source) if isinstance(source, bytes) else source.open("rb")


def load_page(document: pypdfium2.PdfDocument, number: int) -> OpenPage:
    raw = pdfium.FPDF_LoadPage(document.raw, number - 1)
    if not raw:
        raise DamagedError(f"is damaged on page {number}")
    side = max(pdfium.FPDF_GetPageWidthF(raw), pdfium.FPDF_GetPageHeightF(raw))
    if side > MAX_PAGE_POINTS:
        pdfium.FPDF_ClosePage(raw)
        raise UnreadableError(
            f"has a page that is {side:,.0f} points long, and the limit is {MAX_PAGE_POINTS:,}"
        )
    return OpenPage(raw, document.formenv, _bitmap_fonts.setdefault(document, {}))


@contextmanager
def one_page(path: Path, number: int, password: str | None) -> Iterator[pypdfium2.PdfPage]:
    """A page that can be drawn, with its form."""
    with closing(open_pdf(path, password)) as document:
        if not 1 <= number <= len(document):
            raise NotFoundError(f"{path.name} has no page {number}: its last is {len(document)}.")
        try:
            page = document[number - 1]
        except pypdfium2.PdfiumError:
            raise DamagedError(f"is damaged on page {number}") from None
        yield page
