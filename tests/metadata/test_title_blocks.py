"""Which lines make a title, and how it is written."""

from library.metadata.describe import describe
from tests.metadata.lines import TITLE, cases, column, document, line, prose

MAIN, SUB = "Tidal sorting of pebbles", "A study of steep volcanic beaches"
BYLINE = line("Mei Okada", 660, 11)


@cases(
    ("lines", "expected"),
    {
        "a first word with a digit": (
            [line("p53 in the stones of the shore", 720, 16), line(SUB, 640, 16)],
            "p53 in the stones of the shore",
        ),
        "a number after one colon": (
            [line("Stones: 20 years on the shore", 720, 16), line(SUB, 640, 16)],
            "Stones: 20 years on the shore",
        ),
        "two colons and no figures": (
            [line("Stones: Tides: A long view", 720, 16), line(SUB, 640, 16)],
            "Stones: Tides: A long view",
        ),
        "a title that ends in its years": (
            [
                line("Stones of the shore", 720, 16),
                line(SUB, 640, 16),
                line("Stones of the shore 1990, 2011", 100, 16),
            ],
            "Stones of the shore",
        ),
        "under a far larger masthead": (
            [line("Journal of the shores", 780, 30), line(MAIN, 700, 12)],
            MAIN,
        ),
        "an affiliation is no subtitle": (
            [line(MAIN, 720, 18), line("Sand and gravel research", 700, 14)],
            MAIN,
        ),
        "under a logo": ([line("SHORELINE", 780, 40, bold=True), line(MAIN, 700, 12)], MAIN),
        "a subtitle after a colon": (
            [line(f"{MAIN}:", 720, 18), line("Steep Beaches", 700, 14)],
            f"{MAIN}: Steep Beaches",
        ),
        "a subtitle after a question": (
            [line("Do stones climb?", 720, 18), line(SUB, 700, 14), BYLINE],
            f"Do stones climb? {SUB}",
        ),
        "the rest in smaller type": (
            [line(MAIN, 720, 18), line("on steep beaches", 700, 14), BYLINE],
            f"{MAIN} on steep beaches",
        ),
        "plain type is no subtitle": (
            [line(MAIN, 720, 18), line(SUB, 700, 11.4), line("Mei Okada", 660)],
            MAIN,
        ),
        "a journal is no subtitle": (
            [line(MAIN, 720, 18), line("Journal of the shores", 700, 14), BYLINE],
            MAIN,
        ),
        "a genre that starts the title": (
            column("Review of", "Tidal Sorting in the North", top=720, size=18),
            "Review of Tidal Sorting in the North",
        ),
        "a genre before small letters": (
            column("Notes", "on tidal sorting in the north", top=720, size=18),
            "Notes on tidal sorting in the north",
        ),
        "a large line that reads as a masthead": (
            [*column("What we learnt from the", "Journal of a voyage", top=720, size=18), BYLINE],
            "What we learnt from the Journal of a voyage",
        ),
        "a last line in capitals that reads as a name": (
            [
                *column("TIDAL SORTING OF PEBBLES ON", "VOLCANIC BEACHES", top=720),
                line("Mei Okada", 660),
            ],
            "Tidal Sorting of Pebbles on Volcanic Beaches",
        ),
        "acronyms in capitals": (
            [line("CO2 AND THE WAVES OF PART II IN NZ", 720, 18), BYLINE],
            "CO2 and the Waves of Part II in NZ",
        ),
        "bold type over a larger heading": (
            [line(TITLE, 700, 10, bold=True), BYLINE, line("1 Where the stones lie", 520, 14)],
            TITLE,
        ),
        "plain lines that read as names": (
            column(
                "Tidal sorting of pebbles on", "Steep Beaches", "in the north", top=720, bold=True
            ),
            "Tidal sorting of pebbles on Steep Beaches in the north",
        ),
        **{
            f"{genre} over the title": (column(genre, TITLE, top=720, size=18), TITLE)
            for genre in ("Dissertation", "Master Thesis", "Bachelor’s Thesis", "Full Title")
        },
        **{
            f"{word} under the title": (
                [line(MAIN, 720, 18), line(f"A first {word}", 700, 14), BYLINE],
                MAIN,
            )
            for word in ("thesis", "dissertation", "draft")
        },
        "a journal that is named again": (
            [line(SUB, 760, 17), line(MAIN, 700, 16), line(f"{SUB}, vol. 3", 40, 8)],
            MAIN,
        ),
        "a numbered part": (
            [line(MAIN, 720, 18), line("I. Winter Storms", 699, 18), BYLINE],
            f"{MAIN} I. Winter Storms",
        ),
        "a university in Portuguese": (
            [line("Universidade do Minho", 760, 20), line(MAIN, 700, 16)],
            MAIN,
        ),
        "capitals with a unit": (
            [line("A RADAR FOR WAVES AT 60 GHz", 720, 18)],
            "A Radar for Waves at 60 GHz",
        ),
        "small capitals": (
            [line("WHY THE STONES OF STEEP BEACHES", 720, 20), line("ROLL IN WINTER", 699, 16)],
            "Why the Stones of Steep Beaches Roll in Winter",
        ),
        **{
            f"a name over {kind}": (
                [line("Pebblesort", 760, 22, bold=True), line(kind, 690, 20), BYLINE],
                f"Pebblesort: {kind}",
            )
            for kind in ("User’s Guide", "Technical Manual", "The Manual", "Quick Reference Card")
        },
        "a name over its author and a date": (
            [line("pebbleSort", 720, 17), line("Okada", 690, 12), line("May 2, 2011", 668, 12)],
            "pebbleSort",
        ),
        "an annex": ([line("Annex B", 760, 18, bold=True), line(MAIN, 700, 13, bold=True)], MAIN),
        "two stars": ([line(f"{MAIN}⋆,⋆⋆", 720, 18)], MAIN),
        "a letter and a bracket": ([line(f"{MAIN}a)", 720, 18)], MAIN),
        "a word in brackets": ([line(f"{MAIN} (again)", 720, 18)], f"{MAIN} (again)"),
        "a paragraph in large type": (column(*["Stones roll far"] * 8, top=720, size=18), None),
        "a byline in the title's type": (
            [line("Mei R. Okada", 760, 17), line(MAIN, 700, 15)],
            MAIN,
        ),
    },
)
def test_titles(lines, expected):
    assert describe(document([*lines, *prose(500, 12)])).metadata.title == expected


