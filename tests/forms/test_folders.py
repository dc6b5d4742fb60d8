import csv
import json
import shutil
import textwrap
from datetime import datetime, time

import openpyxl
import pytest
from click.testing import CliRunner

from examples.make_invoices import make_invoice, write_invoices
from library.cli.extracting.table import command
from library.crawl.jobs.read_form import read_form
from library.export.folder import write_table
from library.extract.table import folder_table
from library.forms.folder_table import FormRecord, NoTemplateError
from library.forms.learn import clustering
from library.forms.screening import lookalikes
from library.forms.stacking import Form
from tests.forms.typeset import fruit, read, write
from tests.helpers import EXAMPLES, prose, write_pdf

INVOICES = EXAMPLES / "invoices"


def ticket(sheet, n):
    sheet.bold("Parking Ticket", size=18, down=30)
    sheet.row("Date", f"{n + 13}/01/2025").row("Plate", f"={fruit(n)}").row("Total", f"{n}.00")


def table_command(*words):
    result = CliRunner().invoke(command, list(map(str, words)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result


def test_the_sample_invoices_are_read_exactly():
    table = folder_table(INVOICES)
    assert len(table.records) == len(list(INVOICES.glob("*.pdf"))) > 20
    for number, record in enumerate(table.records, 1):
        invoice = make_invoice(number)
        assert (invoice.details | invoice.totals).items() <= record.fields.items()
        assert set(invoice.address) <= set(record.fields.values())
        assert list(map(list, record.tables[0].rows)) == invoice.items
        assert FormRecord.from_json(json.loads(json.dumps(record.as_json()))) == record
        assert not record.warnings


def test_each_template_has_its_table_and_strangers_spoil_none(folder):
    invoices = write_invoices(folder, 8)
    write(folder, ticket, range(4))
    write_pdf(folder / "essay.pdf", prose(1), title="An Essay")
    write_pdf(folder / "blank.pdf", "")
    (folder / "broken.pdf").write_bytes(b"%PDF-1.4 and no more")
    table = folder_table(folder)
    groups = table.by_template()
    assert {name: len(found) for name, found in groups.items()} == {
        "Sample Invoice": 8,
        "Parking Ticket": 4,
    }
    assert groups["Sample Invoice"] == list(read(invoices).records)
    assert {"Plate", "Subtotal"} < set(table.columns)
    reasons = {one.path.name: one.reason for one in table.unmatched}
    assert reasons.keys() == {"essay.pdf", "blank.pdf", "broken.pdf"}
    assert reasons["essay.pdf"] == "shares its layout with no other file"
    assert reasons["blank.pdf"].startswith("has no text")


def test_a_stored_model_reads_one_new_file_and_refuses_another_kind(folder):
    model = read(write_invoices(folder, 12)).model
    (new,) = write_invoices(folder, 1, first=500)
    (other,) = write(folder, ticket, [0])
    table = read([new, other], model)
    assert [record.fields["Invoice no."] for record in table.records] == ["INV-00500"]
    assert table.unmatched[0].reason.startswith("does not fit “Sample Invoice”: it lacks")


def test_too_few_files_and_copies_get_a_message(folder):
    with pytest.raises(NoTemplateError, match="no PDFs"):
        folder_table(folder)
    (only,) = write_invoices(folder, 1)
    with pytest.raises(NoTemplateError, match="only one PDF"):
        folder_table(folder)
    shutil.copy(only, folder / "copy.pdf")
    with pytest.raises(NoTemplateError, match="has the same text"):
        folder_table(folder)


def test_the_papers_of_one_journal_are_no_template():
    with pytest.raises(NoTemplateError, match="No two of the"):
        folder_table(EXAMPLES / "papers")


def test_lookalikes_are_told_from_papers_by_their_text():
    masthead = "Journal of Samples\nVolume 3\nAbstract\n{}\nKeywords: a, b\n1 Introduction\n{}"

    def wrapped(seed):
        words = prose(seed, 200).split()
        return "\n".join(" ".join(words[at : at + 12]) for at in range(0, 200, 12))

    papers = {n: (2 + n % 12, masthead.format(wrapped(n), wrapped(n + 99))) for n in range(20)}
    covers = {n: (14, f"Title {n}\nAuthor: A\nSource: B\nStable URL: C") for n in range(20, 30)}
    bills = {n: (1, f"Invoice no. {n}\nBill to\n{fruit(n)}\nTotal {n}.00") for n in range(30, 35)}
    notes = {
        n: (1, masthead.format("the results of this work are as follows below\n" * 6, n))
        for n in range(40, 45)
    }
    assert lookalikes(papers | covers | notes) == []
    assert lookalikes(papers | covers | bills) == list(bills)


def test_the_command_prints_a_table_and_json():
    assert "INV-00024" in table_command(INVOICES).stdout
    printed = json.loads(table_command(INVOICES, "--json").stdout)
    assert list(printed) == ["columns", "records", "unmatched"]
    assert list(printed["records"][0]["fields"]) == printed["columns"]


def test_the_workbook_has_typed_columns_items_and_problems(folder, tmp_path):
    write_invoices(folder, 14)
    write(folder, ticket, range(3))
    (folder / "empty.pdf").touch()
    assert "empty.pdf is empty" in table_command(folder, "-o", tmp_path / "out.xlsx").stderr
    book = openpyxl.load_workbook(tmp_path / "out.xlsx")
    assert book.sheetnames == [
        "Sample Invoice",
        "Sample Invoice items",
        "Parking Ticket",
        "problems",
    ]
    first = dict(zip(*list(book["Sample Invoice"].values)[:2], strict=True))
    invoice = make_invoice(1)
    assert first["Date"] == datetime(2025, 1, 17)
    assert first["Total"] == float(invoice.totals["Total"].replace(",", ""))
    assert first["Account"] == invoice.details["Account"] == "00111"
    assert book["Sample Invoice items"]["B2"].value == invoice.items[0][0]
    plate = book["Parking Ticket"]["C2"]
    assert (plate.value, plate.data_type) == ("=Apple", "s")


def test_a_saved_model_is_edited_and_used_next_month(folder, tmp_path):
    model, output = tmp_path / "model.toml", tmp_path / "out.csv"
    table_command(INVOICES, "--save-model", model)
    lines = model.read_text(encoding="utf-8").replace('"Total" =', '"Größe" =').splitlines()
    kept = (line for line in lines if not line.startswith('"Tax" ='))
    model.write_text("\r\n".join(kept), encoding="utf-8-sig", newline="")
    write_invoices(folder, 1, first=77)
    table_command(folder, "--model", model, "-o", output)
    (row,) = csv.DictReader(output.read_text(encoding="utf-8-sig").splitlines())
    assert (row["file"], row["Größe"]) == ("invoice-00077.pdf", make_invoice(77).totals["Total"])
    assert "Tax" not in row


def test_an_edited_model_is_not_overwritten(tmp_path):
    model = tmp_path / "model.toml"
    table_command(INVOICES, "--save-model", model)
    table_command(INVOICES, "--save-model", model)
    edited = model.read_text(encoding="utf-8").replace('"Total" =', '"Sum" =')
    model.write_text(edited, encoding="utf-8")
    result = CliRunner().invoke(command, [str(INVOICES), "--save-model", str(model)])
    assert "work of yours" in str(result.exception)
    assert model.read_text(encoding="utf-8") == edited


def test_a_stored_form_is_the_form_that_was_read():
    form = read_form(INVOICES / "invoice-00001.pdf")
    assert Form.from_json(json.loads(json.dumps(form.as_json()))) == form


def test_times_and_dates_in_words_are_typed_in_a_workbook(folder, tmp_path):
    def slip(sheet, n):
        sheet.row("Day:", f"{n + 6} August 2024").row("At:", f"{n + 1}:30 PM").row("By:", fruit(n))

    write_table(read(write(folder, slip, range(3))), tmp_path / "out.xlsx")
    _, first, *_ = openpyxl.load_workbook(tmp_path / "out.xlsx").active.values
    assert first[1:3] == (datetime(2024, 8, 6), time(13, 30))


def test_two_reports_on_the_same_rows_are_two_templates(folder):
    def report(title, *headings):
        def draw(sheet, n):
            sheet.bold(title, size=18, down=30).row(f"{title} no.: {n}").skip().bold(*headings)
            for at in range(8):
                sheet.row(fruit(at), f"{n}{at}.5", f"{at}{n}.5")

        draw.__name__ = title
        return write(folder, draw, range(4))

    paths = report("Harvest", "Crop", "Trees", "Yield") + report("Market", "Fruit", "Buy", "Sell")
    assert {name: len(found) for name, found in read(paths).by_template().items()} == {
        "Harvest": 4,
        "Market": 4,
    }


def test_papers_that_are_no_template_are_gathered_once(tmp_path, monkeypatch):
    def paper(sheet, n):
        sheet.bold("Journal of Samples").bold("Abstract").lines(*textwrap.wrap(prose(n, 90), 100))

    seeds, gather = [], clustering.gather
    monkeypatch.setattr(clustering, "EXAMPLES", 5)
    monkeypatch.setattr(clustering, "gather", lambda *a: seeds.append(a[0]) or gather(*a))
    assert not read(write(tmp_path, paper, range(12))).records
    assert len(seeds) == 1
