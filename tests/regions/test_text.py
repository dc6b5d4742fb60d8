"""Tables, pairs and lists in plain text. The last two are found in a PDF's lines the same way."""

import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import write_pdf
from tests.regions.making import BIRDS, PROSE, in_pdf, in_text, kinds_and_rows

WRAPPED = textwrap.fill(PROSE, 72)
SPACED = ["{:<15}{:<8}{:>7}{:>8}".format(*row) for row in BIRDS]
BOXED = ["| {:<13} | {:<5} | {:>6} | {:>5} |".format(*row) for row in BIRDS]
BORDER = "+---------------+-------+--------+-------+"
BARRED = ["|" + "|".join(row) + "|" for row in BIRDS]
TABLES = {
    "spaces": SPACED,
    "underlined": [SPACED[0], "-" * 38, *SPACED[1:]],
    "each heading underlined": [SPACED[0], "-------------  -----    ------   -----", *SPACED[1:]],
    "leaders": [SPACED[0], *("{:.<19} {:<8}{:>7}{:>8}".format(*row) for row in BIRDS[1:])],
    "tabs": ["\t".join(row) for row in BIRDS],
    "markdown": [BARRED[0], "|---|:-:|--:|---|", *BARRED[1:]],
    "open markdown": [" | ".join(row) for row in (BIRDS[0], ["---"] * 4, *BIRDS[1:])],
    "boxed": [BORDER, BOXED[0], BORDER, *BOXED[1:], BORDER],
    "double spaced": [line + "\n" for line in SPACED],
}
TABLES["leaders"][0] = "{:<19} {:<8}{:>7}{:>8}".format(*BIRDS[0])

