"""Awkward PDFs, written operator by operator."""

import subprocess
from io import BytesIO

import pikepdf
import pypdfium2
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from pikepdf import Array, Dictionary, Name
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from library.pdf.read import read_pdf
from tests.browser import find_chromium
from tests.helpers import write_pdf

SENTENCE = "the miller opens his sails and waits for the stones to turn"


def text_of(path, **options):
    return "\n".join(page.text for page in read_pdf(path, **options).pages)


def lines_of(path):
    return read_pdf(path).pages[0].lines


def drawn(path, *items, size=(600, 800)):
    """One page of (x, y, text[, font[, size]])."""
    canvas = Canvas(str(path), pagesize=size, invariant=True)
    for x, y, text, *style in items:
        canvas.setFont(*style, *("Times-Roman", 10)[len(style) :])
        canvas.drawString(x, y, text)
    canvas.save()
    return path


def operators(path, content, font, *more):
    """Pages of raw content, in which /F is the font that `font(pdf)` makes."""
    pdf = pikepdf.new()
    fonts = Dictionary(F=pdf.make_indirect(font(pdf)), T=times(pdf))
    for each in (content, *more):
        page = pdf.add_blank_page(page_size=(600, 800))
        page.Resources, page.Contents = Dictionary(Font=fonts), pdf.make_stream(each)
    pdf.save(path)
    return path


def times(_):
    """In its standard encoding, \\302 is an acute, \\310 a dieresis and \\365 a dotless i."""
    return Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name("/Times-Roman"))


def mapped(meanings):
    """Times, with a Unicode map that gives some of its letters other meanings."""

    def font(pdf):
        pairs = "".join(
            f"<{ord(code):02x}> <{meaning.encode('utf-16-be').hex()}>\n"
            for code, meaning in meanings.items()
        )
        cmap = (
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
            "1 begincodespacerange <00> <ff> endcodespacerange\n"
            f"{len(meanings)} beginbfchar\n{pairs}endbfchar\nendcmap end end"
        )
        result = times(pdf)
        result.ToUnicode = pdf.make_stream(cmap.encode())
        return result

    return font


def rectangle(x0, y0, x1, y1):
    def draw(pen):
        pen.moveTo((x0, y0))
        for point in (x1, y0), (x1, y1), (x0, y1):
            pen.lineTo(point)
        pen.closePath()

    return draw


def compact_font(shapes, codes=None, name="Signs"):
    """An embedded font of glyphs by name, each drawn by a function, with codes from 1 up."""

    def outline(draw):
        pen = T2CharStringPen(700, None)
        draw(pen)
        return pen.getCharString()

    def font(pdf):
        builder = FontBuilder(1000, isTTF=False)
        glyphs = {".notdef": outline(id)} | {key: outline(draw) for key, draw in shapes.items()}
        builder.setupGlyphOrder(list(glyphs))
        builder.setupCFF(name, {}, glyphs, {})
        builder.font.recalcBBoxes = False
        program = BytesIO()
        builder.font["CFF "].cff.compile(program, builder.font)
        file = pdf.make_stream(program.getvalue(), Subtype=Name.Type1C)
        coded = zip(codes or range(1, 256), shapes, strict=False)
        differences = [each for code, key in coded for each in (code, Name(f"/{key}"))]
        return Dictionary(
            Type=Name.Font,
            Subtype=Name.Type1,
            BaseFont=Name(f"/{name}"),
            FirstChar=1,
            LastChar=255,
            Widths=[700] * 255,
            Encoding=Dictionary(Differences=Array(differences)),
            FontDescriptor=Dictionary(FontName=Name(f"/{name}"), Flags=4, FontFile3=file),
        )

    return font


def bitmap_font(pdf):
    """A Type 3 font as dvips writes it: nameless glyphs, in a unit of its own, 100 to the em."""
    glyph = pdf.make_stream(b"50 0 0 0 45 69 d1 0 0 45 69 re f")
    blank = pdf.make_stream(b"50 0 0 0 0 0 d1")
    return Dictionary(
        Type=Name.Font,
        Subtype=Name.Type3,
        FontBBox=[0, 0, 45, 69],
        FontMatrix=[1, 0, 0, 1, 0, 0],
        FirstChar=0,
        LastChar=255,
        Widths=[50] * 256,
        Encoding=Dictionary(Differences=Array([0, *(Name(f"/g{code}x") for code in range(256))])),
        CharProcs=Dictionary({f"/g{code}x": blank if code == 32 else glyph for code in range(256)}),
    )


def printed(path, html):
    """What Chromium prints."""
    source = path.with_suffix(".html")
    source.write_text(f'<meta charset=utf-8><body style="font-family:DejaVu Sans">{html}', "utf-8")
    options = ["--headless", "--no-sandbox", "--no-pdf-header-footer", "--disable-gpu"]
    options += ["--disable-background-networking", f"--user-data-dir={path.parent / 'profile'}"]
    command = [find_chromium(), *options, f"--print-to-pdf={path}", source.as_uri()]
    subprocess.run(command, check=True, capture_output=True)
    return path


def picture_of(folder, text):
    """A picture of a few lines of large print."""
    lines = [(20, 120 - 24 * at, line, "Helvetica", 14) for at, line in enumerate(text.split("\n"))]
    source = drawn(folder / "source.pdf", *lines, size=(420, 150))
    with pypdfium2.PdfDocument(source) as document:
        return document[0].render(3).to_pil().convert("L")


def scanned(path, picture):
    picture.save(path, resolution=216)
    return path


def edited(path, change, *pages):
    """A PDF of prose after `change(pdf)`."""
    with pikepdf.open(BytesIO(write_pdf(path, *pages).read_bytes())) as pdf:
        change(pdf)
        pdf.save(path)
    return path


def garbled(path, *pages):
    """Pages of text in an embedded font that has lost its Unicode map and has codes of its own."""
    font = TTFont("Garbled", "Vera.ttf", asciiReadable=False)
    registerFont(font)
    canvas = Canvas(str(path), pagesize=(600, 800), initialFontName="Garbled")
    for text in pages:
        for at, line in enumerate(text.split("\n")):
            canvas.drawString(50, 700 - 16 * at, line)
        canvas.showPage()
    canvas.save()
    with pikepdf.open(path, allow_overwriting_input=True) as pdf:
        for item in pdf.objects:
            if isinstance(item, Dictionary) and "/ToUnicode" in item:
                del item.ToUnicode
        pdf.save()
    return path
