"""One visit to a PDF: every page is opened once, and gives as much detail as was asked for.

PDFium reads first. pdfminer rereads the pages that PDFium fails on, garbles or drops, and what
is still unread after that is left to OCR.
"""

import hashlib
from collections.abc import Callable, Collection, Container, Iterable, Iterator
from contextlib import closing, nullcontext
from dataclasses import dataclass, field, replace
from pathlib import Path
from statistics import mode

import pypdfium2

from library.errors import UnreadableError
from library.layout.line_numbers import text_without_line_numbers
from library.layout.page_breaks import text_across_pages
from library.pages import Line, Page, ParsedPdf
from library.pdf.document import DamagedError, Source, diagnose, load_page, open_pdf, size_of
from library.pdf.extras.annotations import Overlay, read_overlay
from library.pdf.extras.attachments import Attachment, Budget, OverLimitError, read_attachments
from library.pdf.extras.contents import read_info, read_outline, read_xfa_values
from library.pdf.limits import MAX_PAGES
from library.pdf.lines import BYLINE_PAGES, read_lines
from library.pdf.ocr.need import Inventory, pages_for_ocr, picture_checksums, take_inventory
from library.pdf.repair import LEGIBLE, repair
from library.pdf.repair.habits import Habits
from library.pdf.textpage import TextPage
from library.pdf.words import read_geometry
from library.text.clean import clean
from library.text.hyphens import rejoin
from library.text.legibility import legibility

# The pages of a file share their fonts, so after this many failures in a row pdfminer gives up.
MAX_FAILED_REREADS = 2
# PDFium keeps every picture that it has met until the file is closed, so a large scan is opened
# afresh after about this much of it.
BYTES_PER_OPENING = 100_000_000
A4 = 595.0, 842.0  # for a page that is too damaged to have a size


@dataclass(frozen=True, slots=True)
class ReadOptions:
    password: str | None
    text_only: bool = True
    wants_geometry: Callable[[Page], bool | Collection[int]] | None = None

    def wants_lines(self, number: int) -> bool:
        return number == 1 or not self.text_only

    def wants_bylines(self, number: int) -> bool:
        return number <= BYLINE_PAGES and not self.text_only


@dataclass(slots=True)
class PageDraft:
    """A page before the rest of its document is known."""

    page: Page
    inventory: Inventory
    overlay: Overlay = field(default_factory=Overlay)
    wants_rereading: bool = False
    is_damaged: bool = False


def read_pdf(
    path: Path,
    *,
    password: str | None = None,
    text_only: bool = False,
    wants_geometry: Callable[[Page], bool | Collection[int]] | None = None,
) -> ParsedPdf:
    """Read the text of every page.

    Pages come with their lines, and those for which `wants_geometry` holds come with their words
    and rules too. It may name lines instead, and each of the others then comes as a single word.
    `text_only` leaves out the outline, and all lines but the first page's, which give a title.
    The text of a page ends with its form values and comments, and that of the last page with the
    text of attached PDFs.
    """
    return _read(path, ReadOptions(password, text_only, wants_geometry), Budget())


def _read(source: Source, options: ReadOptions, budget: Budget, depth: int = 0) -> ParsedPdf:
    try:
        document = open_pdf(source, options.password)
    except DamagedError:
        if pages := _salvage(source, options):
            return ParsedPdf(pages)
        raise

    def attached(attachments: Iterable[Attachment]) -> list[str]:
        return [text for each in attachments for text in _attached(each, options, budget, depth)]

    with closing(document):
        count = len(document)
        budget.take_pages(count)
        outline = () if options.text_only else read_outline(document)
        info = read_info(document)
        appendix = read_xfa_values(document) + attached(read_attachments(document))
        drafts: list[PageDraft] = []
        habits = Habits()
        for number, opened in _openings(source, document, options.password):
            known = habits.count
            draft = _draft(opened, number, options, habits)
            if habits.count > known:  # the pages before have that fault too
                drafts = [
                    replace(_draft(opened, each.page.number, options, habits), overlay=each.overlay)
                    for each in drafts
                ]
            drafts.append(draft)
            draft.overlay.texts += attached(draft.overlay.attachments)
    drafts[-1].overlay.texts += appendix
    _reread(source, options, drafts)
    if any(draft.is_damaged for draft in drafts) and not any(draft.page.text for draft in drafts):
        raise diagnose(source)
    texts = _continuous([draft.page.text for draft in drafts])
    needs_ocr = pages_for_ocr([draft.inventory for draft in drafts])
    scanned = {*needs_ocr, *(d.page.number for d in drafts if d.inventory.hidden_characters)}
    return ParsedPdf(
        tuple(
            replace(draft.page, text="\n".join([text, *draft.overlay.texts]).strip())
            for draft, text in zip(drafts, texts, strict=True)
        ),
        outline,
        info,
        tuple(annotation for draft in drafts for annotation in draft.overlay.annotations),
        tuple(form_field for draft in drafts for form_field in draft.overlay.form_fields),
        needs_ocr,
        _scan_digest(source, options, drafts) if 2 * len(scanned) > count else None,
        mode(drafts[number - 1].inventory.cause for number in needs_ocr) if needs_ocr else None,
    )


