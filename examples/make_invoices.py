"""Typeset the sample invoices: `python examples/make_invoices.py [FOLDER [COUNT]]`.

They differ as real ones do: in the lines of the address, in the number and length of the items,
and in whether there is an order number or a discount. The same ReportLab gives the same bytes.
"""

import random
import sys
import textwrap
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from pathlib import Path

from reportlab.pdfgen.canvas import Canvas

NOTICE = "A sample for Paperatlas. The supplier, the customer and the sale are made up."
TOWNS = ("Northtown", "Southport", "Eastfield", "West Harbour", "Midvale")
STREETS = ("Mill Lane", "Station Road", "Orchard Way", "High Street")
GOODS = {
    "Archive box, acid-free": "4.20",
    "Index cards, pack of 500": "7.95",
    "Label printer": "89.00",
    "Map cabinet with ten drawers, delivered to the reading room and assembled there": "1240.00",
    "Reading lamp": "34.50",
    "Book trolley": "215.00",
    "Cotton gloves": "2.75",
    "Magnifier on a stand": "48.60",
}
LEFT, RIGHT = 56, 539
LINE = 14


@dataclass(frozen=True)
class Invoice:
    details: dict[str, str]  # by label
    address: list[str]
    items: list[list[str]]
    totals: dict[str, str]


def make_invoice(number: int) -> Invoice:
    chance = random.Random(number)
    issued = date(2025, 1, 6) + timedelta(days=11 * number % 350)
    details = {
        "Invoice no.": f"INV-{number:05}",
        "Date": f"{issued:%d/%m/%Y}",
        "Due": f"{issued + timedelta(days=30):%d/%m/%Y}",
    }
    customer = chance.randint(1, 12)
    details["Account"] = f"{customer * 37:05}"
    if chance.random() < 0.5:
        details["Your order"] = f"PO-{chance.randint(1000, 9999)}"
    address = [
        f"Sample Customer {customer}",
        f"{customer * 7} {STREETS[customer % len(STREETS)]}",
        f"{TOWNS[customer % len(TOWNS)]} {10000 + customer * 311}",
        *[f"customer{customer}@example.org"] * (customer % 4 != 0),
    ]
    bought = [
        (name, chance.randint(1, 12)) for name in chance.sample([*GOODS], chance.randint(1, 5))
    ]
    amounts = [Decimal(GOODS[name]) * quantity for name, quantity in bought]
    items = [
        [name, str(quantity), f"{Decimal(GOODS[name]):,}", f"{amount:,}"]
        for (name, quantity), amount in zip(bought, amounts, strict=True)
    ]
    sums = {"Subtotal": sum(amounts, Decimal())}
    if chance.random() < 0.4:
        sums["Discount"] = -round(sums["Subtotal"] / 20, 2)
    sums["Tax"] = round(sum(sums.values(), Decimal()) / 5, 2)
    sums["Total"] = sum(sums.values(), Decimal())
    return Invoice(details, address, items, {label: f"{x:,}" for label, x in sums.items()})


def write_invoice(path: Path, invoice: Invoice) -> None:
    canvas = Canvas(str(path), invariant=True)
    canvas.setFont("Helvetica-Bold", 22)
    canvas.drawString(LEFT, 770, "Sample Invoice")
    canvas.setFont("Helvetica-Bold", 10)
    canvas.drawString(LEFT, 710, "Bill to")
    write_item(canvas, 600, ["Description", "Quantity", "Unit price", "Amount"])
    canvas.line(LEFT, 594, RIGHT, 594)

    canvas.setFont("Helvetica", 10)
    canvas.drawString(LEFT, 750, "Sample Library Supplies, 1 Example Square")
    for number, line in enumerate(invoice.address, 1):
        canvas.drawString(LEFT, 710 - number * LINE, line)
    write_pairs(canvas, 710, invoice.details)
    y = 578
    for item in invoice.items:
        y = write_item(canvas, y, item) - 4
    canvas.line(LEFT, y + 8, RIGHT, y + 8)
    write_pairs(canvas, y - 10, invoice.totals)
    canvas.setFont("Helvetica-Oblique", 8)
    canvas.drawString(LEFT, 50, NOTICE)
    canvas.save()


def write_pairs(canvas: Canvas, y: int, pairs: dict[str, str]) -> None:
    for number, (label, value) in enumerate(pairs.items()):
        canvas.drawString(390, y - number * LINE, label)
        canvas.drawRightString(RIGHT, y - number * LINE, value)


def write_item(canvas: Canvas, y: int, cells: list[str]) -> int:
    """Returns the height of the next line."""
    for right, cell in zip((380, 460, RIGHT), cells[1:], strict=True):
        canvas.drawRightString(right, y, cell)
    for line in textwrap.wrap(cells[0], 52):
        canvas.drawString(LEFT, y, line)
        y -= LINE - 2
    return y


def write_invoices(folder: Path, count: int, first: int = 1) -> dict[Path, Invoice]:
    folder.mkdir(parents=True, exist_ok=True)
    invoices = {
        folder / f"invoice-{n:05}.pdf": make_invoice(n) for n in range(first, first + count)
    }
    for path, invoice in invoices.items():
        write_invoice(path, invoice)
    return invoices


if __name__ == "__main__":
    target = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent / "invoices"
    write_invoices(target, int(sys.argv[2]) if len(sys.argv) > 2 else 24)
