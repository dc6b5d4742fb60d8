"""PDFs inside a PDF, as in a portfolio, and the limits that they share with it."""

import ctypes
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NewType

import pypdfium2
import pypdfium2.raw as pdfium

from library.errors import UnreadableError
from library.pdf import calls
from library.pdf.limits import MAX_ATTACHED_BYTES, MAX_ATTACHMENT_DEPTH, MAX_ATTACHMENTS, MAX_PAGES

# PDFium's handle, which is good for as long as the document is open.
Attachment = NewType("Attachment", object)


class OverLimitError(UnreadableError):
    """A file's attachments are past a limit."""


@dataclass(slots=True)
class Budget:
    """What one file has used up, with all that is attached to it."""

    pages: int = 0
    files: int = 0
    size: int = 0

    def take_pages(self, count: int) -> None:
        self.pages += count
        if self.pages > MAX_PAGES:
            raise OverLimitError(f"has more than {MAX_PAGES:,} pages with its attachments")

    def unpack(self, attachment: Attachment, depth: int) -> bytes:
        if depth > MAX_ATTACHMENT_DEPTH:
            raise OverLimitError(f"has attachments nested more than {MAX_ATTACHMENT_DEPTH} deep")
        self.files += 1
        if self.files > MAX_ATTACHMENTS:
            raise OverLimitError(f"has more than {MAX_ATTACHMENTS:,} attached PDFs")
        size = ctypes.c_ulong()
        pdfium.FPDFAttachment_GetFile(attachment, None, 0, size)
        self.size += size.value
        if self.size > MAX_ATTACHED_BYTES:
            raise OverLimitError(f"has more than {MAX_ATTACHED_BYTES // 10**6:,} MB of attachments")
        buffer = ctypes.create_string_buffer(size.value)
        pdfium.FPDFAttachment_GetFile(attachment, buffer, size.value, size)
        return buffer.raw


def is_pdf(attachment: Any) -> bool:
    name = calls.string(pdfium.FPDFAttachment_GetName, attachment)
    media_type = calls.string(pdfium.FPDFAttachment_GetSubtype, attachment)
    return name.lower().endswith(".pdf") or media_type == "application/pdf"


def read_attachments(document: pypdfium2.PdfDocument) -> Iterator[Attachment]:
    for index in range(pdfium.FPDFDoc_GetAttachmentCount(document.raw)):
        handle = pdfium.FPDFDoc_GetAttachment(document.raw, index)
        if handle and is_pdf(handle):
            yield Attachment(handle)
