"""What lies on top of a page: highlights, comments, form values and attached files."""

import ctypes
import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import pypdfium2.raw as pdfium

from library.pages import Annotation, Box, FormField
from library.pdf import calls
from library.pdf.extras.attachments import Attachment, is_pdf
from library.pdf.textpage import TextPage
from library.text.clean import one_line, typed
from library.text.hyphens import rejoin
from library.text.words import UNSPACED

TEXT_MARKUP = {
    pdfium.FPDF_ANNOT_HIGHLIGHT,
    pdfium.FPDF_ANNOT_UNDERLINE,
    pdfium.FPDF_ANNOT_SQUIGGLY,
    pdfium.FPDF_ANNOT_STRIKEOUT,
}
# A pop-up repeats the comment of the annotation that it belongs to.
SILENT = {pdfium.FPDF_ANNOT_LINK, pdfium.FPDF_ANNOT_POPUP}
UNSEEN = pdfium.FPDF_ANNOT_FLAG_HIDDEN | pdfium.FPDF_ANNOT_FLAG_NOVIEW

TICKED = {pdfium.FPDF_FORMFIELD_CHECKBOX, pdfium.FPDF_FORMFIELD_RADIOBUTTON}
CHOSEN = {pdfium.FPDF_FORMFIELD_COMBOBOX, pdfium.FPDF_FORMFIELD_LISTBOX}
VALUELESS = {pdfium.FPDF_FORMFIELD_PUSHBUTTON, pdfium.FPDF_FORMFIELD_SIGNATURE}
WHOLE_WORD = re.compile(rf"(?:[^\W{UNSPACED}]|\ufffe)+")
LONGEST_WORD = 40


@dataclass(slots=True)
class Overlay:
    annotations: list[Annotation] = field(default_factory=list)
    form_fields: list[FormField] = field(default_factory=list)
    attachments: list[Attachment] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)  # words that the page's own text lacks


def read_overlay(textpage: TextPage, number: int) -> Overlay:
    overlay, quoter = Overlay(), Quoter(textpage)
    for index in range(calls.page_annotations(textpage.page.raw)):
        annotation = calls.page_annotation(textpage.page.raw, index)
        kind = calls.annotation_kind(annotation)
        if kind not in SILENT and not pdfium.FPDFAnnot_GetFlags(annotation) & UNSEEN:
            if kind == pdfium.FPDF_ANNOT_WIDGET:
                _add_field(overlay, textpage, number, annotation)
            else:
                quote = quoter.quote(_covered(annotation)) if kind in TEXT_MARKUP else ""
                _add_comment(overlay, number, annotation, quote)
        calls.close_annotation(annotation)
    return overlay


def _add_comment(overlay: Overlay, number: int, annotation: Any, quote: str) -> None:
    comment = _entry(annotation, b"Contents")
    if one_line(comment) == quote:  # some viewers fill the comment with the highlighted words
        comment = ""
    if quote or comment:
        kind = "highlight" if quote else "note"
        overlay.annotations.append(Annotation(number, kind, quote, comment))
    if comment:
        overlay.texts.append(comment)
    if (attached := pdfium.FPDFAnnot_GetFileAttachment(annotation)) and is_pdf(attached):
        overlay.attachments.append(Attachment(attached))


def _add_field(overlay: Overlay, textpage: TextPage, number: int, widget: Any) -> None:
    form = textpage.page.formenv
    kind = pdfium.FPDFAnnot_GetFormFieldType(form, widget) if form else -1
    if kind < 0:  # tools that merge PDFs often keep the fields and lose the form
        name, value = _entry(widget, b"T"), _entry(widget, b"V")
        flags = _number(widget, b"Ff")
        is_words = pdfium.FPDFAnnot_GetValueType(widget, b"V") == pdfium.FPDF_OBJECT_STRING
    else:
        name = one_line(calls.string(pdfium.FPDFAnnot_GetFormFieldName, form, widget))
        value = _value(form, widget, kind)
        flags = pdfium.FPDFAnnot_GetFormFieldFlags(form, widget)
        is_words = kind not in TICKED
    if not value or value == "Off" or flags & pdfium.FPDF_FORMFLAG_TEXT_PASSWORD:
        return
    overlay.form_fields.append(FormField(number, name, value, textpage.displayed(*_bounds(widget))))
    if is_words:
        overlay.texts.append(value)


