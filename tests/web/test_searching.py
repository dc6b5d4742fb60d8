import csv
import io
import re
import shutil

from playwright.sync_api import expect

from library.web.routes.search import FIRST_HITS
from tests.helpers import prose, write_pdf
from tests.web.serving import downloaded, search, serving, show_view, showing


def test_search_hit_highlighted_page_and_original(browser, library, folder):
    pages = [prose(1), f"A quokka sat here.\n{prose(2)}\nQuokkas left.", prose(3), "One quokka."]
    path = write_pdf(folder / "field.pdf", *pages, title="Field Notes")
    library.index(folder)
    with serving(library) as server, showing(browser, server.url) as tab:
        page = tab.page
        page.get_by_text("1 paper").wait_for()
        page.keyboard.type("/quok")
        page.get_by_role("button", name="p. 2").click()

        second = page.locator(".sheet[data-page='2']")
        expect(second.locator(".hit")).to_have_count(2)
        expect(second.locator("img")).not_to_have_js_property("naturalWidth", 0)
        sheet, hit = second.bounding_box(), second.locator(".hit").first.bounding_box()
        points = 595 / sheet["width"]
        assert 62 < (hit["x"] - sheet["x"]) * points < 70  # after "A ", from a margin of 56
        assert 50 < (hit["y"] - sheet["y"]) * points < 60  # on a baseline 62 from the top

        page.get_by_label("Next hit").click()
        expect(second.locator(".hit").last).to_have_attribute("aria-current", "true")
        page.keyboard.press("n")
        expect(page.locator(".sheet[data-page='4'] .hit[aria-current]")).to_be_in_viewport()
        original = page.get_by_role("link", name="Open PDF")
        expect(original).to_have_attribute("href", re.compile("#page=4$"))
        assert page.request.get(original.evaluate("a => a.href")).body() == path.read_bytes()

        page.get_by_label("Previous hit").click()
        expect(page.get_by_label("Page", exact=True)).to_have_value("2")
        page.locator(".reader > .scroller").evaluate("pages => pages.scrollTo(0, 0)")
        expect(page.get_by_label("Page", exact=True)).to_have_value("1")


def test_the_keyboard_goes_in_and_comes_back_out(page, samples):
    first, second = samples.search("waggle dance", limit=2).hits
    page.keyboard.type("/waggle dance ")
    page.keyboard.press("Enter")
    expect(page.locator(".masthead h2")).to_have_text(first.title)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator(".masthead h2")).to_have_text(second.title)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".hit").first).to_be_visible()

    for closed in (".reader", ".masthead", ".hits"):
        page.keyboard.press("Escape")
        expect(page.locator(closed)).to_have_count(0)


def test_the_keyboard_keeps_its_place_when_the_library_changes(page, samples):
    second = samples.search("waggle").hits[1]
    search(page, "waggle ")
    title = page.locator(".hits").get_by_role("button", name=second.title)
    title.focus()
    samples.mark(second.id, "to-read")
    expect(page.locator(".hits")).to_contain_text("To read")
    expect(title).to_be_focused()


def test_a_half_typed_field_gets_a_hint_and_keeps_the_hits(page, bees):
    search(page, "waggle ")
    expect(page.locator(".hits")).to_contain_text(bees.title)
    search(page, "waggle year:20")
    expect(page.locator(".hint")).to_contain_text("year:2015")
    expect(page.locator(".hits")).to_contain_text(bees.title)


def test_the_export_message_counts_what_the_file_holds(page, samples):
    copies = samples.search("has:fields").total  # most of which have no dot on the map
    search(page, "has:fields")
    expect(page.locator(".tally")).to_contain_text(f"{copies} of")
    page.get_by_role("button", name="Export").click()
    graph = downloaded(page, page.get_by_role("button", name="Graph for Gephi"))
    assert graph.count(b"<node ") == copies
    expect(page.locator(".toast")).to_have_text(f"Exported {copies} papers.")


def test_a_bookmarked_topic_that_is_gone_exports_nothing(page, samples):
    page.evaluate("location.hash = 'topic=9999&year=2010..2019'")
    expect(page.locator(".hint")).to_contain_text("names no topic")
    expect(page.locator(".tally")).to_contain_text(f"{samples.search('year:2010..2019').total} of")
    expect(page.get_by_role("button", name="Export")).to_be_disabled()


