"""What the workers are asked to do. Only they import the code that does it, and PDFium."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from library.findings import Errand, Findings
from library.pages import Page
from library.records import File


@dataclass(frozen=True, slots=True)
class Visit:
    errand: Errand
    scans: Mapping[int, Page | str]  # by page: what OCR read there, or why it failed
    passwords: Sequence[str] = field(repr=False)


@dataclass(frozen=True, slots=True)
class ScanJob:
    document: int
    file: File
    number: int
    passwords: Sequence[str] = field(repr=False)


def visit(job: Visit) -> Findings | None:
    from library.crawl import visit as work

    return work.visit(job)


def scan_page(job: ScanJob) -> Page | None:
    from library.crawl import visit as work

    return work.scan_page(job)
