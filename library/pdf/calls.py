"""The PDFium functions that are called for every line, word or object.

pypdfium2 converts and checks each argument, which takes longer than these functions do. These
bindings take only a ctypes pointer, a `ctypes.byref`, a `ctypes.c_double` or an index.
"""

import ctypes
from collections.abc import Callable
from typing import Any

import pypdfium2.raw as pdfium


class Handle(ctypes.c_void_p):
    """A result that ctypes leaves as a pointer, so that it can be passed on."""


def _unchecked(function: Any, result: Any = ctypes.c_int) -> Callable[..., Any]:
    return ctypes.cast(function, ctypes.PYFUNCTYPE(result))


char_at = _unchecked(pdfium.FPDFText_GetCharIndexAtPos)
char_code = _unchecked(pdfium.FPDFText_GetUnicode)
char_count = _unchecked(pdfium.FPDFText_CountChars)
char_font = _unchecked(pdfium.FPDFText_GetFontInfo)
char_index = _unchecked(pdfium.FPDFText_GetCharIndexFromTextIndex)
char_matrix = _unchecked(pdfium.FPDFText_GetMatrix)
char_object = _unchecked(pdfium.FPDFText_GetTextObject, Handle)
char_object_id = _unchecked(pdfium.FPDFText_GetTextObject, ctypes.c_void_p)
char_origin = _unchecked(pdfium.FPDFText_GetCharOrigin)
close_annotation = _unchecked(pdfium.FPDFPage_CloseAnnot, None)
draw_mode = _unchecked(pdfium.FPDFPath_GetDrawMode)
fill_colour = _unchecked(pdfium.FPDFPageObj_GetFillColor)
font_data = _unchecked(pdfium.FPDFFont_GetFontData)
font_flags = _unchecked(pdfium.FPDFFont_GetFlags)
font_size = _unchecked(pdfium.FPDFText_GetFontSize, ctypes.c_double)
form_object = _unchecked(pdfium.FPDFFormObj_GetObject, Handle)
form_size = _unchecked(pdfium.FPDFFormObj_CountObjects)
ink_box = _unchecked(pdfium.FPDFText_GetCharBox)
is_embedded = _unchecked(pdfium.FPDFFont_GetIsEmbedded)
is_generated = _unchecked(pdfium.FPDFText_IsGenerated)
is_unmapped = _unchecked(pdfium.FPDFText_HasUnicodeMapError)
loose_box = _unchecked(pdfium.FPDFText_GetLooseCharBox)
annotation_kind = _unchecked(pdfium.FPDFAnnot_GetSubtype)
object_bounds = _unchecked(pdfium.FPDFPageObj_GetBounds)
object_font = _unchecked(pdfium.FPDFTextObj_GetFont, ctypes.c_void_p)
object_matrix = _unchecked(pdfium.FPDFPageObj_GetMatrix)
object_type = _unchecked(pdfium.FPDFPageObj_GetType)
page_frame = _unchecked(pdfium.FPDF_GetPageBoundingBox)
page_annotation = _unchecked(pdfium.FPDFPage_GetAnnot, pdfium.FPDF_ANNOTATION)
page_annotations = _unchecked(pdfium.FPDFPage_GetAnnotCount)
page_object = _unchecked(pdfium.FPDFPage_GetObject, Handle)
page_objects = _unchecked(pdfium.FPDFPage_CountObjects)
page_rotation = _unchecked(pdfium.FPDFPage_GetRotation)
page_text = _unchecked(pdfium.FPDFText_GetText)
path_segment = _unchecked(pdfium.FPDFPath_GetPathSegment, Handle)
path_size = _unchecked(pdfium.FPDFPath_CountSegments)
render_mode = _unchecked(pdfium.FPDFTextObj_GetTextRenderMode)
segment_point = _unchecked(pdfium.FPDFPathSegment_GetPoint)
segment_type = _unchecked(pdfium.FPDFPathSegment_GetType)
text_index = _unchecked(pdfium.FPDFText_GetTextIndexFromCharIndex)


def string(function: Callable[..., int], *arguments: Any) -> str:
    """The text from a PDFium function that fills a UTF-16 buffer, with any damage replaced."""
    length = function(*arguments, None, 0)
    if length <= 2:
        return ""
    buffer = bytearray(length)
    function(*arguments, pointer_to(buffer), length)
    return buffer[:-2].decode("utf-16-le", "replace")


def pointer_to(buffer: bytearray) -> Any:
    """A ctypes array would do, but each new length of array makes a new class."""
    return ctypes.byref(ctypes.c_ushort.from_buffer(buffer))
