"""Make real PDFs for the tests."""

import textwrap

from reportlab.pdfgen.canvas import Canvas


def write_pdf(path, *pages, title=None, **options):
    """A PDF with one page of wrapped prose per string, under a large title if one is given."""
    path.parent.mkdir(parents=True, exist_ok=True)
    canvas = Canvas(str(path), invariant=True, **options)
    for number, prose in enumerate(pages):
        text = canvas.beginText(56, 780)
        if title and number == 0:
            text.setFont("Times-Bold", 18)
            text.textLines([*textwrap.wrap(title, 55), ""])
        text.setFont("Times-Roman", 10)
        for paragraph in prose.split("\n"):
            text.textLines(textwrap.wrap(paragraph, 100, break_on_hyphens=False) or [""])
        canvas.drawText(text)
        canvas.showPage()
    canvas.save()
    return path
