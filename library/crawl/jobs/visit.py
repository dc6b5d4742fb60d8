"""Open a PDF once, and run every analysis that is due for it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from library.pages import Page, ParsedPdf
from library.pdf.limits import MIN_DECIPHERED_PAGES
from library.pdf.passwords import unlocking
from library.records import File

if TYPE_CHECKING:
    from library.layout.document import DocumentLayout

Value = TypeVar("Value")


@dataclass(frozen=True)
class Visit:
    """What each analysis is handed."""

    pdf: ParsedPdf  # with what OCR has read of it
    is_text_only: bool = False  # only the first page has lines
    ocr_failure: str | None = None

    @cached_property
    def layout(self) -> "DocumentLayout":
        from library.layout.document import DocumentLayout

        return DocumentLayout(self.pdf.pages)


@dataclass(frozen=True, slots=True)
class VisitTask:
    document: int
    file: File
    analyses: Mapping[str, Callable[[Visit], object]]  # by stage
    is_text_only: bool
    screens: Sequence[Callable[[Page], set[int]]]  # each names the lines whose words it wants
    scans: Mapping[int, Page | str]  # by page: what OCR read there, or why it failed
    passwords: Sequence[str] = field(repr=False)


@dataclass(frozen=True, slots=True)
class OcrTask:
    document: int
    file: File
    numbers: Sequence[int]
    passwords: Sequence[str] = field(repr=False)

    @property
    def is_for_deciphering(self) -> bool:
        return len(self.numbers) >= MIN_DECIPHERED_PAGES


def visit(task: VisitTask) -> dict[str, object] | None:
    """The result of each analysis, by stage."""

    def analyse() -> dict[str, object]:
        pdf = _with_scans(unlocking(partial(_read, task), task.passwords), task.scans)
        failure = next((scan for scan in task.scans.values() if isinstance(scan, str)), None)
        opened = Visit(pdf, task.is_text_only, failure)
        return {stage: analysis(opened) for stage, analysis in task.analyses.items()}

    return _unless_changed(task.file, analyse)


def read_scanned(task: OcrTask) -> list[Page] | None:
    """By OCR; or, of many pages, those that can be read by learning the letters of their fonts."""
    from library.pdf.ocr import ocr_page
    from library.pdf.ocr.decipher import decipher

    def read(password: str | None) -> list[Page]:
        path = Path(task.file.path)
        if task.is_for_deciphering:
            return decipher(path, task.numbers, password)
        return [ocr_page(path, number, password) for number in task.numbers]

    return _unless_changed(task.file, lambda: unlocking(read, task.passwords))


def _unless_changed(file: File, work: Callable[[], Value]) -> Value | None:
    """None if the file is no longer the one that was hashed; the next scan will take it up."""
    try:
        result = work()
    except Exception:
        if _has_changed(file):
            return None
        raise
    return None if _has_changed(file) else result


def _has_changed(file: File) -> bool:
    try:
        now = Path(file.path).stat()
    except OSError:
        return True
    return file.modified >= 0 and (now.st_size, now.st_mtime_ns) != (file.size, file.modified)


def _read(task: VisitTask, password: str | None) -> ParsedPdf:
    from library.pdf.read import read_pdf

    def wants_geometry(page: Page) -> set[int]:
        return {number for screen in task.screens for number in screen(page)}

    path, text_only = Path(task.file.path), task.is_text_only
    return read_pdf(path, password=password, text_only=text_only, wants_geometry=wants_geometry)


def _with_scans(pdf: ParsedPdf, scans: Mapping[int, Page | str]) -> ParsedPdf:
    recognised = {number: scan for number, scan in scans.items() if isinstance(scan, Page)}
    if not recognised:
        return pdf
    from library.pdf import ocr

    def merged(page: Page) -> Page:
        if not (scan := recognised.get(page.number)):
            return page
        fuller = scan if len(page.text) < len(scan.text) / 2 else page
        return replace(fuller, text=ocr.merge(page.text, scan.text))

    waiting = tuple(number for number in pdf.needs_ocr if number not in recognised)
    return replace(pdf, pages=tuple(map(merged, pdf.pages)), needs_ocr=waiting)
