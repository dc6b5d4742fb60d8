"""Selecting, highlighting and following, in Chromium."""

import io
import re
import shutil
from contextlib import closing

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.helpers import eventually, write_scan
from tests.sources.zotero_folder import Zotero
from tests.two_columns import (
    ACROSS_COLUMNS,
    ACROSS_PAGES,
    CITED_TITLE,
    TITLE,
    write_two_columns,
)
from tests.web.serving import clipboard, downloaded, search, serving, show_view, showing


@pytest.fixture
def tab(browser, shelf):
    """The paper in two columns, open at its first page."""
    with (
        serving(shelf) as server,
        showing(browser, f"{server.url}#doc={shelf.document(TITLE).id}&page=1") as opened,
    ):
        opened.page.locator("[data-page='2'] .text-layer").wait_for()
        yield opened


@pytest.fixture
def page(tab):
    return tab.page


def word(page, text, number=1):
    return page.locator(f"[data-page='{number}'] .text-layer").get_by_text(text, exact=True).first


def drag(page, first, last):
    """From the start of one word to the end of another, scrolling on the way."""
    first.evaluate("word => word.scrollIntoView({ block: 'center' })")
    box = first.bounding_box()
    page.mouse.move(box["x"] + 1, box["y"] + box["height"] / 2)
    page.mouse.down()
    last.evaluate("word => word.scrollIntoView({ block: 'center' })")
    box = last.bounding_box()
    page.mouse.move(box["x"] + box["width"] - 1, box["y"] + box["height"] / 2, steps=3)
    page.mouse.up()
    return page.get_by_role("dialog", name="Selection")


def page_box(page):
    return page.get_by_label("Page", exact=True)


def test_a_selection_copies_as_clean_sentences_or_as_a_quotation(page):
    drag(page, word(page, "Scouts"), word(page, "flowers."))
    page.keyboard.press("ControlOrMeta+c")
    assert page.evaluate("navigator.clipboard.readText()") == ACROSS_COLUMNS

    menu = drag(page, word(page, "The"), word(page, "Munich.", 2))
    menu.get_by_role("button", name="Quote").click()
    assert clipboard(page).startswith(f"“{ACROSS_PAGES}” ({TITLE}, n.d., pp. 1–2)")


def test_a_highlight_is_made_commented_listed_and_removed(page, shelf):
    drag(page, word(page, "Scouts"), word(page, "flowers.")).get_by_label("in green").click()
    bands = page.locator(".highlight[data-colour=green]")
    expect(bands).to_have_count(2)
    bands.last.click()
    page.get_by_label("Comment", exact=True).fill("Like a wombat")
    eventually(lambda: page.title() and shelf.search("note:wombat").total)

    show_view(page, "Highlights")
    search(page, "womb")
    expect(page.locator(".entries .annotation mark")).to_have_text(ACROSS_COLUMNS)
    search(page, "colonies")
    expect(page.get_by_text("No highlight matches.")).to_be_visible()
    search(page, "")
    page.locator(".entries .snippet").click()
    expect(bands.first).to_be_in_viewport()

    page.locator(".panel").get_by_label("Remove the highlight").click()
    expect(bands).to_have_count(0)
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".panel .comment")).to_have_text("Like a wombat")


def test_the_keyboard_selects_and_highlights(page, shelf):
    page.keyboard.press("f")
    page.keyboard.type("count their co")
    expect(page.locator(".hit[aria-current]")).to_be_in_viewport()
    for key in ("Escape", "s", "Shift+ArrowRight", "Shift+ArrowRight", "h"):
        page.keyboard.press(key)
    expect(page.locator(".highlight").first).to_be_visible()
    [made] = shelf.document(TITLE).annotations
    assert made.quote == "Colonies count their costs [1]. They also"