PAIRS = {
    "Breed: Border Collie Age: 4 years Chip: 98514": [
        ("Breed", "Border Collie"),
        ("Age", "4 years"),
        ("Chip", "98514"),
    ],
    "Name: Ada Byron Date of Birth: 10 Dec 1815 Eye Color: Brown\nSeen at: 10:30 Home town: Bath": [
        ("Name", "Ada Byron"),
        ("Date of Birth", "10 Dec 1815"),
        ("Eye Color", "Brown"),
        ("Seen at", "10:30"),
        ("Home town", "Bath"),
    ],
    "Vessel: Tern\nAddress: 4 Quay Street,\n    Oban\nSite: https://example.org/a:b": [
        ("Vessel", "Tern"),
        ("Address", "4 Quay Street, Oban"),
        ("Site", "https://example.org/a:b"),
    ],
    "First Name: Ada Last Name: Byron Passport Number: 5": [
        ("First Name", "Ada"),
        ("Last Name", "Byron"),
        ("Passport Number", "5"),
    ],
    "host: alpha\nport: 8080\nmax retries: 3": [
        ("host", "alpha"),
        ("port", "8080"),
        ("max retries", "3"),
    ],
    "host = alpha\nport = 8080\nlog_level = debug": [
        ("host", "alpha"),
        ("port", "8080"),
        ("log_level", "debug"),
    ],
}
LISTS = {
    "Oct. 28, 1996, at the old mill in Marion County, Ore.;\n"
    "July 21, 1997, at the Smith, Sons and Co. yard in Lane County, Ore.;\n"
    "Nov. 3, 1997, at the harbour office in Olympia, Wash.;": [
        ("Oct. 28, 1996", "the old mill", "Marion County", "Ore."),
        ("July 21, 1997", "the Smith, Sons and Co. yard", "Lane County", "Ore."),
        ("Nov. 3, 1997", "the harbour office", "Olympia", "Wash."),
    ],
    "2024-03-01 12:00:01 INFO  server started\n"
    "2024-03-01 12:00:07 WARN  disk at 91%, still writing\n"
    "2024-03-01 12:01:30 ERROR lost contact with db: retrying": [
        ("2024-03-01", "12:00:01", "INFO", "server started"),
        ("2024-03-01", "12:00:07", "WARN", "disk at 91%, still writing"),
        ("2024-03-01", "12:01:30", "ERROR", "lost contact with db: retrying"),
    ],
    '192.0.2.1 [01/Mar/2024:12:00:01 +0000] "GET /a HTTP/1.1" 200 512\n'
    '192.0.2.7 [01/Mar/2024:12:00:04 +0000] "POST /b/c HTTP/1.1" 404 17\n'
    '192.0.2.1 [01/Mar/2024:12:00:09 +0000] "GET / HTTP/1.1" 200 2048': [
        ("192.0.2.1", "01/Mar/2024:12:00:01 +0000", "GET /a HTTP/1.1", "200", "512"),
        ("192.0.2.7", "01/Mar/2024:12:00:04 +0000", "POST /b/c HTTP/1.1", "404", "17"),
        ("192.0.2.1", "01/Mar/2024:12:00:09 +0000", "GET / HTTP/1.1", "200", "2048"),
    ],
    'name,town,age\nAda,Bath,36\n"Lee, Kim",York,41\nBo,Oban,7': [
        ("name", "town", "age"),
        ("Ada", "Bath", "36"),
        ("Lee, Kim", "York", "41"),
        ("Bo", "Oban", "7"),
    ],
    "Ada Byron; Bath; piano\nKim Lee; New York; bass guitar\nBo; Oban; drums": [
        ("Ada Byron", "Bath", "piano"),
        ("Kim Lee", "New York", "bass guitar"),
        ("Bo", "Oban", "drums"),
    ],
    "1. Ada Byron, Bath, 36\n2. Kim Lee, New York, 41\n3. Bo Diaz, Oban, 7": [
        ("Ada Byron", "Bath", "36"),
        ("Kim Lee", "New York", "41"),
        ("Bo Diaz", "Oban", "7"),
    ],
    "- Oats - 3 kg - $4.50\n- Brown rice - 10 kg - $12\n- Salt - 500 g - $0.80": [
        ("Oats", "3 kg", "$4.50"),
        ("Brown rice", "10 kg", "$12"),
        ("Salt", "500 g", "$0.80"),
    ],
    "1969: First count made\n1984: The bay becomes a reserve, after a\nlong campaign\n2001: Hut": [
        ("1969", "First count made"),
        ("1984", "The bay becomes a reserve, after a long campaign"),
        ("2001", "Hut"),
    ],
    "1,200,300,4\n10,20,30,40\n5,600,700,800": [
        ("1", "200", "300", "4"),
        ("10", "20", "30", "40"),
        ("5", "600", "700", "800"),
    ],
    "Ada; Bath; piano\nKim; York; bass\nBo; Oban; drums\nEve; Ayr;": [
        ("Ada", "Bath", "piano"),
        ("Kim", "York", "bass"),
        ("Bo", "Oban", "drums"),
        ("Eve", "Ayr", ""),
    ],
    "12:00:01 called load(path)\n12:00:02 called save(path)\n12:00:03 called stop()": [
        ("12:00:01", "called load", "path"),
        ("12:00:02", "called save", "path"),
        ("12:00:03", "called stop", ""),
    ],
}
NOTHING = {
    "prose": WRAPPED,
    "long lines": f"{PROSE}\n{PROSE}\n{PROSE}",
    "two spaces after a stop": textwrap.fill(PROSE.replace(". ", ".  "), 72),
    "colons in prose": "We saw one thing: the tide was late.\nThe reason was plain: a west wind.",
    "headings": "1. Introduction\n2. Methods\n2.1 Sites\n2.2 Counts\n3. Results",
    "spaced headings": "1    Introduction\n2    Methods\n2.1  Sites\n2.2  Counts\n3    Results",
    "contents": "Introduction ........ 1\nMethods ............. 4\nResults ............. 9\n"
    "Discussion .......... 12",
    "numbered references": "[1] A. Reed. Tides. Shore Press, Oban, 1999.\n"
    "[2] B. Marsh. Waders. Shore Press, Bath, 2004.\n[3] C. Dune. Mud. Bay Books, York, 2011.",
    "author-year references": "Reed, A. (1999). Tides. Oban: Shore Press.\n"
    "Marsh, B. (2004). Waders. Bath: Shore Press.\nDune, C. (2011). Mud. York: Bay Books.",
    "bullets": "- Bring boots, a hat and a flask\n- Walk slowly, and stay low\n- Count, recount",
    "marked addresses": "1Shore Trust, Oban, Scotland\n2Bay Club, Bath, England\n"
    "3Mud Works, Cork, Ireland",
    "institutions": "Oban University, Oban, Scotland\nBay College, Bath, England\n"
    "Mud Institute, Cork, Ireland",
    "authors side by side": "Ada Byron          Kim Lee           Bo Diaz\n"
    "Oban University    Bay College       Mud Institute\nOban               Bath              Cork",
    "contents under a header": "Chapter         Page\nIntroduction       1\nMethods            4\n"
    "Results            9\nDiscussion        12",
    "bare dates": "2024-03-01\n2024-03-08\n2024-03-15",
    "code": "x = load(path, 1);\ny = load(other, 2);\nz = merge(x, 3);",
}


def amid_prose(text):
    return f"{WRAPPED}\n\n{text}\n\n{WRAPPED}\n"


@pytest.mark.parametrize("style", TABLES)
def test_typed_tables(style):
    (region,) = in_text(amid_prose("\n".join(TABLES[style])))
    assert (region.kind, region.rows, region.header_rows) == ("table", BIRDS, 1)


def test_empty_cells_between_tabs_keep_their_place():
    rows = (*BIRDS[:2], ("Snipe", "", "", "2"), *BIRDS[2:])
    assert in_text("\n".join(map("\t".join, rows)))[0].rows == rows


@pytest.mark.parametrize(
    ("kind", "text"), [("key_value", t) for t in PAIRS] + [("list", t) for t in LISTS]
)
def test_pairs_and_lists(tmp_path, kind, text):
    expected = [(kind, tuple((PAIRS | LISTS)[text]))]
    assert kinds_and_rows(in_text(text)) == expected
    assert kinds_and_rows(in_text(amid_prose(text))) == expected
    assert kinds_and_rows(in_pdf(write_pdf(tmp_path / "a.pdf", amid_prose(text)))) == expected


