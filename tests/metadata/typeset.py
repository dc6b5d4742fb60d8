"""Set made-up papers in the layouts that publishers use, and read them back."""

import textwrap

from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from library.metadata.describe import describe
from library.pdf.read import read_pdf

ROMAN, BOLD, ITALIC, SANS = "Times-Roman", "Times-Bold", "Times-Italic", "Helvetica"
TITLE = "Tidal sorting of pebbles on steep volcanic beaches"
ABSTRACT = (
    "We tracked four thousand painted pebbles through two winters on a steep volcanic beach. "
    "Flat stones climbed the shore during spring tides, while round ones rolled back to the "
    "water line. A model with one parameter for shape predicts where each stone comes to rest."
)
PROSE = (
    "The waves that reach this coast lose little of their force on the way, and so the stones are "
    "moved by every tide. We walked the shore at low water and noted where each one had come to "
    "lie. Most of them had not gone far, but a few were found beyond the point. "
)


class Paper:
    """Writes down a column, from the top of an A4 page."""

    def __init__(self, path, size=(595, 842)):
        self.path, self.size = path, size
        self.canvas = Canvas(str(path), pagesize=size, invariant=True)
        self.column(60, size[0] - 120, size[1] - 70)

    def column(self, x, width, y):
        self.x, self.width, self.y = x, width, y
        return self

    def text(self, text, size=10, font=ROMAN, *, before=0, centred=False, hang=0):
        """A paragraph. `^a^` is a superscript, and a tab is a wide gap."""
        self.y -= before
        width = int(self.width / (0.47 * size))
        wrapped = (
            textwrap.wrap(
                part, width, expand_tabs=False, replace_whitespace=False, break_on_hyphens=False
            )
            for part in text.split("\n")
        )
        for number, row in enumerate(row for rows in wrapped for row in rows):
            slack = self.width - stringWidth(row, font, size)
            self._row(row, self.x + (slack / 2 if centred else hang * (number > 0)), size, font)
            self.y -= 1.2 * size
        return self

    def _row(self, row, x, size, font):
        for cell in row.split("\t"):
            text = self.canvas.beginText(x, self.y)
            for number, piece in enumerate(cell.split("^")):
                text.setFont(font, size * (0.65 if number % 2 else 1))
                text.setRise(0.35 * size * (number % 2))
                text.textOut(piece)
            self.canvas.drawText(text)
            x += stringWidth(cell, font, size) + 3 * size

    def at(self, y, text, size=8, x=60):
        self.canvas.setFont(ROMAN, size)
        self.canvas.drawString(x, y, text)
        return self

    def sideways(self, text, size=20):
        self.canvas.saveState()
        self.canvas.rotate(90)
        self.at(-30, text, size, x=200)
        self.canvas.restoreState()
        return self

    def section(self, heading, prose=PROSE * 2, size=12, font=BOLD, centred=False):
        return self.text(heading, size, font, before=14, centred=centred).text(prose, before=5)

    def references(self, *entries, heading="References"):
        if heading:
            self.text(heading, 12, BOLD, before=14)
        self.y -= 6
        for entry in entries:
            self.text(entry, 9, hang=14)
        return self

    def page(self):
        self.canvas.showPage()
        return self.column(60, self.size[0] - 120, self.size[1] - 70)

    def read(self):
        self.canvas.save()
        return read_pdf(self.path)

    def described(self):
        return describe(self.read())

    def metadata(self):
        return self.described().metadata
