import io
import re
from itertools import combinations
from statistics import correlation

import networkx as nx
from playwright.sync_api import expect

from tests.helpers import eventually
from tests.web.serving import downloaded, search, select, show_view
from tests.web.test_map import camera, look_at, next_frames

NODES = "nodes => nodes.map((node) => node.getBoundingClientRect().toJSON())"
DARK_LINE_IN_THE_MIDDLE = """() => {
  const canvas = document.querySelector("canvas");
  const [x, y] = [canvas.width / 2 - 3, canvas.height / 2 - 3];
  const { data } = canvas.getContext("2d").getImageData(x, y, 6, 6);
  const opacities = data.filter((_, at) => at % 4 === 3);
  return Math.max(...opacities) - Math.min(...opacities) > 12;
}"""


def choose(page, item):
    page.get_by_role("button", name="Selection").click()
    page.get_by_role("button", name=item, exact=True).click()


def places_in(gexf):
    graph = nx.read_gexf(io.BytesIO(gexf), node_type=int, version="1.3")
    return {key: (viz["position"]["x"], viz["position"]["y"]) for key, viz in graph.nodes("viz")}


def export_from(page, area):
    page.locator(area).get_by_role("button", name="Export").click()
    return places_in(downloaded(page, page.locator(area).get_by_role("button", name="Gephi")))


def answer(page, label, text):
    page.get_by_role("dialog").get_by_label(label).fill(text)
    page.keyboard.press("Enter")


def test_around_a_paper_by_likeness_and_by_year(page, samples, bees):
    found = samples.around(bees)
    select(page, bees).get_by_role("button", name="Around it").click()
    expect(page.locator(".node")).to_have_count(len(found.documents))
    expect(page.locator(".beside")).to_contain_text("Cited by 3 of these")
    page.locator(".tie.cites").first.dispatch_event("pointerenter")
    expect(page.locator(".caption")).to_contain_text(next(t for t in found.ties if t.cites).reason)

    page.get_by_role("button", name="By year").click()
    page.locator(".year").first.wait_for()
    boxes = page.locator(".node").evaluate_all(NODES)
    by_year = sorted(
        zip((card.year for card in found.documents), (b["x"] for b in boxes), strict=True),
        key=lambda pair: pair[0] or 9999,
    )
    assert [x for _, x in by_year] == sorted(box["x"] for box in boxes)
    for a, b in combinations(boxes, 2):
        assert (
            min(
                a["right"] - b["x"], b["right"] - a["x"], a["bottom"] - b["y"], b["bottom"] - a["y"]
            )
            <= 0
        )

    places = export_from(page, ".around")
    assert len(places) == len(found.documents)
    for at, axis in enumerate(("x", "y")):
        exported = [places[card.id][at] * (1, -1)[at] for card in found.documents]
        assert correlation(exported, [box[axis] for box in boxes]) > 0.999
    page.locator(".node").nth(1).click(modifiers=["Shift"])
    expect(page.locator(".around h1")).to_have_text(f"Around {found.documents[1].label}")


def test_the_earlier_works_include_those_that_are_wanted(page, samples):
    ice = samples.document(samples.search("title:glacier").ids[0])
    select(page, ice).get_by_role("button", name="Around it").click()
    expect(page.locator(".beside")).to_contain_text("not in your library")


def test_the_reason_for_each_line_is_reached_by_keyboard(page, samples, bees):
    ties = [tie for tie in samples.around(bees).ties if bees.id in (tie.source, tie.target)]
    page.evaluate("hash => { location.hash = hash }", f"view=around&of={bees.id}")
    page.get_by_role("button", name="Next line").focus()
    for tie in ties[:3]:
        page.keyboard.press("Enter")
        expect(page.locator(".caption")).to_contain_text(tie.reason)
        expect(page.locator(".tie[data-lit]")).to_have_count(1)


def test_a_person_exports_as_a_timeline(page, samples):
    profile = samples.person(samples.people()[0].name)
    page.evaluate("hash => { location.hash = hash }", f"view=people&of={profile.name}")
    places = export_from(page, ".page")
    columns = sorted({(card.year or 9999, places[card.id][0]) for card in profile.documents})
    assert len(columns) > 1
    assert [x for _, x in columns] == sorted({x for _, x in columns})


def test_a_path_and_a_person(page, samples, bees):
    other = samples.links(bees).cited_by[0].document
    panel = select(page, bees)
    panel.get_by_role("button", name="Path to").click()
    page.get_by_label("To the paper").fill(other.label)
    page.locator(".page .topic").first.click()
    expect(page.locator(".step")).to_contain_text(" cites ")
    start, end = map(export_from(page, ".page").get, (bees.id, other.id))
    assert end[0] - start[0] == start[1] - end[1] > 0

    panel.locator(".person").first.click()
    expect(page.locator(".profile")).to_contain_text(bees.label)
    show_view(page, "People")
    page.get_by_label("Find a name").fill(bees.people[0].family.upper())
    expect(page.locator(".people .person").first).to_contain_text(bees.people[0].family)


