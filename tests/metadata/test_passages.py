"""Where an abstract or a list of keywords starts and ends."""

from library.metadata.describe import describe
from tests.metadata.lines import PROSE, TITLE, cases, column, document, line, prose

SENTENCES = PROSE.capitalize(), PROSE, f"{PROSE}."
ABSTRACT = " ".join(SENTENCES)
WIDER = [line(f"{PROSE} and then some more", 500 - 12 * at) for at in range(8)]
DOI = line("doi:10.5555/shore.1", 40, 8)


def front(*lines, more=()):
    return describe(document([line(TITLE, 730, 17), *lines], *more)).metadata


@cases(
    ("lines", "expected"),
    {
        "a wrapped line that starts like a label": (
            column("Abstract", SENTENCES[0], f"copyright {PROSE}."),
            f"{SENTENCES[0]} copyright {PROSE}.",
        ),
        "two lines without an article are no other language": (
            column(
                "Abstract",
                "Stones move when waves break over them,",
                "as few people doubt.",
                *SENTENCES,
            ),
            f"Stones move when waves break over them, as few people doubt. {ABSTRACT}",
        ),
        "an indented first line that ends a sentence": (
            [line(f"Abstract—{SENTENCES[0]}.", 692, x=75), *column(*SENTENCES)],
            f"{SENTENCES[0]}. {ABSTRACT}",
        ),
        "a script without spaces": (column("摘要", "石" * 50 + "。"), "石" * 50 + "。"),
        "a table of contents": (column("Summary", *[f"{PROSE} . . . . . 3"] * 4), None),
        "a table of contents with close dots": (column("Summary", *[f"{PROSE}.......3"] * 4), None),
        "numbered sections in a row": (
            column("Summary", *[f"1.{n} How the waves lose their force" for n in range(6)]),
            None,
        ),
        "a list within it": (
            [
                *column("Abstract", SENTENCES[0], "as follows:"),
                line("• by friction,", 636),
                line("• by breaking.", 620),
            ],
            f"{SENTENCES[0]} as follows: • by friction, • by breaking.",
        ),
        "one too short is not replaced by the text": (
            [*column("Abstract", "A note."), *column(f"{PROSE} as", PROSE, f"{PROSE}.", top=600)],
            None,
        ),
        "a licence under the title": (
            [*column("Permission is granted to copy the text if", *SENTENCES, size=8), *WIDER, DOI],
            None,
        ),
        "a comment in code": ([*column(f"// {PROSE}", *SENTENCES, size=8), *WIDER, DOI], None),
        "smaller type follows": (
            [*column("Abstract", *SENTENCES), line(f"{SENTENCES[0]} and so on.", 632, 8)],
            ABSTRACT,
        ),
        "two labels in one line": (
            column("a r t i c l e i n f o a b s t r a c t", *SENTENCES),
            ABSTRACT,
        ),
        "a label as wide as the text": (
            [line("A B S T R A C T", 680)._replace(x1=400), *column(*SENTENCES, top=668)],
            ABSTRACT,
        ),
        "a short line beside the label's text": (
            [line("Abstract", 680), line("Shore Notes", 680, x=450), *column(*SENTENCES, top=668)],
            ABSTRACT,
        ),
        "parts with space around their headings": (
            [line("Abstract", 700), line("Background", 680), *column(*SENTENCES, top=648)],
            f"Background {ABSTRACT}",
        ),
        "a heading after plain paragraphs is no part": (
            [*column("Abstract", *SENTENCES), line("Methods", 614), *column(*SENTENCES, top=602)],
            ABSTRACT,
        ),
        "a heading after the parts is no part": (
            [*column("Abstract", "Background", *SENTENCES), line("The Beach", 602), *prose(590)],
            f"Background {ABSTRACT}",
        ),
    },
)
def test_a_labelled_abstract(lines, expected):
    assert front(*lines).abstract == expected


@cases(
    ("lines", "expected"),
    {
        "narrower than the text": ([*column(*SENTENCES), *WIDER, DOI], ABSTRACT),
        "like the text": ([*column(*SENTENCES), *prose(500), DOI], None),
        "under a numbered affiliation": (
            [line("1 Harbour University", 700), *column(*SENTENCES), *WIDER, DOI],
            ABSTRACT,
        ),
        "under a line that stands alone": (
            [line(f"{SENTENCES[0]}.", 700), *column(*SENTENCES), *WIDER, DOI],
            ABSTRACT,
        ),
        "in a paper with keywords": (
            [*column(*SENTENCES), line("Keywords: sand", 600), *WIDER],
            ABSTRACT,
        ),
        "in a preprint": (
            [*column(*SENTENCES), *WIDER, line("arXiv:1101.0001v1 [physics] 3 Jan 2011", 40, 8)],
            ABSTRACT,
        ),
        "a dedication": (
            [*column(SENTENCES[0], "with all our thanks.", size=9), *WIDER, DOI],
            None,
        ),
        "in a letter": ([*column(*SENTENCES), *WIDER], None),
    },
)
def test_an_unlabelled_abstract(lines, expected):
    assert front(*lines).abstract == expected


def test_keywords_end_where_the_type_changes():
    lines = line("Keywords: sand, gravel", 680), line("Harbour University, Oslo", 669, 8.5)
    assert front(*lines).keywords == ("sand", "gravel")


def test_keywords_under_their_label_may_stand_beside_the_abstract():
    beside = column(*SENTENCES, x=200)
    assert front(*column("Keywords:", "Sand", "Gravel"), *beside).keywords == ("Sand", "Gravel")


def test_keywords_may_be_parted_by_wide_gaps():
    parts = "Keywords Tidal sorting", "Pebbles"
    gapped = line(" ".join(parts), 680)._replace(parts=parts)
    assert front(gapped).keywords == ("Tidal sorting", "Pebbles")


def test_a_number_is_no_keyword():
    assert front(line("Keywords: sand, gravel, 1", 680)).keywords == ("sand", "gravel")


def test_the_rest_of_a_label_is_not_the_start_of_the_abstract():
    label = line("ABSTRACT OF THE DISSERTATION", 700)
    pages = [[line("and so the waves that reach this coast lose little force.", 700), *prose(688)]]
    assert front(label, *column(*SENTENCES, top=600), more=pages).abstract == ABSTRACT