def test_a_name_before_its_particulars_is_the_caption():
    (region,) = in_text("JANE MARY DOE Height: 5'6\" Weight: 130 pounds Hair: Brown")
    assert region.caption == "JANE MARY DOE"
    assert region.rows == (("Height", "5'6\""), ("Weight", "130 pounds"), ("Hair", "Brown"))


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("船名：海鳥\n母港：神戸\n全長：12", "船名=海鳥 母港=神戸 全長=12"),
        ("Name: Ada Byron   Home Port: New Quay", "Name=Ada Byron Home Port=New Quay"),
        ("Boat: Tern Port: Oban\n" + textwrap.indent(WRAPPED, "  "), "Boat=Tern Port=Oban"),
        ("Notes:\nBoat: Tern\nPort: Oban\nCrew:", "Notes= Boat=Tern Port=Oban Crew="),
        (
            "Boat:    Tern    Port:   Oban\nCrew:    4       Flag:   Red\nBuilt:   1987",
            "Boat=Tern Port=Oban Crew=4 Flag=Red Built=1987",
        ),
    ],
)
def test_typed_pairs(text, pairs):
    (region,) = in_text(text)
    assert (region.kind, " ".join(map("=".join, region.rows))) == ("key_value", pairs)


def test_a_caption_is_no_part_of_the_value_above_it():
    regions = in_text(
        "HW: high water; LW: low water.\n    Table 2: Tides\nAM: morning; PM: evening."
    )
    assert regions[0].rows == (("HW", "high water"), ("LW", "low water."))


def test_each_name_starts_a_listing():
    regions = in_text("ADA MAY BYRON Age: 36 Town: Bath\nKIM SUN LEE Age: 41 Town: York")
    assert [region.caption for region in regions] == ["ADA MAY BYRON", "KIM SUN LEE"]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (
            "1 May 2024    Tern     Oban\n2 May 2024    Skua     Bath\n3 May 2024    Gull     Ayr",
            "list",
        ),
        (
            "1 May 2024    12.5     40\n2 May 2024    11.0     38\n3 May 2024    13.5     44",
            "table",
        ),
        ("Boat:    Tern    4\nTender:  Skua    2\nDinghy:  Gull    1\nRaft:    Auk     9", "table"),
        ("Year     Count\n2019     120\n2020     none\n2021     48\n2022     lost", "table"),
        (
            "tern  red   old  4\nskua  blue  new  7\ngull  grey  old  9\nauk   pink  new  12",
            "table",
        ),
        ("Table 1\n\nBoat:    Tern\nPort:    Oban\nCrew:    4", "table"),
    ],
)
def test_what_is_set_in_columns_may_be_another_kind(text, kind):
    assert [region.kind for region in in_text(amid_prose(text))] == [kind]


@pytest.mark.parametrize("colon", [":", ""])
def test_aligned_pairs_are_no_table(colon):
    rows = (("Vessel", "Tern"), ("Length", "12"), ("Home port", "Oban"), ("Built", "1987"))
    text = "\n".join(f"{key + colon:<14}{value}" for key, value in rows)
    assert kinds_and_rows(in_text(amid_prose(text))) == [("key_value", rows)]


@pytest.mark.parametrize("name", NOTHING)
def test_what_only_looks_regular(tmp_path, name):
    text = amid_prose(NOTHING[name])
    assert in_text(text) == ()
    assert in_pdf(write_pdf(tmp_path / "a.pdf", text)) == ()


def test_neighbouring_regions_stay_apart():
    text = "\n\n".join(["\n".join(SPACED), next(iter(PAIRS)), list(LISTS)[1]])
    regions = in_text(text)
    assert [region.kind for region in regions] == ["table", "key_value", "list"]
    assert regions[0].rows == BIRDS


def test_a_fresh_header_after_a_blank_starts_another_table():
    assert [region.rows for region in in_text("\n".join([*SPACED, "", *SPACED]))] == [BIRDS] * 2


def test_an_entry_of_a_log_keeps_its_indented_lines():
    (region,) = in_text(list(LISTS)[1] + "\n    at connect\n    at main")
    assert region.rows[-1][-1].endswith("retrying at connect at main")


def test_a_long_log_is_one_list():
    log = "\n".join(f"2024-03-01 12:{n % 60:02}:00 INFO  job {n} done" for n in range(2000))
    (region,) = in_text(log)
    assert (region.kind, len(region.rows)) == ("list", 2000)


def test_a_form_feed_turns_the_page():
    assert [region.page for region in in_text(f"{WRAPPED}\f" + "\n".join(SPACED))] == [2]


pieces = ["\n", "\n", "\t", "  ", " ", "|", ":", ": ", ",", ";", '"', "---", "Ab", "of", "12", "表"]


@given(st.lists(st.lists(st.sampled_from([*pieces, "2024-01-02", "\f", "- ", "["])).map("".join)))
def test_any_text_gives_whole_rows(lines):
    for region in in_text("\n".join(line for line in lines for _ in range(3))):
        assert len({len(row) for row in region.rows}) == 1