def test_dots_are_selected_by_dragging_then_tagged_and_that_is_undone(page, samples, bees):
    samples.tag(bees, "Keep")
    x, y = look_at(page, bees)
    page.get_by_role("button", name="Select dots").click()
    page.mouse.move(x - 60, y - 60)
    page.mouse.down()
    for corner in [(x + 60, y - 60), (x + 60, y + 60), (x - 60, y + 60)]:
        page.mouse.move(*corner)
    page.mouse.up()
    mapped = [card for card in samples.cards() if card.x is not None]
    inside = {c.id for c in mapped if max(abs(c.x - bees.x), abs(c.y - bees.y)) < 30}
    assert len(inside) > 1
    expect(page.locator(".tally")).to_contain_text(f"{len(inside)} of")

    choose(page, "Tag…")
    answer(page, "Tag", "keep")
    expect(page.locator(".toast")).to_contain_text("Tagged")
    assert set(samples.search("tag:keep").ids) == inside
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".toast")).to_contain_text("Undone")
    assert samples.search("tag:keep").ids == (bees.id,)


def test_an_undo_gives_each_paper_its_own_mark_back(client, samples):
    ids = [card.id for card in samples.cards()[:3]]
    samples.mark(ids[0], "to-read")
    samples.mark(ids[1], "read")
    for undo in client.post("/api/change", json={"ids": ids, "mark": "read"}).json():
        client.post("/api/change", json=undo)
    assert [samples.document(key).mark for key in ids] == ["to-read", "read", "unread"]


def test_a_search_is_saved_and_a_topic_renamed(page, samples, bees):
    search(page, "waggle ")
    choose(page, "Save this search…")
    answer(page, "Name", "Dances")
    expect(page.locator(".toast")).to_contain_text("Saved")
    search(page, "")
    label = next(topic.label for topic in samples.topics() if topic.id == bees.topic)
    page.get_by_role("button", name=f"Change {label}").click()
    answer(page, "Label", "<b>Bees</b>")
    expect(page.locator(".label.is-topic", has_text="<b>Bees</b>")).to_be_visible()
    page.get_by_role("button", name="Dances", exact=True).click()
    expect(page.locator(".tally")).to_contain_text(f"{samples.search('waggle').total} of")


def test_a_new_label_and_a_merger_are_undone_together(page, samples, bees):
    before = samples.topics()
    label = next(topic.label for topic in before if topic.id == bees.topic)
    page.get_by_role("button", name=f"Change {label}").click()
    page.get_by_label("Merge another into it").select_option(index=1)
    answer(page, "Label", "Two in one")
    expect(page.locator(".toast")).to_contain_text("Merged")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".toast")).to_contain_text("Undone")
    assert samples.topics() == before


def test_dots_are_chosen_by_keyboard(page, samples, bees):
    look_at(page, bees)
    page.locator(".surface").focus()
    page.keyboard.press("Enter")
    expect(page.locator(".masthead h2")).to_have_text(bees.label)
    page.keyboard.press("Shift+ArrowUp" if bees.y < 0 else "Shift+ArrowDown")
    expect(page.locator(".masthead h2")).not_to_have_text(bees.label)
    assert (samples.document(page.locator(".masthead h2").inner_text()).y > bees.y) == (bees.y < 0)


def test_a_search_whose_hits_are_all_out_of_view_flies_to_them(page, bees):
    page.evaluate("hash => { location.hash = hash }", "at=5000_5000_2")
    search(page, "title:precise title:waggle ")
    expect(page).not_to_have_url(re.compile("at=5000"))
    assert abs(camera(page)[0] - bees.x) < 100


def test_choosing_a_topic_is_a_step_for_back(page):
    page.locator(".topics .topic").first.click()
    expect(page).to_have_url(re.compile("at="))
    page.go_back()
    assert camera(page) is None
    assert page.url.startswith("http")


def test_edges_between_papers_show_from_near(page, samples, bees):
    one, other = (samples.document(key) for key in next(e for e in samples.edges() if bees.id in e))
    x, y = (one.x + other.x) / 2, (one.y + other.y) / 2
    page.evaluate("hash => { location.hash = hash }", f"at={x}_{y}_20")
    next_frames(page)
    eventually(lambda: page.evaluate(DARK_LINE_IN_THE_MIDDLE))


def test_topics_are_tied_only_by_more_edges_than_chance_gives(page):
    ties = """async (pairs) => {
      const { strongestTies } = await import("/map/edges.js");
      const edges = pairs.map((ends) => ends.map((id) => ({ topic: { id, size: 100 } })));
      return strongestTies(edges).map(({ ends }) => ends);
    }"""
    evenly = [*combinations(range(1, 9), 2)] * 10
    assert page.evaluate(ties, evenly) == []
    assert page.evaluate(ties, evenly + [(2, 5)] * 40) == [[2, 5]]
    assert page.evaluate(ties, [(1, 2)] * 3) == [[1, 2]]
