"""What kind of document some pages make. Each kind has its signals, and the highest sum wins."""

import re
from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from library.layout.blocks import body_style
from library.lexicon.headings import CHAPTER_WORDS, SUPPLEMENT_WORDS
from library.lexicon.prose import is_prose
from library.metadata.description import Metadata
from library.metadata.fields import Kind
from library.metadata.scoring import MIN_SCORE, Candidate, Signals, weigh
from library.pages import Line, Page

MAX_SLIDE_TEXT = 1200  # characters on a typical page
MAX_COVER_TEXT = 1500
MIN_POSTER_SIDE = 1150  # points: A3
BOOK_PAGES = 80
MIN_FORM_LINES = 10

FIGURES = re.compile(r"[0-9][.,]?[0-9]")
DEGREE = re.compile(
    r"(?im)^(?:an? )?(?:(?:ph\.? ?d|[bm]\.? ?sc|doctoral|master|bachelor|diploma|honou?rs|senior"
    r"|undergraduate)\W*s? )*(?:thesis|dissertation)(?:$| (?:sub|pres|for|in))|in partial ful"
    r"|(?:for|of) the degree|doctor of philosophy|(?:master|bachelor) of (?:sci|art|eng)"
    r"|(?:master|bachelor|diplom|doktor)-?(?:arbeit|thesis)|zur erlangung|habilitation(?: à|ss)"
    r"|^thèse\b|^mémoire (?:de|prés)|^tes(?:is?|e)\b|^dissertação|proefschrift"
    r"|tra(?:bajo|balho) (?:de )?(?:fin|conclusão)|práce$|^praca (?:mag|lic|dyp|inż)|диссертация"
)
SUPPLEMENT = re.compile(rf"(?i){SUPPLEMENT_WORDS}(?:\W*$| (?:for|to|of)\b:?|\s*[-–—:])")
CHAPTER = re.compile(rf"(?i)(?:{CHAPTER_WORDS}) \w+\b|preface$|foreword$")
THIS_BOOK = re.compile(r"this(?<!\wthis)\s+(book|chapter|paper|document)\b(?! \. \.)")


def is_slides(pages: Sequence[Page]) -> bool:
    """Whether the first pages lie on their side and hold little text."""
    first = pages[:8]
    is_wide = bool(first) and all(page.width > 1.2 * page.height for page in first)
    return is_wide and median(len(page.text) for page in first) < MAX_SLIDE_TEXT


def is_thesis_cover(page: Page) -> bool:
    return len(page.text) < MAX_COVER_TEXT and bool(DEGREE.search(page.text))


def is_form(page: Page) -> bool:
    """Whether a page is mostly labels and figures, as an invoice or a table is."""
    texts = [line.text for line in page.lines]
    return (
        len(texts) >= MIN_FORM_LINES
        and len([text for text in texts if ":" in text or FIGURES.search(text)]) > 0.4 * len(texts)
        and sum(map(is_prose, texts)) < 0.25 * len(texts)
    )


class Outward(NamedTuple):
    """What shows of a document without reading it."""

    pages: Sequence[Page]
    metadata: Metadata
    references: int

    @property
    def top_lines(self) -> list[Line]:
        return sorted(self.pages[0].lines, key=lambda line: -line.y0)[:4]

    def has_an_abstract(self) -> bool:
        return bool(self.metadata.abstract or self.metadata.keywords)

    def has_references(self) -> bool:
        return self.references > 0

    def was_published(self) -> int:
        found = self.metadata
        return bool(found.venue or found.arxiv) + bool(found.doi or found.volume)

    def has_authors_and_prose(self) -> float:
        """Someone signed it, and its first pages are full."""
        full = sum(len(page.text) > MAX_COVER_TEXT for page in self.pages[:8])
        return bool(self.metadata.authors) * full / 8

    def has_an_introduction(self) -> bool:
        return any("introduc" in heading.text.lower() for heading in self.metadata.headings[:3])

    def has_wide_sparse_pages(self) -> bool:
        return len(self.pages) > 1 and is_slides(self.pages)

    def is_one_large_sheet(self) -> bool:
        """Or a wide one with an author, as a poster that was scaled down to print."""
        page, count, found = self.pages[0], len(self.pages), self.metadata
        is_wide = count == 1 and page.width > page.height and found.authors
        is_large = count <= 2 and max(page.width, page.height) > MIN_POSTER_SIDE
        return len(page.text) >= 600 and bool(found.title and (is_large or is_wide))

    def names_a_degree(self) -> bool:
        return any(map(is_thesis_cover, self.pages[:4]))

    def is_long(self) -> float:
        return bool(self.metadata.title) * min(len(self.pages) / BOOK_PAGES, 1) ** 2

    def has_no_cover(self) -> float:
        """It is long, but its first page is full."""
        return self.is_long() * (len(self.pages[0].text) > MAX_COVER_TEXT)

    def has_an_isbn(self) -> bool:
        """On a page after the cover: a paper in proceedings has one on its first."""
        return self.is_long() == 1 and any("ISBN" in page.text for page in self.pages[1:8])

    def opens_a_chapter(self) -> bool:
        """It starts with "Chapter 2", with a large number, or with a preface."""
        numbers = (line for line in self.top_lines[:1] if line.text.isdecimal())
        is_numbered = any(one.size > 1.5 * body_style(self.pages[0].lines)[0] for one in numbers)
        return is_numbered or any(CHAPTER.match(line.text) for line in self.top_lines[:2])

    def calls_itself_a_book(self) -> bool:
        names = THIS_BOOK.findall(" ".join(page.text for page in self.pages[:2]).lower())
        return bool(names) and set(names) <= {"book", "chapter"}

    def calls_itself_a_supplement(self) -> bool:
        title = self.metadata.title or ""
        last = re.split(r"[:–—(]| - ", title)[-1].strip()
        return any(map(SUPPLEMENT.match, [title, last, *(line.text for line in self.top_lines)]))


SIGNALS: dict[Kind, Signals[Outward]] = {
    Kind.PAPER: {
        Outward.has_an_abstract: 0.8,
        Outward.has_references: 0.8,
        Outward.was_published: 0.55,
        Outward.has_authors_and_prose: 1.2,
        Outward.has_an_introduction: 0.4,
    },
    Kind.SLIDES: {Outward.has_wide_sparse_pages: 6},
    Kind.POSTER: {Outward.is_one_large_sheet: 5},
    Kind.THESIS: {Outward.names_a_degree: 4, Outward.is_long: 0.9},
    Kind.BOOK: {
        Outward.is_long: 2.5,
        Outward.has_no_cover: -1,
        Outward.has_an_isbn: 2,
        Outward.opens_a_chapter: 3.6,
        Outward.calls_itself_a_book: 3,
    },
    Kind.SUPPLEMENT: {Outward.calls_itself_a_supplement: 5},
}


def kind_candidates(document: Outward) -> Iterator[Candidate[Kind]]:
    """A document with no text has no kind. One that shows no other is `OTHER`."""
    if any(page.text for page in document.pages):
        for kind, signals in SIGNALS.items():
            if shares := weigh(signals, document):
                yield Candidate(kind, shares)
        yield Candidate(Kind.OTHER, {"has_text": MIN_SCORE})
