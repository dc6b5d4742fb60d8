"""A page to print made-up forms on, which keeps a note of the right values."""

import random
import textwrap
from datetime import date, timedelta

from reportlab.pdfgen.canvas import Canvas

GIVEN = [
    "Ada", "Bruno", "Chen", "Dalia", "Emil", "Farah", "Gus", "Hana", "Ivo", "Mary Ann", "Kofi",
    "Lena", "Omar", "Priya",
]  # fmt: skip
FAMILY = [
    "Abara", "Berg", "Costa", "de Wit", "Egan", "Fuchs", "Gill", "Haddad", "Ito", "Joshi",
    "Klein", "O'Neil", "Park",
]  # fmt: skip
TOWNS = [
    "Ashford", "Brook End", "Carlow", "Dunmore", "East Haven", "Fairlie", "Glenroy", "Holt",
    "Irwell", "Juniper Bay", "Kelso", "Lowick", "Marden", "New Alton", "Orton", "Penrose",
]  # fmt: skip
GOODS = [
    "Copy paper A4", "Toner", "Desk lamp with clamp", "Cable 3 m", "Stapler", "Ring binder",
    "Label tape 12 mm", "Shelf", "Whiteboard marker", "Envelopes C5", "Mouse mat",
    "Extension lead", "Filing tray",
]  # fmt: skip
WORDS = [
    "the", "level", "was", "steady", "over", "most", "of", "the", "week", "and", "rose",
    "after", "rain", "in", "the", "hills", "while", "demand", "stayed", "low", "because",
    "several", "markets", "were", "closed", "for", "repairs", "to", "their", "roads", "and",
    "stores",
]  # fmt: skip


class Form:
    """Prints from the top down. A cell is text, or `*text` for bold; `-x` aligns to the right."""

    def __init__(self, path, number):
        self.canvas = Canvas(str(path), invariant=True)
        self.number = number
        self.chance = random.Random(f"{path.parent.name}{number}")
        self.day = date(2024, 1, 9) + timedelta(days=number * 33 + self.chance.randrange(5))
        self.fields, self.items = {}, []
        self.y, self.font = 790, "Helvetica"

    def value(self, name, value):
        self.fields[name] = str(value)
        return str(value)

    def item(self, *cells):
        self.items.append([str(cell) for cell in cells])
        return self.items[-1]

    def row(self, xs, *cells, size=10, down=None, centred=False):
        for x, cell in zip(xs, map(str, cells), strict=False):
            bold = cell.startswith("*")
            font = self.font.removesuffix("-Roman") + "-Bold" if bold else self.font
            self.canvas.setFont(font, size)
            draw = self.canvas.drawRightString if x < 0 else self.canvas.drawString
            (self.canvas.drawCentredString if centred else draw)(abs(x), self.y, cell[bold:])
        self.y -= 1.5 * size if down is None else down

    def line(self, text, x=50, **options):
        self.row([x], text, **options)

    def run(self, *pieces, x=50, size=10, space=3):
        """Pieces one after the other on a line."""
        for piece in pieces:
            self.row([x], piece, size=size, down=0)
            x += self.canvas.stringWidth(piece.lstrip("*")) + space
        self.y -= 1.5 * size

    def paragraph(self, text, x=50, width=100):
        for line in textwrap.wrap(text, width):
            self.line(line, x, down=12)
        self.y -= 10

    def heads(self, xs, *cells, **options):
        self.row(xs, *(f"*{cell}" for cell in cells), **options)

    def boxed(self, edges, xs, *cells, height=16, size=9):
        """A row of a table with all its rules."""
        self.canvas.grid(edges, [self.y + 11, self.y + 11 - height])
        self.row(xs, *cells, size=size, down=height)

    def rule(self):
        self.canvas.line(48, self.y + 10, 548, self.y + 10)
        self.y -= 3

    def skip(self, points=14):
        self.y -= points

    def new_page(self):
        self.canvas.showPage()
        self.y = 790

    def int(self, low, high):
        return self.chance.randint(low, high)

    def pick(self, *choices):
        return self.chance.choice(choices)

    def some(self, choices, low, high):
        return self.chance.sample(choices, self.int(low, high))

    def money(self, high=900):
        return f"{self.int(100, high * 100) / 100:,.2f}"

    def decimal(self, low, high):
        return f"{self.chance.uniform(low, high):.1f}"

    def person(self):
        return f"{self.pick(*GIVEN)} {self.pick(*FAMILY)}"

    def town(self):
        return self.pick(*TOWNS)

    def street(self):
        return f"{self.int(1, 200)} {self.pick(*FAMILY[:3], 'Mill')} {self.pick('Road', 'Lane')}"

    def date(self, form="%d %B %Y", days=0):
        return (self.day + timedelta(days=days)).strftime(form).lstrip("0" * ("%B" in form))

    def time(self):
        return f"{self.int(0, 23):02}:{self.int(0, 59):02}"

    def prose(self, low, high):
        return " ".join(self.chance.choices(WORDS, k=self.int(low, high))).capitalize() + "."


STYLE = """<meta charset=utf-8><style>
body { font: 10pt sans-serif; margin: 30pt }
table { border-collapse: collapse; margin: 14pt 0 }
td, th { padding: 3pt 6pt; text-align: left }
.ruled td, .ruled th { border: 1px solid } .lined td, .lined th { border-bottom: 1px solid #999 }
.centred th, .centred td + td { text-align: center }
.figures :is(td, th):nth-last-child(-n + 2) { text-align: right }
.side { display: flex; justify-content: space-between; align-items: start }
.tile { flex: 1; margin: 6pt; padding: 8pt; background: #eee; text-align: center }
.tile b { display: block; font-size: 18pt }
</style>"""


def table(header, rows, style, width=100):
    head = "".join(f"<th>{cell}" for cell in header or ())
    body = "".join("<tr>" + "".join(f"<td>{cell}" for cell in row) for row in rows)
    return f"<table class='{style}' width={width}%><thead>{head}<tbody>{body}</table>"


def tiles(figures):
    boxes = "".join(
        f"<div class=tile><b>{value}</b>{name}</div>" for name, value in figures.items()
    )
    return f"<div class=side>{boxes}</div>"


def side(*parts):
    return "<div class=side>" + "".join(f"<div>{part}</div>" for part in parts) + "</div>"


def facts(form, values, style="", width=100):
    """Labels with their values beside them."""
    return table(None, [(k, form.value(k, value)) for k, value in values.items()], style, width)
