"""Which lines may be headings."""

import pytest

from library.metadata.describe import describe
from library.metadata.headings.levels import headings_of
from library.pages import Heading
from tests.metadata.lines import TITLE, cases, column, document, line, prose


def headings_with(*lines):
    def section(heading, y):
        return [line(heading, y, 12, bold=True), *prose(y - 20, 3)]

    first = [line(TITLE, 780, 20), *section("1 Introduction", 700), *section("2 Methods", 600)]
    found = describe(document(first, [*prose(780, 3), *lines, *prose(500, 20)])).metadata.headings
    return [heading.text for heading in found[2:]]


@cases(
    ("lines", "expected"),
    {
        "a table of contents": (
            [line(f"{n} Stones {n + 4}", 850 - 45 * n, 12, bold=True) for n in (3, 4, 5)],
            [],
        ),
        "a number beside its name": (
            [line("3", 700, 12, bold=True), line("Results", 700, 12, x=90, bold=True)],
            ["3 Results"],
        ),
        "a chapter over its name": (
            [line("Chapter 3", 700, 12, bold=True), line("Results", 660, 12, bold=True)],
            ["3 Results"],
        ),
        "a chapter that is numbered in words": (
            [line("CHAPTER THREE", 700, 12, bold=True), line("Results", 660, 12, bold=True)],
            ["3 Results"],
        ),
        "a numbered name in small letters": (
            [line("3 tidelib in use", 700, 12, bold=True)],
            ["3 tidelib in use"],
        ),
        "an appendix by its letter": (
            [line("A Tide tables", 700, 12, bold=True)],
            ["A Tide tables"],
        ),
        "a sideways label": ([line("3 Results", 700, 12, bold=True)._replace(angle=90)], []),
        "a paragraph in bold": (
            column(
                "3 Results of the survey",
                *["of all the stones here"] * 4,
                top=700,
                size=12,
                bold=True,
            ),
            [],
        ),
        "a subsection right under its section": (
            column("3 Results of the survey", "3.1 Flat stones", top=700, size=12, bold=True),
            ["3 Results of the survey", "3.1 Flat stones"],
        ),
        "a second row that starts with a year": (
            column("3 Results of the survey of", "1999 and later", top=700, size=12, bold=True),
            ["3 Results of the survey of 1999 and later"],
        ),
        "capitals of wavering size": (
            [
                line("3 RESULTS OF THE SURVEY", 700, 12, bold=True),
                line("IN WINTER", 686, 11.6, bold=True),
            ],
            ["3 RESULTS OF THE SURVEY IN WINTER"],
        ),
        "capitals in the type of the text": (
            column("2.1 RESULTS OF THE SURVEY", "IN WINTER", top=700),
            ["2.1 RESULTS OF THE SURVEY IN WINTER"],
        ),
        "a usual name between numbered sections": (
            [line("Results", 720, 12, bold=True), line("3 Stones", 620, 12, bold=True)],
            ["3 Stones"],
        ),
        "a larger line with the next number": ([line("3 Stones", 700, 20)], []),
        "a subsection that is printed again": (
            [line("2.1 Flat stones", y, 12, bold=True) for y in (700, 600)],
            ["2.1 Flat stones"],
        ),
        "plain capitals with the next number": ([line("3 STONES", 700)], []),
        "a numbered sentence": ([line("2.1 Stones roll.", 700)], []),
        "a numbered footnote": ([line("2.1 Flat stones", 700, 7)], []),
    },
)
def test_headings(lines, expected):
    assert headings_with(*lines) == expected


def test_bookmarks_of_merged_files_are_no_outline():
    assert headings_of([Heading(f"{name}.pdf", 1, 1) for name in ("sand", "clay", "silt")]) == ()


def test_an_empty_bookmark_is_left_out():
    assert len(headings_of([Heading(name, 1, 1) for name in ("Sand", " ", "Clay", "Silt")])) == 3


def test_a_slides_number_is_not_its_title():
    second = [line("2", 560, 40), line("Why stones move", 500, 30), *prose(300, 3)]
    found = describe(document([line(TITLE, 400, 30)], second, size=(800, 600))).metadata
    assert [heading.text for heading in found.headings] == ["Why stones move"]


@cases(
    "lines",
    {
        "a glossary": [
            one
            for n in range(20)
            for one in (line(f"Stone {'x' * n}", 740 - 36 * n, bold=True), *prose(726 - 36 * n, 1))
        ],
        "lines that start with a number": [
            one
            for y, text in ((700, "1999 Winter storms"), (500, "2011 Spring floods"))
            for one in (line(text, y), *prose(y - 20, 3))
        ],
    },
)
def test_lines_that_are_no_sections(lines):
    assert describe(document([line(TITLE, 780, 20), *lines])).metadata.headings == ()


def sections(names, fonts):
    pages = [
        [line(name, 700, 14)._replace(font=font), *prose(680)]
        for name, font in zip(names, fonts, strict=True)
    ]
    found = describe(document([line(TITLE, 780, 20), *pages[0]], *pages[1:])).metadata.headings
    return [heading.text for heading in found]


def test_each_page_may_have_its_own_copy_of_a_bitmap_font():
    names = ["Introduction", "Stones", "Conclusion"]
    assert sections(names, ["Type3-2", "Type3-7", "Type3-9"]) == names


@pytest.mark.parametrize("printed", ["> library(tides)", '[1] "Pebble"'])
def test_a_console_prints_no_heading(printed):
    names = ["Introduction", printed, "Conclusion"]
    assert sections(names, ["Mono"] * 3) == ["Introduction", "Conclusion"]
