"""One open PDFium page: its characters, and the frame that turns its space into display space."""

import ctypes

import pypdfium2
import pypdfium2.raw as pdfium

from library.pages import Box


class Sheet:
    def __init__(self, page: pypdfium2.PdfPage) -> None:
        self.page = page
        self._textpage = page.get_textpage()
        self.textpage = self._textpage.raw
        self.width, self.height = page.get_size()
        self.rotation: int = page.get_rotation()
        self._frame: tuple[float, float, float, float] = page.get_bbox()
        self._rect = pdfium.FS_RECTF()
        count = pdfium.FPDFText_CountChars(self.textpage)
        buffer = (ctypes.c_ushort * (2 * count + 1))()
        units = max(pdfium.FPDFText_GetText(self.textpage, 0, count, buffer) - 1, 0)
        self.characters = bytes(buffer)[: 2 * units].decode("utf-16-le", "replace")
        self._aligned = len(self.characters) == count

    def index(self, offset: int) -> int:
        """PDFium's index of the character at an offset into `characters`."""
        if self._aligned:
            return offset
        units = len(self.characters[:offset].encode("utf-16-le")) // 2
        return int(pdfium.FPDFText_GetCharIndexFromTextIndex(self.textpage, units))

    def span_box(self, start: int, end: int) -> Box:
        """The box around the first and the last of `characters[start:end]`."""
        rect = self._rect
        pdfium.FPDFText_GetLooseCharBox(self.textpage, self.index(start), rect)
        left, bottom, right, top = rect.left, rect.bottom, rect.right, rect.top
        pdfium.FPDFText_GetLooseCharBox(self.textpage, self.index(end - 1), rect)
        return self.displayed(
            min(left, rect.left),
            min(bottom, rect.bottom),
            max(right, rect.right),
            max(top, rect.top),
        )

    def displayed(self, x0: float, y0: float, x1: float, y1: float) -> Box:
        """A box of the page's own space, after cropping and rotation."""
        left, bottom, right, top = self._frame
        match self.rotation:
            case 90:
                return Box(y0 - bottom, right - x1, y1 - bottom, right - x0)
            case 180:
                return Box(right - x1, top - y1, right - x0, top - y0)
            case 270:
                return Box(top - y1, x0 - left, top - y0, x1 - left)
        return Box(x0 - left, y0 - bottom, x1 - left, y1 - bottom)
