import csv
import json

import openpyxl
import pytest
from click.testing import CliRunner

from library.cli.group import paperatlas
from library.errors import LockedError, UnreadableError
from library.export.regions import table_sheet
from library.export.spreadsheet import pasted_text
from library.export.workbook import write_xlsx
from library.extract.regions import find_regions
from library.text.decoding import read_text
from tests.helpers import write_pdf
from tests.regions.making import BIRDS, report, table

NOTE = "Café: Zoë’s\nPrice: 3 €\nSum: =1+2\n"


def run(*arguments):
    return CliRunner().invoke(paperatlas, ["regions", *map(str, arguments)])


@pytest.fixture
def pdf(tmp_path):
    return report(tmp_path / "birds.pdf", "Table 1: Counts", table(BIRDS))


@pytest.fixture
def note(tmp_path):
    path = tmp_path / "note.txt"
    path.write_text(NOTE, encoding="utf-8")
    return path


def test_json_is_one_line_per_file_in_the_order_given(pdf, note):
    result = run(pdf, note, "--json", "--lines")
    first, second = map(json.loads, result.stdout.splitlines())
    assert (first["path"], second["path"]) == (str(pdf), str(note))
    (region,) = first["regions"]
    assert (region["page"], region["kind"], region["caption"]) == (1, "table", "Table 1: Counts")
    assert region["rows"] == [list(row) for row in BIRDS]
    best = sorted(first["lines"], key=lambda line: -line["score"])[: len(BIRDS)]
    assert [line["text"] for line in best] == [" ".join(row) for row in BIRDS]


def test_tables_and_bars_are_printed(pdf):
    printed = run(pdf, "--lines").stdout
    assert "│ Ringed plover │ East  │     48 │     9 │" in printed
    assert "█" * 20 + " Knot West 77 3" in printed


def test_cells_stay_text_in_a_spreadsheet(note, pdf, tmp_path):
    assert run(note, pdf, "-o", tmp_path / "out.xlsx").exit_code == 0
    pairs, birds, sources = openpyxl.load_workbook(tmp_path / "out.xlsx")
    assert (pairs["B3"].value, pairs["B3"].data_type) == ("=1+2", "s")
    assert birds.title == sources["A3"].value == "Table 1 Counts"
    assert list(birds.values)[::3] == [BIRDS[0], ("Dunlin", "South", 1310, 205)]
    assert sources["E3"].value == "Table 1: Counts"
    run(note, "-o", tmp_path / "out.csv")
    rows = list(csv.reader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))
    assert rows == [["Café", "Zoë’s"], ["Price", "3 €"], ["Sum", "'=1+2"]]


@pytest.mark.parametrize(
    ("printed", "value", "pattern"),
    [
        ("−244.40", -244.4, "0.00"),
        ("1,310", 1310, "#,##0"),
        (".766", 0.766, "#.000"),
        ("12.5%", 0.125, "0.0%"),
        ("2.02e-02", 0.0202, "0.00E+00"),
        ("0,5", 0.5, "0.0"),
        ("$4.50", 4.5, '"$"0.00'),
        *((text, text, "General") for text in ("(5.70)", "007", "10⁵", "1.2.3", "+4412345678")),
    ],
)
def test_a_number_is_a_number_in_a_workbook_and_looks_as_printed(tmp_path, printed, value, pattern):
    write_xlsx(tmp_path / "a.xlsx", [table_sheet("Table", [["2020"], [printed]], 1)])
    (heading,), (cell,) = openpyxl.load_workbook(tmp_path / "a.xlsx").active
    assert (heading.value, cell.value, cell.number_format) == ("2020", value, pattern)


def test_copied_cells_show_no_apostrophe():
    assert pasted_text([["++", "+/-", "=A1", "-x"]]) == "++\t+/-\t\u2060=A1\t\u2060-x\r\n"


def test_one_table_can_be_picked_and_comes_whole(tmp_path):
    long = (BIRDS[0], *((f"Wader {n}", "North", str(n), "1") for n in range(50)))
    running = table(long, "three rules")
    running.repeatRows = 1
    pdf = report(tmp_path / "a.pdf", "Table 1: Few", table(BIRDS), "Table 2: Many", running)
    found = json.loads(run(pdf, "--json").stdout)
    assert [(r["page"], r["continues"]) for r in found["regions"]] == [
        (1, False),
        (1, False),
        (2, True),
    ]
    (whole,) = found["joined"]
    assert (whole["caption"], whole["last_page"]) == ("Table 2: Many", 2)
    run(pdf, "--table", "2", "-o", tmp_path / "out.csv")
    lines = (tmp_path / "out.csv").read_text("utf-8-sig").splitlines()
    assert lines == list(map(",".join, long))
    assert "Table 1: Few" in run(pdf, "--region", "1").stdout
    assert "There is no table 7" in run(pdf, "--table", "7").stderr


def test_an_input_is_never_written_over(tmp_path):
    path = tmp_path / "data.csv"
    path.write_text("a,b,c\n")
    result = run(path, "-o", path)
    assert (result.exit_code, path.read_text()) == (1, "a,b,c\n")


def test_an_unreadable_file_is_named_and_the_rest_are_read(note, tmp_path):
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\x90\x81")
    result = run(tmp_path / "photo.png", note)
    assert result.exit_code == 0
    assert "photo.png is neither a PDF nor text" in result.stderr
    assert "Zoë’s" in result.stdout
    assert run(tmp_path / "gone.pdf").exit_code == 1


def test_the_api_names_the_file_that_it_cannot_read(tmp_path):
    with pytest.raises(UnreadableError, match=r"gone\.pdf does not exist"):
        find_regions(tmp_path / "gone.pdf")
    locked = write_pdf(tmp_path / "locked.pdf", "Breed: Collie Age: 4", encrypt="secret")
    with pytest.raises(LockedError, match=r"locked\.pdf"):
        find_regions(locked)
    assert find_regions(str(locked), password="secret").regions[0].kind == "key_value"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_is_read_as_windows_saves_it(note, encoding):
    note.write_text(NOTE, encoding=encoding)
    assert read_text(note).splitlines() == NOTE.splitlines()


def test_colour_codes_do_not_change_the_encoding(note):
    note.write_text(f"\x1b[32m{NOTE}\x1b[0m", encoding="utf-8")
    assert find_regions(note).regions[0].rows[0] == ("Café", "Zoë’s")
