import pikepdf
import pytest
from pikepdf import Dictionary, Name
from reportlab.pdfgen.canvas import Canvas

from library.errors import UnreadableError
from library.pages import Annotation, Heading
from library.pdf.extras import attachments
from library.pdf.limits import MAX_ATTACHMENT_DEPTH
from library.pdf.read import read_pdf
from tests.helpers import write_pdf
from tests.pdf.makers import SENTENCE, edited, text_of


def annotated(path, *annotations):
    def change(pdf):
        marks = [Dictionary({"/Rect": [0, 0, 20, 20], **mark}) for mark in map(dict, annotations)]
        pdf.pages[0].Annots = [pdf.make_indirect(mark) for mark in marks]

    return edited(path, change, SENTENCE)


def test_a_highlight_quotes_whole_words_and_its_comment_is_searchable(path):
    quad = [80, 789, 112, 789, 80, 777, 112, 777]  # from inside "miller" to inside "opens"
    highlight = Dictionary(Subtype=Name.Highlight, QuadPoints=quad, Contents="why\rso early?")
    reading = read_pdf(annotated(path, highlight))
    assert reading.annotations == (Annotation(1, "highlight", "miller opens", "why\nso early?"),)
    assert reading.pages[0].text == f"{SENTENCE}\nwhy\nso early?"


def test_only_comments_that_a_reader_sees_count(path):
    annotated(
        path,
        Dictionary(Subtype=Name.Text, Contents="ask Zoë"),
        Dictionary(Subtype=Name.Popup, Contents="ask Zoë"),
        Dictionary(Subtype=Name.Link, Contents="a link"),
        Dictionary(Subtype=Name.Text, Contents="hidden", F=2),
    )
    assert read_pdf(path).annotations == (Annotation(1, "note", "", "ask Zoë"),)


@pytest.fixture
def form(path):
    canvas = Canvas(str(path))
    canvas.acroForm.textfield(name="owner", value="Ada Marsh", x=50, y=700)
    canvas.acroForm.textfield(name="blank", x=50, y=650)
    canvas.acroForm.textfield(name="pin", value="hunter", fieldFlags="password", x=50, y=600)
    canvas.acroForm.checkbox(name="insured", checked=True, x=50, y=550)
    canvas.acroForm.checkbox(name="listed", x=50, y=500)
    canvas.acroForm.choice(name="grain", value="r", options=[("Rye", "r"), ("Oats", "o")], y=400)
    canvas.showPage()
    canvas.save()
    return path


def test_form_values_are_read_as_shown_but_passwords_are_not(form):
    reading = read_pdf(form)
    values = {field.name: field.value for field in reading.form_fields}
    assert values == {"owner": "Ada Marsh", "insured": "Yes", "grain": "Rye"}
    assert reading.form_fields[0].box[:2] == (50, 700)
    assert reading.pages[0].text == "Ada Marsh\nRye"


@pytest.mark.filterwarnings("ignore:.*not reachable from /AcroForm")
def test_fields_that_have_lost_their_form_are_still_read(form):
    with pikepdf.open(form, allow_overwriting_input=True) as pdf:
        del pdf.Root.AcroForm
        pdf.save(form)
    assert "Ada Marsh" in text_of(form)
    assert "hunter" not in text_of(form)


def test_the_values_of_an_xfa_form(path):
    def change(pdf):
        data = pdf.make_stream(b"<xfa:datasets><name>Marsh &amp; Sons</name></xfa:datasets>")
        pdf.Root.AcroForm = Dictionary(Fields=[], XFA=["datasets", data])
        pdf.Root.NeedsRendering = True

    assert text_of(edited(path, change, "Please wait")) == "Please wait\nMarsh & Sons"


def carrying(path, files):
    def change(pdf):
        for name, content in files.items():
            pdf.attachments[name] = content

    return edited(path, change, "cover")


def test_attached_pdfs_are_read_and_broken_ones_do_no_harm(path, tmp_path):
    inner = write_pdf(tmp_path / "inner.pdf", "first inner page", "second inner page").read_bytes()
    carrying(path, {"a.PDF": inner, "b.pdf": b"broken", "c.txt": b"plain words"})
    assert text_of(path) == "cover\nfirst inner page\nsecond inner page"


def test_a_pdf_pinned_to_a_page_is_read_with_that_page(path, tmp_path):
    inner = write_pdf(tmp_path / "inner.pdf", "pinned words").read_bytes()

    def change(pdf):
        file = pikepdf.AttachedFileSpec(pdf, inner, filename="inner.pdf").obj
        pin = Dictionary(Subtype=Name.FileAttachment, Rect=[0, 0, 9, 9], FS=file)
        pdf.pages[0].Annots = [pdf.make_indirect(pin)]

    pages = read_pdf(edited(path, change, "one", "two")).pages
    assert [page.text for page in pages] == ["one\npinned words", "two"]


def test_nesting_is_read_up_to_the_limit_and_refused_past_it(path):
    write_pdf(path, "kernel")
    for _ in range(MAX_ATTACHMENT_DEPTH):
        carrying(path, {"inner.pdf": path.read_bytes()})
    assert text_of(path).endswith("kernel")
    with pytest.raises(UnreadableError, match="nested more than 4 deep"):
        read_pdf(carrying(path, {"inner.pdf": path.read_bytes()}))


@pytest.mark.parametrize(
    ("limit", "message"),
    [
        ("MAX_ATTACHMENTS", "2 attached PDFs"),
        ("MAX_PAGES", "2 pages"),
        ("MAX_ATTACHED_BYTES", "MB"),
    ],
)
def test_attachments_share_their_limits(path, monkeypatch, limit, message):
    inner = write_pdf(path, "inner").read_bytes()
    carrying(path, {f"{number}.pdf": inner for number in range(3)})
    monkeypatch.setattr(attachments, limit, 2)
    with pytest.raises(UnreadableError, match=message):
        read_pdf(path)


def test_bookmarks_and_embedded_details(path):
    def change(pdf):
        pdf.docinfo["/Title"] = "On\x07  mills\r"
        with pdf.open_outline() as outline:
            outline.root += [pikepdf.OutlineItem("Sails", 0), pikepdf.OutlineItem("Nowhere")]
            outline.root[0].children.append(pikepdf.OutlineItem("Cloth", 1))

    reading = read_pdf(edited(path, change, "one", "two"))
    assert reading.outline == (Heading("Sails", 1, 1), Heading("Cloth", 2, 2))
    assert reading.info["Title"] == "On mills"
