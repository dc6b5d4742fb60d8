"""What is read off a PDF, as plain data that needs no PDF library.

Coordinates are points from the bottom left of the page as displayed. A large document has
millions of lines and words, so those are named tuples, which cost a fifth of a dataclass to make.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

# Why a page needs OCR: its words are in a picture, in a font that does not say what its glyphs
# mean, or drawn as outlines.
OcrCause = Literal["scan", "garbled", "outlines"]
BITMAP_FONT = "Type3-"  # such a font has no name, and is given this and a number


class Box(NamedTuple):
    x0: float
    y0: float
    x1: float
    y1: float


class Line(NamedTuple):
    """A line as printed: a word that breaks at its end keeps its hyphen."""

    text: str
    x0: float
    y0: float
    x1: float
    y1: float
    size: float
    font: str = ""
    bold: bool = False
    italic: bool = False
    angle: int = 0  # of the baseline, anticlockwise: 0, 90, 180 or 270
    parts: tuple[str, ...] = ()  # of a byline or title: cut at wide gaps and at footnote marks


RAISED, LOWERED = 1, -1


class Word(NamedTuple):
    """A raised or lowered word has the box that it would have on its line's baseline."""

    text: str
    x0: float
    y0: float
    x1: float
    y1: float
    line: int  # index into Page.lines
    script: int = 0  # RAISED or LOWERED, if all of it is


@dataclass(frozen=True, slots=True)
class Geometry:
    """The costly detail of a page, fetched only where it is wanted."""

    words: tuple[Word, ...]
    rules: tuple[Box, ...] = ()  # thin horizontal and vertical strokes
    shades: tuple[Box, ...] = ()  # filled rectangles, such as the tint behind a row
    drawings: tuple[Box, ...] = ()  # bounds of images, curves and slanted strokes


@dataclass(frozen=True, slots=True)
class Page:
    number: int  # from 1
    width: float
    height: float
    text: str  # all that is searchable, in reading order, with broken words rejoined
    lines: tuple[Line, ...] = ()
    geometry: Geometry | None = None


@dataclass(frozen=True, slots=True)
class Heading:
    text: str
    level: int  # from 1
    page: int


@dataclass(frozen=True, slots=True)
class Bookmark:
    """Where a paper was last being read."""

    page: int
    y: float


@dataclass(frozen=True, slots=True)
class Excerpt:
    """Words that are printed in one run, by which a place is found again."""

    page: int
    quote: str
    before: str = ""  # a little of the text before them, which tells like excerpts apart


@dataclass(frozen=True, slots=True)
class Annotation:
    """A mark that a reader left on a page."""

    page: int
    kind: str  # highlight | note
    quote: str  # the words under a highlight
    comment: str
    # The rest is for a highlight that was made in Paperatlas. An imported one has only `parts`.
    id: str | None = None
    colour: str | None = None
    parts: tuple[Excerpt, ...] = ()  # several, if a page ends or a footnote lies within it
    is_loose: bool = False  # the file has changed, and no longer has its words


@dataclass(frozen=True, slots=True)
class FormField:
    page: int
    name: str
    value: str
    box: Box


@dataclass(frozen=True, slots=True)
class Link:
    """An area of a page that leads to an address, or to a height on some page."""

    box: Box
    address: str | None = None
    page: int | None = None
    y: float | None = None


@dataclass(frozen=True, slots=True)
class PageInContext:
    """A page with its words, links and form values, among the lines of the pages around it."""

    pages: tuple[Page, ...]
    index: int
    links: tuple[Link, ...]
    form_fields: tuple[FormField, ...]


@dataclass(frozen=True, slots=True)
class ParsedPdf:
    """Everything that was read from one PDF."""

    pages: tuple[Page, ...]
    outline: tuple[Heading, ...] = ()
    info: Mapping[str, str] = field(default_factory=dict)  # embedded Title, Author, ...
    annotations: tuple[Annotation, ...] = ()
    form_fields: tuple[FormField, ...] = ()
    needs_ocr: tuple[int, ...] = ()  # pages that may show words which their text lacks
    scan_digest: str | None = None  # of their text and pictures; saving again leaves it the same
    ocr_cause: OcrCause | None = None  # of most of those pages
