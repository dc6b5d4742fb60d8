from threading import Thread

import pytest

from library.cli.common import trouble
from library.pdf.ocr.decipher import decipher
from library.store.sqlite.lock import is_awaited
from tests.helpers import annotate, eventually, prose, write_pdf, write_scan
from tests.pdf.makers import garbled

pytestmark = pytest.mark.programs
PAGES = (
    "The lighthouse keeper counted every ship that passed the northern cape during the winter, "
    "and wrote the name of each in a book which he kept beside the lamp.",
    "In spring the supply boat brought flour, candles and a bundle of newspapers from the town.",
)


@pytest.fixture
def scan(folder):
    return write_scan(folder / "scan.pdf", *PAGES)


def test_a_scan_waits_for_tesseract_and_is_then_read(library, folder, scan, monkeypatch):
    with monkeypatch.context() as without:
        without.setenv("PATH", "")
        report = library.index(folder)
    assert ([card.status for card in report.problems], report.waiting_for_ocr) == (["needs_ocr"], 1)
    assert library.index(ocr=False).recognised == 0
    assert library.index().recognised == 2
    (hit,) = library.search('"supply boat"').hits
    assert (hit.status, hit.pages[0].page) == ("indexed", 2)
    assert library.highlights(scan, 2, "candles").boxes
    assert library.document(scan).reason is None
    assert library.document(scan).structure is not None
    assert library.index().recognised == 0


def test_ocr_resumes_at_the_page_where_it_stopped(library, folder, scan):
    def interrupt(progress):
        if (progress.phase, progress.done) == ("ocr", 1):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        library.index(folder, on_progress=interrupt)
    assert library.index().recognised == 1
    assert library.search("lighthouse candles").total == 1


def test_a_watcher_breaks_off_ocr_for_a_command_that_waits(library, folder, scan):
    command, reports = Thread(target=library.prune), []

    def start_command(progress):
        if (progress.phase, progress.done) == ("ocr", 0) and not command.ident:
            command.start()
            eventually(lambda: is_awaited(library.path))

    with library.watch(folder, on_progress=start_command, on_report=reports.append) as watcher:
        eventually(lambda: reports)
        command.join()
        watcher.wake()
        eventually(lambda: library.search("lighthouse candles").total)
    assert reports[0].recognised == 1


def test_pages_wait_while_their_drive_is_away(library, folder, scan):
    def unplug(progress):
        if (progress.phase, progress.done) == ("ocr", 0):
            folder.rename(folder.with_name("away"))

    assert library.index(folder, on_progress=unplug).recognised == 0
    folder.with_name("away").rename(folder)
    assert library.index().recognised == 2


@pytest.mark.parametrize("ocr", [True, False])
def test_an_annotated_scan_stays_the_same_document(library, folder, scan, ocr):
    library.index(folder, ocr=ocr)
    mine = library.tag(scan, "archive")
    annotate(scan, "Which harbour?")
    assert library.index(ocr=ocr).recognised == 0
    assert [(card.id, card.user_tags) for card in library.cards()] == [(mine.id, ("archive",))]
    assert library.search("harbour lighthouse" if ocr else "harbour").total == 1


def test_a_rebuild_keeps_what_ocr_has_read_until_it_reads_again(library, folder, scan):
    library.index(folder)
    assert library.index(rebuild=True, ocr=False).waiting_for_ocr == 1
    assert library.search("lighthouse").total == 1


def test_a_scan_that_the_user_gives_a_text_layer_stays_the_same_document(library, folder, scan):
    library.index(folder, search_only=True)
    mine = library.tag(scan, "archive")
    write_scan(scan, *PAGES, text_layer=True)
    library.index(search_only=True)
    assert library.search("lighthouse tag:archive").ids == (mine.id,)


def test_another_scan_under_the_old_name_inherits_nothing(library, folder, scan):
    library.index(folder, ocr=False)
    library.tag(scan, "archive")
    write_scan(scan, "Quite another letter.", "With a second page.")
    library.index(ocr=False)
    assert library.document(scan).user_tags == ()


@pytest.mark.parametrize("ocr", [True, False])
def test_a_scanners_stamp_does_not_make_two_scans_one(library, folder, ocr):
    path = write_scan(folder / "scan.pdf", "Receipt", stamp="Scanned with a telephone")
    library.index(folder, ocr=ocr)
    library.note(path, "For the tax return.")
    write_scan(path, "Recipe", stamp="Scanned with a telephone")
    library.index(ocr=ocr)
    assert library.document(path).note is None


def test_a_text_of_the_same_length_inherits_nothing_from_a_scan(library, folder, scan):
    library.index(folder, search_only=True)
    library.edit(scan, title="The Lighthouse")
    write_pdf(scan, prose(1), prose(2))
    library.index(search_only=True)
    assert library.document(scan).corrections == {}


def test_failed_ocr_says_so_and_is_tried_again(library, folder, scan, tmp_path, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setenv("TESSDATA_PREFIX", str(tmp_path))
        (problem,) = library.index(folder).problems
    assert problem.status == "needs_ocr"
    assert "Tesseract" in trouble(problem)
    assert library.index().problems == ()
    assert library.search("lighthouse").total == 1


def test_a_garbled_font_is_deciphered_for_all_pages_at_once(library, folder):
    texts = [
        PAGES[0].replace(", ", ",\n"),
        PAGES[1],
        "The keeper wrote that a boat passed the lamp.",
    ]
    paper, steps = garbled(folder / "garbled.pdf", *texts), []
    library.index(folder, on_progress=steps.append)
    assert [step.done for step in steps if step.phase == "ocr"] == [0, 3]
    assert [page.text for page in decipher(paper, [1, 2, 3])] == texts
    (hit,) = library.search('"supply boat"').hits
    assert (hit.status, hit.pages[0].page) == ("indexed", 2)
    assert library.highlights(paper, 2, "candles").boxes


def test_the_picture_that_teaches_a_garbled_font_has_a_greatest_height(tmp_path, monkeypatch):
    heights = []
    monkeypatch.setattr("library.pdf.ocr.decipher.MAX_ROWS", 2)
    monkeypatch.setattr("library.pdf.ocr.decipher.SHEET_WIDTH", 400)
    monkeypatch.setattr(
        "library.pdf.ocr.tesseract.recognise", lambda image, **_: heights.append(image.height) or []
    )
    paper = garbled(tmp_path / "garbled.pdf", *[PAGES[1]] * 3)
    assert decipher(paper, [1, 2, 3]) == []
    assert heights == [128, 128]
