import json
import textwrap
from io import BytesIO

import pytest
from click.testing import CliRunner
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from library import Library
from library.cli.group import paperatlas
from library.crawl.jobs.on_demand import figure_picture
from library.errors import NotFoundError
from library.extract.figures import figures_of_file
from tests.regions.making import PROSE

PLOT = 150, 420, 400, 560


def write(canvas, x, top, text, letters=95, size=10):
    canvas.setFont("Times-Roman", size)
    for number, line in enumerate(textwrap.wrap(text, letters)):
        canvas.drawString(x, top - 1.2 * size * number, line)


def plot(canvas, x0, y0, x1, y1):
    """Axes, a curve and a label, all drawn as vectors."""
    canvas.lines([(x0, y0, x1, y0), (x0, y0, x0, y1)])
    canvas.bezier(x0, y0, x0 + 20, y1, x1 - 20, y0, x1, y1)
    write(canvas, x0 + 8, y1 - 12, "birds", size=7)


def photograph(canvas, x0, y0, x1, y1):
    canvas.drawImage(ImageReader(Image.new("RGB", (4, 4), "teal")), x0, y0, x1 - x0, y1 - y0)


@pytest.fixture
def page(tmp_path):
    """A canvas with prose above y = 600 and below y = 370."""
    canvas = Canvas(str(tmp_path / "paper.pdf"))
    write(canvas, 90, 680, PROSE)
    write(canvas, 90, 360, PROSE)
    return canvas


@pytest.fixture
def found(page, tmp_path):
    def figures():
        page.save()
        return figures_of_file(tmp_path / "paper.pdf", None)

    return figures


def near(*box):
    return pytest.approx(box, abs=2)


@pytest.mark.parametrize("draw", [plot, photograph])
@pytest.mark.parametrize("top", [402, 585], ids=["below", "above"])
def test_a_figure_is_what_is_drawn_beside_its_caption(page, found, draw, top):
    caption = (
        "Figure 1: Birds by the hour, as they were counted from the hide on the northern shore."
    )
    draw(page, *PLOT)
    write(page, 90, top, caption, 70, size=9)
    (figure,) = found()
    assert (figure.page, figure.label, figure.caption) == (1, "Figure 1", caption)
    assert figure.bbox == near(*PLOT)


def test_figures_side_by_side(page, found):
    boxes = (90, 420, 260, 560), (300, 450, 470, 540)
    for number, box in enumerate(boxes, 1):
        photograph(page, *box)
        write(page, box[0] + 40, 400, f"Fig. {number}. The bay", size=9)
    assert [figure.bbox for figure in found()] == [near(*box) for box in boxes]


def test_a_caption_in_the_margin(page, found):
    plot(page, 200, 400, 470, 600)
    write(page, 90, 595, "Fig. 1 Birds by the hour, as they were counted from the hide", 22, size=8)
    assert [figure.bbox for figure in found()] == [near(200, 400, 470, 600)]


def test_a_frame_around_figure_and_caption_is_left_out(page, found):
    page.roundRect(80, 385, 420, 200, 5)
    plot(page, *PLOT)
    write(page, 90, 400, "Figure 1 Birds by the hour.", size=8)
    assert [figure.bbox for figure in found()] == [near(*PLOT)]


def test_a_mention_and_a_caption_with_no_picture_give_none(page, found):
    write(page, 90, 560, "The flocks that we saw on the shore at dawn were as large as those in")
    write(page, 90, 548, "Figure 2. They left at noon.")
    write(page, 90, 420, "Figure 3: To be drawn.")
    assert found() == []


def test_the_empty_rest_of_a_page_does_not_draw_the_figure_below_its_caption(page, found):
    page.showPage()
    write(page, 90, 780, PROSE)
    plot(page, 150, 560, 400, 700)
    write(page, 90, 540, "Figure 1: Birds by the hour.", size=9)
    write(page, 90, 500, "A. Reed. Tides. Oban, 1999.")
    assert [figure.bbox for figure in found()] == [near(150, 560, 400, 700)]


def test_a_list_of_figures_holds_none(page, found):
    page.showPage()
    write(page, 250, 760, "LIST OF FIGURES")
    for number in range(1, 6):
        write(page, 90, 720 - 18 * number, f"Figure {number}: The bay . . . . . {3 * number}")
    assert found() == []


def test_a_sideways_figure_is_drawn_upright(page, found, tmp_path):
    page.showPage()
    page.rotate(90)
    photograph(page, 100, -300, 500, -100)
    write(page, 100, -320, "Figure 1: The whole bay.")
    (figure,) = found()
    assert figure.bbox == near(100, 100, 300, 500)
    image = Image.open(BytesIO(figure_picture(tmp_path / "paper.pdf", figure=figure, width=400)))
    assert image.size == pytest.approx((400, 202), abs=2)


def test_the_command_writes_sharp_pictures_and_names_a_bad_file(page, tmp_path):
    photograph(page, *PLOT)
    write(page, 90, 400, "Fig. 1: The bay.")
    page.save()
    words = ["figures", tmp_path / "paper.pdf", tmp_path / "gone.pdf", "-o", tmp_path / "out"]
    for _ in range(2):
        result = CliRunner().invoke(paperatlas, [*map(str, words), "--json"])
        paper, gone = map(json.loads, result.stdout.splitlines())
    (figure,) = paper["figures"]
    assert figure["file"] == str(tmp_path / "out" / "paper Fig 1.png")
    with Image.open(figure["file"]) as image:
        assert image.width == pytest.approx(254 * 300 / 72, abs=8)
        assert image.getpixel((500, 300)) == (0, 128, 128)
    assert gone["error"].endswith("gone.pdf does not exist.")


def test_a_library_finds_a_figure_by_its_caption_and_crops_it(page, tmp_path):
    for box, caption in (((90, 420, 260, 560), "Tidal flats"), ((300, 460, 470, 545), "Curlews")):
        photograph(page, *box)
        write(page, box[0] + 40, 400, f"Fig. {1 + (box[0] > 90)}. {caption}", size=9)
    page.save()
    with Library(tmp_path / "library.db") as library:
        library.index(tmp_path, jobs=1, ocr=False)
        (hit,) = library.search("figure:curlew").hits
        assert [(figure.number, figure.caption) for figure in hit.figures] == [
            (2, "Fig. 2. Curlews")
        ]
        assert library.gallery("figure:curlew") == {hit.id: list(hit.figures)}
        assert library.gallery("has:figure") == library.gallery() == {hit.id: library.figures(hit)}
        assert library.search('figure:"tidal flats"').total == 1
        assert library.search("figure:boats").total == 0
        image = Image.open(BytesIO(library.figure_image(hit, 2, 348)))
        assert image.size == pytest.approx((348, 178), abs=3)
        with pytest.raises(NotFoundError, match="no figure 3"):
            library.figure_image(hit, 3)


def test_captions_at_one_height_on_every_page_are_no_running_heads(page, found):
    for number in range(1, 4):
        page.showPage()
        write(page, 90, 400, PROSE)
        photograph(page, 150, 620, 400, 740)
        write(page, 90, 760, f"Figure {number}: The bay", size=9)
    assert [figure.bbox for figure in found()] == [near(150, 620, 400, 740)] * 3
