import shutil

import pikepdf
import pytest

from library.store.atlas import COPIES_ON_THE_MAP
from tests.helpers import EXAMPLES

INVOICES = sorted((EXAMPLES / "invoices").glob("*.pdf"))


def test_index_finds_the_invoices_and_not_the_papers(samples):
    (found,) = samples.template_folders()
    assert (found.path, len(found.documents)) == (str(EXAMPLES / "invoices"), len(INVOICES))
    table = samples.table(found.path)
    assert [record.path for record in table.records] == INVOICES
    assert samples.document(INVOICES[0]).fields == table.records[0].fields
    assert samples.record(INVOICES[0]).tables[0].rows
    assert samples.search("has:fields").total == len(INVOICES)


def test_a_few_copies_stand_for_a_template_on_the_map(samples):
    invoices = samples.documents("has:fields")
    assert sum(invoice.x is not None for invoice in invoices) == COPIES_ON_THE_MAP < len(invoices)
    off_the_map = next(invoice for invoice in invoices if invoice.x is None)
    assert samples.similar(off_the_map)[0].document.id in {invoice.id for invoice in invoices}


def test_the_table_follows_new_and_moved_files(library, folder, monkeypatch):
    (folder / "in").mkdir()
    for batch in INVOICES[:-1], INVOICES[-1:]:
        for invoice in batch:
            shutil.copy(invoice, folder / "in")
        library.index(folder)
    before = [record.fields for record in library.table(folder / "in").records]
    assert len(before) == len(INVOICES)
    (folder / "in").rename(folder / "paid")
    monkeypatch.setattr("library.extract.table.files_table", pytest.fail)
    library.index()
    assert [record.fields for record in library.table(folder / "paid").records] == before


def test_locked_statements_get_their_fields_with_the_password(library, folder):
    for invoice in INVOICES[:8]:
        with pikepdf.open(invoice) as pdf:
            pdf.save(folder / invoice.name, encryption=pikepdf.Encryption(user="sesame", owner="o"))
    library.index(folder, passwords=["sesame"])
    assert library.search("has:fields").total == 8
