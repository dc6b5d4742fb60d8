"""What lies on top of a page: highlights, comments, form values and attached files."""

import ctypes
from dataclasses import dataclass, field
from typing import Any

import pypdfium2.raw as pdfium

from library.pages import Annotation, Box, FormField
from library.pdf import calls
from library.pdf.attachments import Attachment, is_pdf
from library.pdf.quotes import Quoter
from library.pdf.sheet import Sheet
from library.text.clean import one_line, typed

TEXT_MARKUP = {
    pdfium.FPDF_ANNOT_HIGHLIGHT,
    pdfium.FPDF_ANNOT_UNDERLINE,
    pdfium.FPDF_ANNOT_SQUIGGLY,
    pdfium.FPDF_ANNOT_STRIKEOUT,
}
# A pop-up repeats the comment of the mark that it belongs to.
SILENT = {pdfium.FPDF_ANNOT_LINK, pdfium.FPDF_ANNOT_POPUP}
UNSEEN = pdfium.FPDF_ANNOT_FLAG_HIDDEN | pdfium.FPDF_ANNOT_FLAG_NOVIEW

TICKED = {pdfium.FPDF_FORMFIELD_CHECKBOX, pdfium.FPDF_FORMFIELD_RADIOBUTTON}
CHOSEN = {pdfium.FPDF_FORMFIELD_COMBOBOX, pdfium.FPDF_FORMFIELD_LISTBOX}
VALUELESS = {pdfium.FPDF_FORMFIELD_PUSHBUTTON, pdfium.FPDF_FORMFIELD_SIGNATURE}


@dataclass(slots=True)
class Marks:
    annotations: list[Annotation] = field(default_factory=list)
    form_fields: list[FormField] = field(default_factory=list)
    attachments: list[Attachment] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)  # words that the page's own text lacks


def read_marks(sheet: Sheet, number: int) -> Marks:
    marks, quoter = Marks(), Quoter(sheet)
    for index in range(calls.page_marks(sheet.page.raw)):
        mark = calls.page_mark(sheet.page.raw, index)
        kind = calls.mark_kind(mark)
        if kind not in SILENT and not pdfium.FPDFAnnot_GetFlags(mark) & UNSEEN:
            if kind == pdfium.FPDF_ANNOT_WIDGET:
                _add_field(marks, sheet, number, mark)
            else:
                quote = quoter.quote(_covered(mark)) if kind in TEXT_MARKUP else ""
                _add_comment(marks, number, mark, quote)
        calls.close_mark(mark)
    return marks


def _add_comment(marks: Marks, number: int, mark: Any, quote: str) -> None:
    comment = _entry(mark, b"Contents")
    if one_line(comment) == quote:  # some viewers fill the comment with the highlighted words
        comment = ""
    if quote or comment:
        kind = "highlight" if quote else "note"
        marks.annotations.append(Annotation(number, kind, quote, comment))
    if comment:
        marks.texts.append(comment)
    if (attached := pdfium.FPDFAnnot_GetFileAttachment(mark)) and is_pdf(attached):
        marks.attachments.append(Attachment(attached))


def _add_field(marks: Marks, sheet: Sheet, number: int, widget: Any) -> None:
    form = sheet.page.formenv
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
    marks.form_fields.append(FormField(number, name, value, sheet.displayed(*_bounds(widget))))
    if is_words:
        marks.texts.append(value)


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


def _entry(mark: Any, key: bytes) -> str:
    return typed(calls.string(pdfium.FPDFAnnot_GetStringValue, mark, key))


def _number(mark: Any, key: bytes) -> int:
    number = ctypes.c_float()
    pdfium.FPDFAnnot_GetNumberValue(mark, key, number)
    return int(number.value)


def _bounds(mark: Any) -> Box:
    rect = pdfium.FS_RECTF()
    pdfium.FPDFAnnot_GetRect(mark, rect)
    return _around([rect.left, rect.right], [rect.bottom, rect.top])


def _covered(mark: Any) -> list[Box]:
    """The stretch that a highlight covers on each of its lines."""
    boxes, quad = [], pdfium.FS_QUADPOINTSF()
    for index in range(pdfium.FPDFAnnot_CountAttachmentPoints(mark)):
        pdfium.FPDFAnnot_GetAttachmentPoints(mark, index, quad)
        xs, ys = [quad.x1, quad.x2, quad.x3, quad.x4], [quad.y1, quad.y2, quad.y3, quad.y4]
        boxes.append(_around(xs, ys))
    return boxes or [_bounds(mark)]


def _around(xs: list[float], ys: list[float]) -> Box:
    return Box(min(xs), min(ys), max(xs), max(ys))