def _continuous(texts: list[str]) -> list[str]:
    """The pages' text, with nothing left that breaks a word or a phrase."""
    return rejoin(text_across_pages(text_without_line_numbers(texts)))


def _scan_digest(source: Source, options: ReadOptions, drafts: list[PageDraft]) -> str | None:
    """A scan has no words to know it by, but its pictures are its own. An OCR layer is left out."""
    checksums = []
    with closing(open_pdf(source, options.password)) as document:
        for number, opened in _openings(source, document, options.password):
            inventory = drafts[number - 1].inventory
            if inventory.hidden_characters:
                checksums.append(inventory.checksums)
            elif inventory.pictures:
                with closing(load_page(opened, number)) as page:
                    checksums.append(picture_checksums(page.raw))
    texts = ["" if draft.inventory.hidden_characters else draft.page.text for draft in drafts]
    content = ascii([checksums, texts])
    return hashlib.sha256(content.encode()).hexdigest() if any(checksums) else None


def _openings(
    source: Source, document: pypdfium2.PdfDocument, password: str | None
) -> Iterator[tuple[int, pypdfium2.PdfDocument]]:
    """Each page number, with an open document to read it from."""
    numbers = range(1, len(document) + 1)
    step = max(len(numbers) * BYTES_PER_OPENING // size_of(source), 1)
    for start in range(0, len(numbers), step):
        is_whole = step >= len(numbers)
        with nullcontext(document) if is_whole else closing(open_pdf(source, password)) as opened:
            yield from ((number, opened) for number in numbers[start : start + step])


def _draft(
    document: pypdfium2.PdfDocument, number: int, options: ReadOptions, habits: Habits
) -> PageDraft:
    try:
        opened = load_page(document, number)
    except DamagedError:
        blank = Page(number, *A4, "")
        return PageDraft(blank, Inventory(number, 0), wants_rereading=True, is_damaged=True)
    with closing(opened), closing(TextPage(opened)) as textpage:
        is_trusted = repair(textpage, habits)
        lines: tuple[Line, ...] = ()
        if options.wants_lines(number):
            lines = read_lines(textpage, with_bylines=options.wants_bylines(number))
        text = clean(textpage.characters.replace("\ufffe", "-\n"))
        page = Page(number, textpage.width, textpage.height, text, lines)
        if options.wants_geometry and (wanted := options.wants_geometry(page)):
            parted = range(len(lines)) if isinstance(wanted, bool) else wanted
            page = replace(page, geometry=read_geometry(textpage, lines, parted))
        inventory = take_inventory(textpage, number, len(document), is_trusted)
        # No reader can tell what the glyphs of a bitmap font mean, if the font does not say.
        wants_rereading = bool(inventory.dropped_texts) or not (
            is_trusted or textpage.is_in_bitmap_font()
        )
        return PageDraft(page, inventory, read_overlay(textpage, number), wants_rereading)


def _reread(source: Source, options: ReadOptions, drafts: list[PageDraft]) -> None:
    failures = 0
    numbers = {draft.page.number for draft in drafts if draft.wants_rereading}
    for page in _with_pdfminer(source, options, numbers, len(drafts)) if numbers else ():
        draft = drafts[page.number - 1]
        if _is_better(page.text, draft.page.text):
            draft.page, failures = page, 0
            draft.inventory = replace(draft.inventory, characters=len(page.text), is_trusted=True)
        elif (failures := failures + 1) == MAX_FAILED_REREADS:
            return


def _is_better(text: str, than: str) -> bool:
    score = legibility(text)
    return score >= LEGIBLE and score * len(text) > 1.2 * legibility(than) * len(than)


def _with_pdfminer(
    source: Source, options: ReadOptions, numbers: Container[int], count: int | None = None
) -> Iterator[Page]:
    from library.pdf.miner import reread

    for page in reread(source, options.password, numbers, count):
        yield page if options.wants_lines(page.number) else replace(page, lines=())


def _salvage(source: Source, options: ReadOptions) -> tuple[Page, ...]:
    """The pages of a file that PDFium cannot open, if pdfminer finds words in it."""
    pages = list(_with_pdfminer(source, options, range(MAX_PAGES + 1)))
    texts = _continuous([page.text for page in pages])
    if not any(_is_better(text, "") for text in texts):
        return ()
    return tuple(replace(page, text=text) for page, text in zip(pages, texts, strict=True))


def _attached(
    attachment: Attachment, options: ReadOptions, budget: Budget, depth: int
) -> list[str]:
    """An attachment that is locked or damaged does not spoil the file that carries it."""
    content = budget.unpack(attachment, depth + 1)
    try:
        pdf = _read(content, ReadOptions(options.password), budget, depth + 1)
    except OverLimitError:
        raise
    except UnreadableError:
        return []
    return [page.text for page in pdf.pages if page.text]
