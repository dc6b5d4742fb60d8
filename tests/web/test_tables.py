import shutil

from playwright.sync_api import expect

from examples.make_invoices import write_invoices
from tests.helpers import prose, write_pdf
from tests.web.serving import serving, show_view, showing


def test_the_view_keeps_to_its_folder_and_names_the_files_left_out(browser, library, folder):
    for name, first in (("open", 1), ("paid", 5)):
        (folder / name).mkdir()
        moved, *_ = write_invoices(folder / name, 4, first=first)
    write_pdf(folder / "paid" / "essay.pdf", prose(1))
    shutil.copy(moved, folder / "open")
    library.index(folder)
    with serving(library) as server, showing(browser, server.url) as tab:
        page = tab.page
        show_view(page, "Tables")
        expect(page.locator("tbody tr")).to_have_count(5)
        page.get_by_label("Folder of tables").select_option(label="paid")
        expect(page.locator(".left-out")).to_contain_text("essay.pdf shares its layout with no")
        expect(page.locator("tbody tr")).to_have_count(4)

        moved.unlink()
        library.index()
        expect(page.locator("tbody tr")).to_have_count(3)
        expect(page.get_by_role("heading", name="paid")).to_be_visible()


def test_long_names_show_whole_and_folders_of_one_name_differ(browser, library, folder):
    name = "Scan_" + "2024_03_17_Harbour_Supplies_" * 4
    for owner, first in (("bills", 1), ("claims", 5)):
        (year := folder / owner / "2024").mkdir(parents=True)
        invoice, *_ = write_invoices(year, 4, first=first)
        invoice.rename(year / f"{name}.pdf")
        library.index(year)
    with serving(library) as server, showing(browser, server.url) as tab:
        page, names = tab.page, ["bills/2024", "claims/2024"]
        expect(page.get_by_label("Folder", exact=True).locator("option")).to_contain_text(names)
        show_view(page, "Tables")
        expect(page.get_by_label("Folder of tables").locator("option")).to_have_text(names)
        title = page.locator("tbody .title", has_text=name)
        hidden = "e => [e.scrollWidth - e.clientWidth, e.scrollHeight - e.clientHeight]"
        assert title.evaluate(hidden) == [0, 0]