def test_a_citation_shows_its_work_and_back_returns_to_the_line(page):
    page.get_by_label("[2]").first.hover()
    card = page.locator(".reader-card")
    expect(card).to_contain_text("The Dance Language")
    expect(card).to_contain_text("Not in your library. 2 papers of yours cite it.")

    page.locator(".reader > .scroller").evaluate("pages => pages.scrollBy(0, 77)")
    owned = page.get_by_label("[1]").first
    height = owned.bounding_box()["y"]
    owned.click()
    expect(page.locator(".reader h2")).to_have_text(CITED_TITLE)
    page.go_back()
    expect(page.locator(".reader h2")).to_have_text(TITLE)
    eventually(lambda: abs(owned.bounding_box()["y"] - height) < 2, 30)


def test_labels_have_previews_and_links_lead_on(page):
    for label, picture in ("Table 1", "regions/1"), ("Figure 1", "figures/1"):
        page.get_by_label(label, exact=True).focus()
        preview = page.locator(f".reader-card img[src*='{picture}']")
        expect(preview).not_to_have_js_property("naturalWidth", 0)
    assert page.locator("a.link-area").evaluate_all("all => all.map((a) => a.href)") == [
        "https://bees.example/dance"
    ]
    page.keyboard.press("Escape")
    page.locator("[data-page='1'] button.link-area").last.click()
    expect(word(page, "References", 3)).to_be_in_viewport()
    page.go_back()
    expect(page_box(page)).to_have_value("1")
    page.keyboard.press("o")
    page.locator(".menu").get_by_role("button", name="References").click()
    expect(word(page, "References", 3)).to_be_in_viewport()


def test_hits_are_reached_when_zoomed_and_turned(page):
    search(page, "quokka")  # which leaves the reader open
    expect(page.locator(".hit-count")).to_have_text("on 1 page")
    page_box(page).fill("2")
    for key in ("Enter", *"++++++"):
        page.keyboard.press(key)
    hits = page.locator("[data-page='2'] .hit")
    expect(hits.first).to_have_attribute("aria-current", "true")
    for turn, hit in (("", hits.last), ("r", hits.first), ("r", hits.last)):
        page.keyboard.type(f"{turn}n")
        expect(hit).to_have_attribute("aria-current", "true")
        expect(hit).to_be_in_viewport(ratio=0.9)
    page.keyboard.press("w")
    scroller = page.locator(".reader > .scroller")
    eventually(lambda: scroller.evaluate("pages => pages.scrollWidth === pages.clientWidth"), 30)


def test_snippets_open_again_mark_a_typo_and_can_be_selected(page):
    search(page, "quokkka ")
    snippet = page.locator(".suggestions .snippet")
    for _ in range(2):
        snippet.click()
        expect(page.locator(".hit").first).to_be_in_viewport()
        page.locator(".reader > .scroller").evaluate("pages => pages.scrollBy(0, 500)")
        expect(page.locator(".hit").first).not_to_be_in_viewport()
    snippet.locator("mark").first.dblclick()
    assert page.evaluate("String(getSelection())").strip() == "quokka"

    page.get_by_label("Write a note").click()
    expect(page.get_by_label("Note", exact=True)).to_be_focused()


