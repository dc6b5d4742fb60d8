from pathlib import Path

import pypdfium2

from examples.make_papers import NOTICE, make_papers

COMMITTED = Path(__file__).parents[2] / "examples" / "papers"


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.pdf")}


def pages(content):
    with pypdfium2.PdfDocument(content) as document:
        return [page.get_textpage().get_text_bounded() for page in document]


def test_the_generator_repeats_itself_and_gives_the_committed_papers(tmp_path):
    make_papers(tmp_path / "first")
    make_papers(tmp_path / "second")
    made, committed = contents(tmp_path / "first"), contents(COMMITTED)
    assert made == contents(tmp_path / "second")
    assert made.keys() == committed.keys()
    # By text, since another release of ReportLab may write other bytes.
    assert all(pages(made[name]) == pages(committed[name]) for name in made)


def test_every_page_says_that_it_is_a_sample():
    marked = [NOTICE in page for content in contents(COMMITTED).values() for page in pages(content)]
    assert len(marked) > 36
    assert all(marked)
