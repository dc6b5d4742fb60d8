"""What the stages that need the PDF make of it."""

from dataclasses import replace
from typing import TYPE_CHECKING

from library.crawl.jobs.visit import Visit
from library.pages import Page
from library.records import Status
from library.results import KeyedReference, MetadataResult, TextResult
from library.text.entry import IndexEntry

if TYPE_CHECKING:
    from library.regions.region import DocumentRegions

# A scan may carry a stamp or a page number as text. A page of prose has ten times this.
STAMP_LENGTH = 200
WHY_OCR = {
    "garbled": "has a font that does not say what its letters are, and waits for OCR",
    "outlines": "has its text drawn as shapes, and waits for OCR",
}


def read_text(visit: Visit) -> TextResult:
    from library.metadata.front.title import provisional_title

    pdf, reason = visit.pdf, visit.ocr_failure
    pages = tuple(page.text for page in pdf.pages)
    entry = IndexEntry.of(pages)
    unread = sum(len(pages[number - 1]) < STAMP_LENGTH for number in pdf.needs_ocr)
    if unread > len(pages) / 2 or (unread and not entry.words):
        status, reason = Status.NEEDS_OCR, reason or WHY_OCR.get(pdf.ocr_cause or "")
    else:
        status = Status.INDEXED if entry.words else Status.NO_TEXT
    return TextResult(
        pages=pages,
        entry=entry,
        status=status,
        reason=reason,
        title=provisional_title(pdf) if visit.is_text_only else None,
        annotations=pdf.annotations,
        form_fields=pdf.form_fields,
        needs_ocr=pdf.needs_ocr,
        scan_digest=pdf.scan_digest,
    )


def read_metadata(visit: Visit) -> MetadataResult:
    from library.metadata.describe import describe
    from library.model.citations import reference_keys
    from library.model.fingerprints import fingerprint
    from library.model.terms.counting import count_terms
    from library.model.wanted import wanted_key

    description = describe(visit.pdf, visit.layout)
    about = description.metadata
    references = tuple(
        KeyedReference(reference, frozenset(reference_keys(reference)), wanted_key(reference))
        for reference in description.references
    )
    names = [person.name for person in about.authors]
    front = about.title or "", about.abstract or "", about.keywords, names
    entries = [reference.text for reference in description.references]
    cited = [name for reference in description.references for name in reference.authors]
    terms = count_terms(*front, description.body, entries, cited)
    text = "\n".join(page.text for page in visit.pdf.pages)
    return MetadataResult(about, description.asides, references, terms, fingerprint(text))


def find_regions(visit: Visit) -> "DocumentRegions":
    from library.regions.analysis import analyse_regions
    from library.regions.figures import find_figures

    found = analyse_regions(visit.layout)
    return replace(found, figures=tuple(find_figures(visit.layout, found.regions)))


def possible_rows(page: Page) -> set[int]:
    from library.regions import screen

    return screen.possible_rows(page)
