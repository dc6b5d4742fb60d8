import re
from itertools import combinations

from playwright.sync_api import expect

from tests.helpers import eventually
from tests.web.serving import search, select

LABELS = """() => [...document.querySelectorAll(".label")].map(
  (label) => label.getBoundingClientRect().toJSON()
)"""
OPACITY = """([x, y]) => {
  const canvas = document.querySelector("canvas");
  const { left, top } = canvas.getBoundingClientRect();
  return canvas.getContext("2d").getImageData(x - left, y - top, 1, 1).data[3] / 255;
}"""


def next_frames(page):
    page.evaluate("async () => { for (const _ of '123') await new Promise(requestAnimationFrame) }")


def look_at(page, card, query=""):
    """Put a paper in the middle of the map, and return that point of the window."""
    page.evaluate("hash => { location.hash = hash }", f"at={card.x}_{card.y}_2&q={query}")
    next_frames(page)
    box = page.locator(".surface").bounding_box()
    return [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]


def camera(page):
    found = re.search(r"at=([^&]+)", page.url)
    return found and [float(number) for number in found[1].split("_")]


def test_hover_a_dot_select_it_and_go_to_a_neighbour(page, samples, bees):
    nearest = samples.similar(bees)[0]
    dot = look_at(page, bees)
    page.mouse.move(*dot)
    expect(page.get_by_role("tooltip")).to_contain_text(bees.title)

    page.mouse.click(*dot)
    expect(page.locator(".masthead h2")).to_have_text(bees.title)
    neighbour = page.locator(".section", has_text="Similar").locator(".paper").first
    expect(neighbour).to_contain_text(nearest.terms[0])
    neighbour.get_by_role("button", name=nearest.document.title).click()
    expect(page.locator(".masthead h2")).to_have_text(nearest.document.title)
    expect(page.locator(".label.is-selected")).to_contain_text(nearest.document.title[:12])

    page.go_back()
    expect(page.locator(".masthead h2")).to_have_text(bees.title)


def test_hits_light_up_and_the_rest_dims(page, bees):
    dot = look_at(page, bees, "glacier")
    eventually(lambda: page.evaluate(OPACITY, dot) < 0.6)
    search(page, "waggle")
    eventually(lambda: page.evaluate(OPACITY, dot) == 1)


def test_titles_come_with_zoom_and_labels_never_overlap(page, samples, bees):
    tops = [topic for topic in samples.topics() if topic.parent is None]
    expect(page.locator(".label.is-topic")).to_have_count(len(tops))
    expect(page.locator(".label.is-title")).to_have_count(0)
    page.mouse.move(*look_at(page, bees))
    for step in (150, -150, -150, -150, -150):
        page.mouse.wheel(0, step)
        next_frames(page)
        for a, b in combinations(page.evaluate(LABELS), 2):
            across = min(a["right"], b["right"]) - max(a["left"], b["left"])
            assert min(across, min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])) <= 0
    expect(page.locator(".label.is-title").first).to_be_visible()


def test_a_topic_in_the_list_flies_to_its_island(page, samples, bees):
    [topic] = [topic for topic in samples.topics() if topic.id == bees.topic]
    members = [card for card in samples.cards() if card.topic == topic.id]
    page.locator(".topics .topic", has_text=topic.label).click()
    page.wait_for_url(re.compile("at="))
    x, y, _ = camera(page)
    assert min(card.x for card in members) < x < max(card.x for card in members)
    assert min(card.y for card in members) < y < max(card.y for card in members)


def test_drag_keys_and_pinch_move_the_camera(app, page, bees):
    def after(move):
        before = page.url
        move()
        page.wait_for_url(lambda url: url != before)
        return camera(page)

    def drag():
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x + 100, y)
        page.mouse.up()

    def pinch():
        touches = app.context.new_cdp_session(page)
        for kind, reach in ("touchStart", 40), ("touchMove", 80), ("touchEnd", None):
            points = [{"x": x + side * reach, "y": y} for side in (-1, 1)] if reach else []
            touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    x, y = look_at(page, bees)
    assert abs(after(drag)[0] - (bees.x - 50)) <= 1
    assert abs(after(lambda: page.keyboard.press("ArrowRight"))[0] - (bees.x + 10)) <= 1
    assert after(pinch)[2] == 4
    assert after(lambda: page.keyboard.press("0")) is None


def test_each_colouring_has_its_legend(page, samples):
    earliest = min(card.year for card in samples.cards() if card.year)
    for colouring, entry in ("year", str(earliest)), ("folder", "invoices"), ("mark", "To read"):
        page.get_by_label("Colour by").select_option(colouring)
        expect(page.locator(".legend li", has_text=entry)).to_be_visible()


def test_nothing_sticks_out_at_900_pixels(page, bees):
    page.set_viewport_size({"width": 900, "height": 600})
    select(page, bees)
    search(page, "waggle")
    page.locator(".hits mark").first.wait_for()
    for part in ("html", ".header", ".tabs", ".toolbar", ".side .scroller", ".panel .scroller"):
        assert page.locator(part).evaluate("part => part.scrollWidth - part.clientWidth") == 0


def test_the_theme_that_was_chosen_is_kept(page):
    page.get_by_label("Switch between light and dark").click()
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


def test_no_name_is_cut_to_what_another_topic_is_called(page):
    names = """async (labels) => {
      const { wordings } = await import("/map/names.js");
      const topics = labels.map((label) => ({ label }));
      return topics.map((topic) => wordings(topic, topics));
    }"""
    labels = ["ferns", "ferns, spores", "mosses, peat"]
    expected = [["ferns"], ["ferns, spores"], ["mosses, peat", "mosses"]]
    assert page.evaluate(names, labels) == expected
