"""Documents that are one step from another kind."""

import pytest

from library.metadata.describe import describe
from tests.metadata.lines import PROSE, TITLE, article, cases, column, document, line, prose


@cases(
    ("pdf", "kind"),
    {
        "a wide sheet with an author": (
            document(
                [line(TITLE, 550, 24), line("Mei Okada", 520, 12), *prose(480, 12)], size=(842, 595)
            ),
            "poster",
        ),
        "a large drawing with a title": (
            document([line(TITLE, 1500, 24), *prose(480, 2)], size=(1190, 1684)),
            "other",
        ),
        "a large sheet with no title": (document(prose(900, 12), size=(1190, 1684)), "other"),
        "two wide pages with an author": (
            document(
                *[[line(TITLE, 550, 24), line("Mei Okada", 520, 12), *prose(480, 18)]] * 2,
                size=(842, 595),
            ),
            "other",
        ),
        "three large sheets": (
            document([line(TITLE, 1500, 24), *prose(900, 12)], [], [], size=(1190, 1684)),
            "other",
        ),
        "a title that ends in its kind": (
            document(
                [*prose(800, 4), line("Stones: Supplementary material", 700, 18), *prose(600)]
            ),
            "supplement",
        ),
        "this chapter, in a table of contents": (
            article(line("On this chapter . . . 3", 400)),
            "other",
        ),
        "this chapter, in the text": (article(line("as this chapter shows", 400)), "book"),
        "a manual with chapters": (article(line("this document has this chapter", 400)), "other"),
        "a book that a paper reviews": (article(line("this paper is on this book", 400)), "other"),
        "a long text with no cover": (
            article(*prose(480, 20), line("Keywords: sand", 660), more=[prose(700, 21)] * 80),
            "paper",
        ),
        "a large chapter number": (
            document([line("3", 780, 40), line(TITLE, 700, 18), *prose(600)]),
            "book",
        ),
        "a short paper with an ISBN overleaf": (
            article(more=[[line("ISBN 978-0-00-000000-2", 700)]]),
            "other",
        ),
    },
)
def test_kinds(pdf, kind):
    assert describe(pdf).metadata.kind == kind


@pytest.mark.parametrize(
    ("overleaf", "kind"), [("ISBN 978-0-00-000000-2", "book"), ("Oslo", "paper")]
)
def test_only_an_isbn_makes_a_book_of_a_long_paper(overleaf, kind):
    first = [*column("Keywords: sand", top=660), line("Shore Notes 12 (2011) 1-90", 40, 8)]
    pages = [
        [line(overleaf, 700), *prose(600, 25)],
        *([line(f"{n} {PROSE * 25}", 400)] for n in range(88)),
    ]
    assert describe(article(*first, *prose(450, 20), more=pages)).metadata.kind == kind
