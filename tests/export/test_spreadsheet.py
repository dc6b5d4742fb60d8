import csv
import io
from datetime import date, datetime
from decimal import Decimal

import openpyxl
import pytest
from hypothesis import given, settings

from library.errors import ExportError
from library.export.spreadsheet import csv_text, write_csv
from library.export.workbook import Sheet, write_xlsx
from tests.viz.graphs import titles, visible

FORMULAS = ["=1+1", "+A1", "-2+3", "@SUM(A1)", "\t=1", " =1", "\r=1", "＝1", "-1+cmd|' /C x'!A0"]


def through_csv(cell):
    return next(csv.reader(io.StringIO(csv_text([[cell]]), newline="")))[0]


def through_xlsx(folder, *cells):
    write_xlsx(folder / "out.xlsx", [Sheet("Data", [["header"], cells])])
    return openpyxl.load_workbook(folder / "out.xlsx").active[2]


def test_csv_is_what_excel_expects(tmp_path):
    rows = [["naïve", 'a "b", c'], [None, Decimal("-1E-7"), date(2024, 4, 3), -2]]
    write_csv(tmp_path / "out.csv", rows)
    expected = '\ufeffnaïve,"a ""b"", c"\r\n,-0.0000001,2024-04-03,-2\r\n'
    assert (tmp_path / "out.csv").read_bytes() == expected.encode()


@pytest.mark.parametrize("text", FORMULAS)
def test_csv_disarms_formulas(text):
    assert through_csv(text).startswith("'")
    assert through_csv(text).replace("'", "") == text.replace("'", "")


@pytest.mark.parametrize("text", ["a;=1+1", "a\n=1+1", "a;-SUM(A1)"])
def test_csv_disarms_formulas_where_cells_are_split_at_semicolons(text):
    assert through_csv(text) == f"{text[:2]}'{text[2:]}"


@pytest.mark.parametrize(
    "text", ["-5", "-1,234.56", "-1.234,56 €", "-$3", "+0.5%", "-.5", "-1e-3", "-", "a=b", "a;-1"]
)
def test_csv_leaves_numbers_and_plain_text_alone(text):
    assert through_csv(text) == text


def test_xlsx_text_stays_text(tmp_path):
    texts = ["=1+1", "{=1+1}", "007", "-5", "https://example.org", "<r><t>x</t></r>"]
    cells = through_xlsx(tmp_path, *texts)
    assert [(cell.value, cell.data_type) for cell in cells] == [(text, "s") for text in texts]


def test_xlsx_numbers_and_dates_are_typed(tmp_path):
    cells = through_xlsx(tmp_path, Decimal("-12.50"), 3, None, 0.25, date(2024, 4, 3))
    assert [cell.value for cell in cells] == [-12.5, 3, None, 0.25, datetime(2024, 4, 3)]
    assert cells[0].number_format == "0.00"


def test_xlsx_keeps_as_text_what_excel_would_change(tmp_path):
    cells = through_xlsx(tmp_path, Decimal("1234567890123456"), date(1850, 1, 2))
    assert [cell.value for cell in cells] == ["1234567890123456", "1850-01-02"]


def test_sheet_names_are_made_legal_and_distinct(tmp_path):
    names = ["a/b: [c]?", "'x'", "X", "", "History", "n" * 40, "n" * 41, "😀" * 20]
    write_xlsx(tmp_path / "out.xlsx", [Sheet(name, []) for name in names])
    expected = ["a b c", "x", "X (2)", "Sheet", "History (2)", "n" * 31, "n" * 27 + " (2)"]
    assert openpyxl.load_workbook(tmp_path / "out.xlsx").sheetnames == [*expected, "😀" * 15]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [([["x" * 32_768]], "row 1"), ([[1] * 16_385], "columns"), ([()] * 1_048_577, "rows")],
    ids=["cell", "columns", "rows"],
)
def test_past_a_limit_of_excel_nothing_is_cut_and_the_old_file_stays(tmp_path, rows, cause):
    path = tmp_path / "out.xlsx"
    path.write_text("old")
    with pytest.raises(ExportError, match=cause):
        write_xlsx(path, [Sheet("Data", rows)])
    assert path.read_text() == "old"


@settings(max_examples=25)
@given(title=titles)
def test_any_title_survives(tmp_path_factory, title):
    assert visible(through_xlsx(tmp_path_factory.getbasetemp(), title)[0].value) == visible(title)
    assert visible(through_csv(title)).replace("'", "") == visible(title).replace("'", "")