def test_references_make_no_title_of_a_stock_heading():
    entries = [f"[{n}] M. Okada. Tidal sorting of pebbles. Shore Notes, 201{n}." for n in (1, 2, 3)]
    lines = line("NAME", 760, 12, bold=True), *prose(740), line("References", 600, 11, bold=True)
    found = describe(document([*lines, *column(*entries, top=580)]))
    assert (found.metadata.title, len(found.references)) == (None, 3)


def test_blank_leaves_before_the_title_cost_it_nothing():
    assert (
        describe(document([], [], [], [], [line(TITLE, 730, 17), *prose(600)])).metadata.title
        == TITLE
    )


def test_only_the_first_slide_can_hold_the_title():
    slides = [line("2011", 300, 20)], [line("Why stones move at all", 500, 40), *prose(300, 3)]
    assert describe(document(*slides, size=(800, 600))).metadata.title is None


def test_a_word_that_the_text_also_has_in_small_letters_is_no_acronym():
    lines = (
        line("STONES ON THE COAST", 720, 18),
        line("we call it the COAST model", 600),
        *prose(500),
    )
    assert describe(document(lines)).metadata.title == "Stones on the Coast"


def test_a_few_letters_of_the_files_title_are_no_agreement():
    lines = line(TITLE, 720, 16), line(SUB, 640, 16), *prose(500)
    assert describe(document(lines, Title="A study")).metadata.title == TITLE
