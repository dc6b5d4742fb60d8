import re

import pytest
from playwright.sync_api import expect

from tests.helpers import eventually
from tests.web.serving import select, show_view
from tests.web.test_map import camera, look_at, next_frames

TOP = "scroller => scroller.scrollTop"


def test_back_finds_the_panel_as_it_was_left(page, samples, bees):
    page.set_viewport_size({"width": 1280, "height": 500})
    panel = select(page, bees)
    nearest = samples.similar(bees)[0].document
    link = panel.locator(".section", has_text="Similar").get_by_role("button", name=nearest.label)
    link.first.scroll_into_view_if_needed()
    next_frames(page)
    top = panel.locator(".scroller").evaluate(TOP)
    link.first.click()
    expect(page.locator(".masthead h2")).to_have_text(nearest.label)
    page.go_back()
    expect(page.locator(".masthead h2")).to_have_text(bees.label)
    assert panel.locator(".scroller").evaluate(TOP) == top > 0


def test_a_paper_that_was_left_before_it_loaded_is_never_shown(page, samples, bees):
    panel = select(page, bees)
    nearest = samples.similar(bees)[0].document
    held = []
    page.route(re.compile(r"/api/documents/\d+\?"), lambda request: held.append(request))
    panel.get_by_role("button", name=nearest.label).first.click()
    eventually(lambda: next_frames(page) or held)
    page.go_back()
    next_frames(page)
    held.pop().continue_()
    eventually(lambda: next_frames(page) or held)  # the first paper is asked for again
    assert page.locator(".masthead h2").inner_text() == bees.label
    held.pop().continue_()


def test_the_list_keeps_its_order_and_place_and_arrows_reach_the_panel(page):
    show_view(page, "List")
    page.locator('[data-column="title"] button').click()
    order = page.locator('[data-column="title"]').get_attribute("aria-sort")
    page.locator(".list").evaluate("scroller => { scroller.scrollTop = 400 }")
    next_frames(page)
    show_view(page, "Wanted")
    show_view(page, "List")
    expect(page.locator('[data-column="title"]')).to_have_attribute("aria-sort", order)
    assert (order != "none", page.locator(".list").evaluate(TOP)) == (True, 400)

    page.locator(".list .title").nth(12).click()
    page.locator(".masthead").wait_for()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".panel :focus")).to_have_count(1)
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".list .title").nth(12)).to_be_focused()


def test_a_dismissed_card_stays_where_it_is_and_can_be_undone(page, samples):
    show_view(page, "Rediscover")
    first, cards = samples.rediscover()[0].document, page.locator(".card")
    cards.first.wait_for()
    titles = cards.locator(".title").all_inner_texts()
    cards.first.get_by_role("button", name="Dismiss").dblclick(force=True)
    expect(cards.first.get_by_role("button", name="Undo")).to_be_visible()
    assert [card.id for card in samples.marked()] == [first.id]
    assert cards.locator(".title").all_inner_texts() == titles
    cards.first.get_by_role("button", name="Undo").click()
    expect(cards.first.get_by_role("button", name="Dismiss")).to_be_enabled()


def test_the_year_filter_tells_of_papers_without_one(page, samples):
    undated = sum(card.year is None for card in samples.cards())
    page.get_by_label("Year").select_option("unknown")
    expect(page.locator(".tally")).to_contain_text(f"{undated} of")
    page.get_by_label("Year").select_option(index=2)
    expect(page.locator(".tally")).to_contain_text(f"{undated} with no year left out")


def test_back_from_a_neighbour_finds_the_dots_where_they_were(page, samples, bees):
    spot = look_at(page, bees)
    page.mouse.click(*spot)
    expect(page.locator(".masthead h2")).to_have_text(bees.label)
    next_frames(page)
    label = page.locator(".label.is-selected")
    before, address = label.bounding_box(), camera(page)
    nearest = samples.similar(bees)[0].document
    page.locator(".panel").get_by_role("button", name=nearest.label).first.click()
    expect(page.locator(".masthead h2")).to_have_text(nearest.label)
    page.get_by_label("Zoom in").click()
    eventually(lambda: next_frames(page) or camera(page) != address)
    page.go_back()
    expect(page.locator(".masthead h2")).to_have_text(bees.label)
    next_frames(page)
    assert label.bounding_box() == pytest.approx(before, abs=2)