def test_a_paper_reopens_where_it_was_left(page, shelf):
    page_box(page).fill("3")
    page.keyboard.press("Enter")
    expect(page.locator(".outlined")).to_be_in_viewport()
    page.locator(".reader > .scroller").evaluate("pages => pages.scrollBy(0, -350)")
    page.locator(".outlined").get_by_label("Download rows").click()
    expect(page.locator(".menu:popover-open")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    word(page, "References", 3).evaluate("word => word.scrollIntoView()")
    expect(page.locator(".outlined")).not_to_be_in_viewport()
    page.get_by_label("Close the reader").click()
    eventually(lambda: page.title() and shelf.place(TITLE))
    page.reload()
    page.get_by_role("button", name="Read", exact=True).first.click()
    expect(word(page, "References", 3)).to_be_in_viewport()


def test_a_highlight_from_zotero_is_drawn_over_its_words(browser, library, tmp_path):
    zotero = Zotero(tmp_path / "Zotero")
    with closing(zotero.db):
        attachment = zotero.attach(zotero.item(title=TITLE), "storage:a.pdf")
        (path := zotero.stored(attachment, "a.pdf")).parent.mkdir()
        write_two_columns(path)
        zotero.highlight(attachment, 1, "distant flowers")
        zotero.highlight(attachment, 1, "the")
    library.import_from(zotero.folder, jobs=1)
    with serving(library) as server, showing(browser, f"{server.url}#doc=1&page=1") as tab:
        expect(band := tab.page.locator(".highlight")).to_have_count(1)
        drawn, printed = band.bounding_box(), word(tab.page, "distant").bounding_box()
        assert (drawn["x"], drawn["y"]) == pytest.approx((printed["x"], printed["y"]), abs=4)


def test_an_open_paper_follows_a_new_version_and_lists_what_is_loose(browser, library, folder):
    path = write_two_columns(folder / "foraging.pdf")
    library.index(folder, jobs=1)
    library.add_highlight(TITLE, 1, "count their costs")
    library.add_highlight(TITLE, 1, "distant flowers", colour="blue")
    with serving(library) as server, showing(browser, f"{server.url}#doc=1&page=1") as tab:
        expect(tab.page.locator(".highlight")).to_have_count(2)
        write_two_columns(path, edit=lambda line: line.replace("their costs", "their calories"))
        library.index(jobs=1)
        expect(word(tab.page, "calories")).to_be_attached()
        expect(tab.page.locator(".highlight")).to_have_attribute("data-colour", "blue")
        expect(tab.page.locator(".annotation", has_text="Loose")).to_contain_text("their costs")
        tab.page.close()
        # A page may have been asked for while the file was half written, or had two versions.
        assert [error for error in tab.errors if not re.search("status of 40[04]", error)] == []
        tab.errors.clear()


def test_the_words_of_a_scan_can_be_selected(browser, library, folder):
    write_scan(folder / "scan.pdf", "The candles were lit before the evening meal.")
    library.index(folder, jobs=1)
    with serving(library) as server, showing(browser, f"{server.url}#doc=1&page=1") as tab:
        menu = drag(tab.page, word(tab.page, "candles"), word(tab.page, "before"))
        menu.get_by_role("button", name="Copy").click()
        assert clipboard(tab.page) == "candles were lit before"


def test_pages_load_when_a_missing_file_returns(browser, library, folder, shelf):
    path = shutil.copy(shelf.file(TITLE), folder)
    library.index(folder, jobs=1)
    away = shutil.move(path, folder.parent)
    with serving(library) as server, showing(browser, f"{server.url}#doc=1&page=1") as tab:
        expect(tab.page.locator(".sheet").first).to_contain_text("is missing")
        shutil.move(away, path)
        expect(word(tab.page, "Scouts")).to_be_attached()
        expect(tab.page.locator(".sheet img").first).not_to_have_js_property("naturalWidth", 0)
        assert all("404" in error for error in tab.errors)
        tab.errors.clear()


def test_figures_are_in_the_panel_the_hits_and_the_gallery(page):
    expect(page.locator(".panel .figure")).to_contain_text("The range of a forager")
    search(page, "figure:forag")
    expect(page.locator(".hits .figure img")).not_to_have_js_property("naturalWidth", 0)
    show_view(page, "Figures")
    figure = page.locator(".gallery .figure")
    picture = Image.open(io.BytesIO(downloaded(page, figure.get_by_label("Save the picture"))))
    assert picture.size == pytest.approx((600, 600), abs=15)  # 140 points and a rim, at 300 dpi
    figure.get_by_label("Copy the picture").click()
    expect(page.locator(".toast")).to_have_text("Copied the picture.")
    figure.locator("img").click()
    expect(word(page, "forager.", 2)).to_be_in_viewport()