def _value(form: Any, widget: Any, kind: int) -> str:
    """A field's value as it is shown: for a list, the labels of the chosen items."""
    if kind in VALUELESS:
        return ""
    if kind in TICKED:
        return _entry(widget, b"AS")
    labels = [
        calls.string(pdfium.FPDFAnnot_GetOptionLabel, form, widget, option)
        for option in range(pdfium.FPDFAnnot_GetOptionCount(form, widget) if kind in CHOSEN else 0)
        if pdfium.FPDFAnnot_IsOptionSelected(form, widget, option)
    ]
    return typed(
        ", ".join(labels) or calls.string(pdfium.FPDFAnnot_GetFormFieldValue, form, widget)
    )


def _entry(annotation: Any, key: bytes) -> str:
    return typed(calls.string(pdfium.FPDFAnnot_GetStringValue, annotation, key))


def _number(annotation: Any, key: bytes) -> int:
    number = ctypes.c_float()
    pdfium.FPDFAnnot_GetNumberValue(annotation, key, number)
    return int(number.value)


def _bounds(annotation: Any) -> Box:
    rect = pdfium.FS_RECTF()
    pdfium.FPDFAnnot_GetRect(annotation, rect)
    return _around([rect.left, rect.right], [rect.bottom, rect.top])


def _covered(annotation: Any) -> list[Box]:
    """The stretch that a highlight covers on each of its lines."""
    boxes, quad = [], pdfium.FS_QUADPOINTSF()
    for index in range(pdfium.FPDFAnnot_CountAttachmentPoints(annotation)):
        pdfium.FPDFAnnot_GetAttachmentPoints(annotation, index, quad)
        xs, ys = [quad.x1, quad.x2, quad.x3, quad.x4], [quad.y1, quad.y2, quad.y3, quad.y4]
        boxes.append(_around(xs, ys))
    return boxes or [_bounds(annotation)]


def _around(xs: list[float], ys: list[float]) -> Box:
    return Box(min(xs), min(ys), max(xs), max(ys))


def _reach(offsets: set[int]) -> tuple[int, int]:
    return max(min(offsets) - LONGEST_WORD, 0), max(offsets) + LONGEST_WORD


class Quoter:
    """Finds the words under highlights. The page is measured once, and only if it has any."""

    def __init__(self, textpage: TextPage) -> None:
        self._textpage = textpage

    @cached_property
    def _centres(self) -> list[tuple[float, float, int]]:
        """The y, x and offset of each printed character, from the foot of the page."""
        cells = (
            (self._textpage.cell(offset), offset)
            for offset, character in enumerate(self._textpage.characters)
            if not character.isspace()
        )
        return sorted(((y0 + y1) / 2, (x0 + x1) / 2, at) for (x0, y0, x1, y1), at in cells)

    def quote(self, boxes: list[Box]) -> str:
        centres, characters = self._centres, self._textpage.characters
        covered = {
            offset
            for x0, y0, x1, y1 in boxes
            for _, x, offset in centres[bisect_left(centres, (y0,)) : bisect_right(centres, (y1,))]
            if x0 <= x <= x1
        }
        covered |= {  # a hand that marks a word seldom catches all of it
            offset
            for word in (WHOLE_WORD.finditer(characters, *_reach(covered)) if covered else ())
            if not covered.isdisjoint(range(*word.span()))
            for offset in range(*word.span())
        }
        text = "".join(
            characters[offset] if offset - 1 in covered else "\n" + characters[offset]
            for offset in sorted(covered)
        )
        return one_line(rejoin([text.replace("\ufffe", "-\n")])[0])
