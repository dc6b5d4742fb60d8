"""Pages to find regions in."""

import re

from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import Paragraph, SimpleDocTemplate, Spacer, Table

from library.layout.document import DocumentLayout
from library.layout.page import PageLayout
from library.pages import Geometry, Line, Page, Word
from library.pdf.read import read_pdf
from library.regions.analysis import analyse_regions
from library.regions.figures import find_figures
from library.regions.plaintext import typeset
from library.regions.screen import possible_rows
from library.regions.tables.candidate import TableCandidate, Unclaimed

PROSE = (
    "The survey team walked each shore at low tide, and counted the birds that were feeding there. "
    "Counts were repeated in the following week, because wind, rain and passing boats can drive a "
    "flock from one bay to the next. Where two counts differed, the larger of them was kept. "
) * 2
BIRDS = (
    ("Species", "Bay", "Adults", "Young"),
    ("Curlew", "North", "120", "14"),
    ("Ringed plover", "East", "48", "9"),
    ("Dunlin", "South", "1,310", "205"),
    ("Knot", "West", "77", "3"),
)
HEADER = "Species        Adults    Young"
ROWS = ["Knot           120       14", "Ruff           48        9", "Stint          77        3"]
SENTENCE = "the birds were counted at low tide"
STYLES = {
    "grid": [("GRID", (0, 0), (-1, -1), 0.5, "black")],
    "three rules": [
        ("LINEABOVE", (0, 0), (-1, 1), 0.5, "black"),
        ("LINEBELOW", (0, -1), (-1, -1), 0.5, "black"),
    ],
    "row rules": [("LINEBELOW", (0, 0), (-1, -1), 0.5, "black")],
    "column rules": [
        ("BOX", (0, 0), (-1, -1), 0.5, "black"),
        ("LINEAFTER", (0, 0), (-1, -1), 0.5, "black"),
        ("LINEBELOW", (0, 0), (-1, 0), 0.5, "black"),
    ],
    "boxed header": [("GRID", (0, 0), (-1, 0), 0.5, "black")],
    "stripes": [("ROWBACKGROUNDS", (0, 0), (-1, -1), ["lightgrey", "white"])],
    "bare": [],
}


def line_at(text, x=50, y=700, angle=0):
    """In type of ten points, half an em to a character."""
    return Line(text, x, y, x + 5 * len(text), y + 10, 10, angle=angle)


def lines_of(*texts, x=50, y=700):
    return [line_at(text, x, y - 12 * at) for at, text in enumerate(texts)]


def page_of(lines, **drawn):
    """With a box for each word, and any `rules` and `shades`."""
    words = (
        Word(word[0], line.x0 + 5 * word.start(), line.y0, line.x0 + 5 * word.end(), line.y1, at)
        for at, line in enumerate(lines)
        for word in re.finditer(r"\S+", line.text)
    )
    return Page(1, 600, 800, "", tuple(lines), Geometry(tuple(words), **drawn))


def paragraph(text):
    return Paragraph(text, getSampleStyleSheet()["Normal"])


def table(rows, style="grid", *more, widths=None):
    """With `widths`, cells wrap."""
    cells = [[paragraph(cell) if widths else cell for cell in row] for row in rows]
    return Table(cells, widths, style=[*STYLES[style], *more])


def report(path, *parts):
    """A PDF of paragraphs and tables, between two paragraphs of prose."""
    story = []
    for part in (PROSE, *parts, PROSE):
        story += [paragraph(part) if isinstance(part, str) else part, Spacer(0, 12)]
    SimpleDocTemplate(str(path), invariant=True).build(story)
    return path


def in_pdf(path):
    return analyse_regions(
        DocumentLayout(read_pdf(path, wants_geometry=possible_rows).pages)
    ).regions


def in_text(text):
    return analyse_regions(DocumentLayout(typeset(text))).regions


def kinds_and_rows(regions):
    return [(region.kind, region.rows) for region in regions]


def unclaimed(lines, **drawn):
    return Unclaimed(PageLayout(page_of(lines, **drawn)))


def rows_in(*texts):
    return unclaimed(lines_of(*texts)).layout.rows


def candidate(lines, frame="none", **drawn):
    page = unclaimed(lines, **drawn)
    return TableCandidate(
        [row for row in page.layout.rows if not page.is_caption(row)], frame, page
    )


def rooms_in(*pages):
    pages = [Page(number, 600, 800, "", tuple(lines)) for number, lines in enumerate(pages, 1)]
    return [figure.bbox for figure in find_figures(DocumentLayout(pages), ())]
