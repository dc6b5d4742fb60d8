import pytest

from tests.helpers import annotate, write_scan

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
    assert library.document(scan).x is not None
    assert library.index().recognised == 0


def test_ocr_resumes_at_the_page_where_it_stopped(library, folder, scan):
    def interrupt(progress):
        if (progress.phase, progress.done) == ("ocr", 1):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        library.index(folder, on_progress=interrupt)
    assert library.index().recognised == 1
    assert library.search("lighthouse candles").total == 1


def test_an_annotated_scan_keeps_the_users_data(library, folder, scan):
    library.index(folder)
    library.tag(scan, "archive")
    annotate(scan, "Which cape?")
    library.index()
    assert library.document(scan).user_tags == ("archive",)