def test_the_folder_filter_takes_a_folder_exactly_and_knows_copies(browser, library, folder):
    first = write_pdf(folder / "Basil" / "one.pdf", prose(1), title="Sweet Basil")
    write_pdf(folder / "Bäsil" / "two.pdf", prose(2), title="Holy Basil")
    write_pdf(folder / "basil" / "three.pdf", prose(3), title="Thai Basil")
    shutil.copytree(first.parent, folder / "copies", ignore=lambda *_: ["three.pdf"])
    library.index(folder)
    with serving(library) as server, showing(browser, server.url) as tab:
        for each in folder.iterdir():  # on some systems, Basil and basil are one
            tab.page.get_by_label("Folder", exact=True).select_option(label=f"\u2003{each.name}")
            titles = sorted(library.document(path).title for path in each.iterdir())
            expect(tab.page.locator(".hits .title")).to_have_text(titles)


def test_a_misspelling_and_papers_on_the_same_subject_are_offered(page, samples):
    search(page, "wagglle")
    page.get_by_role("button", name="waggle", exact=True).click()
    related = samples.search("waggle", related=True).related
    expect(page.locator("section", has_text="On the same subject")).to_contain_text(
        related[0].title
    )


def test_filters_narrow_the_selection_and_export_follows_it(page, samples, bees):
    wanted = samples.documents(f"topic:{bees.topic} year:2010..2019 path:nature/")
    page.get_by_label("Topic", exact=True).select_option(str(bees.topic))
    page.get_by_label("Year").select_option("2010..2019")
    page.get_by_label("Folder", exact=True).select_option(label="\u2003nature")
    expect(page.locator(".hits .title")).to_have_count(len(wanted))

    def exported(label):
        page.get_by_role("button", name="Export").click()
        return downloaded(page, page.get_by_role("button", name=label)).decode("utf-8-sig")

    rows = csv.DictReader(io.StringIO(exported("Spreadsheet")))
    assert {row["title"] for row in rows} == {document.title for document in wanted}
    assert exported("BibTeX").count("@") == len(wanted)
    assert exported("Graph for Gephi").count("<node ") == len(wanted)
    expect(page.locator(".toast")).to_have_text(f"Exported {len(wanted)} papers.")

    page.get_by_label("Clear filters").click()
    expect(page.locator(".topics")).to_be_visible()


def test_the_list_sorts_grows_and_has_snippets_all_the_way_down(page, samples):
    cards = samples.cards()
    show_view(page, "List")
    page.get_by_role("button", name="Year", exact=True).click()
    latest = max(card.year or 0 for card in cards)
    expect(page.locator("tbody tr").first).to_contain_text(str(latest))
    page.locator("tbody tr").last.scroll_into_view_if_needed()
    expect(page.locator("tbody tr")).to_have_count(len(cards))

    search(page, "the ")
    expect(page.locator("tbody tr").nth(FIRST_HITS + 1).locator("mark").first).to_have_text(
        re.compile("the", re.IGNORECASE)
    )


def test_marks_in_snippets_count_code_points(page):
    marked = """async () => {
      const { excerpts } = await import("/parts/paper.js");
      const pages = [{ page: 1, snippet: "𝛼𝛽 bees", highlights: [[3, 7]] }];
      return excerpts({ id: 1, pages, tables: [] }, 1)[0].querySelector("mark").textContent;
    }"""
    assert page.evaluate(marked) == "bees"


def test_a_click_is_not_lost_when_the_library_changes_under_it(browser, library, folder):
    write_pdf(folder / "field.pdf", f"A quokka sat here.\n{prose(1)}", title="Field Notes")
    library.index(folder)
    with serving(library) as server, showing(browser, f"{server.url}#q=quokka") as tab:
        page = tab.page
        page.locator(".hits .snippet").hover()
        page.mouse.down()
        with page.expect_response(re.compile("api/markings")):
            library.star("Field Notes")
        page.wait_for_event("response", lambda response: "api/pulse" in response.url)
        page.mouse.up()
        expect(page.locator(".sheet .hit")).to_be_visible()
        expect(page.locator(".hits .snippet")).to_be_visible()
