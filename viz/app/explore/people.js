// The library's authors, and for one of them the papers, co-authors and topics.

import { get } from "../core/api.js";
import { h } from "../core/dom.js";
import { counted, dotted, folded, number } from "../core/format.js";
import { filterBy, route } from "../core/route.js";
import { derived, loaded, signal, steady } from "../core/signals.js";
import { exportMenu } from "../frame/exporting.js";
import { button, swatch } from "../parts/controls.js";
import { paperItem } from "../parts/paper.js";
import { atlas, css } from "../state/atlas.js";
import { page } from "../views/page.js";
import { MOST_CENTRES, personLink, showAround } from "./links.js";
import { timeline } from "./places.js";

const ABOUT = "The authors of your papers. The ways to write one name count as one.";
const LISTED = 150;

export function peopleView() {
  const isOne = derived(() => Boolean(route.of()));
  return h("div.view", () => (isOne() ? person() : page("People", ABOUT, "people", everyone())));
}

function everyone() {
  const typed = signal("");
  const oninput = ({ target }) => typed.set(target.value);
  const label = "Find a name";
  return (people) => {
    const fitting = () => people.filter(([name]) => folded(name).includes(folded(typed().trim())));
    return [
      h("input.finder", { placeholder: label, "aria-label": label, value: typed, oninput }),
      h("ul.people", () => fitting().slice(0, LISTED).map(counting)),
    ];
  };
}

function counting([name, count]) {
  return h("li", personLink(name), h("span.faint", number(count)));
}

function person() {
  const answer = loaded(
    () => atlas() && route.of(),
    (name) => name && get("person", { name }).catch(({ message }) => ({ message })),
  );
  const found = steady(answer);
  const render = () => (found().message ? h("p.nothing", found().message) : profile(found()));
  return h("div.scroller", h("div.page", () => found() && render()));
}

function profile({ name, spellings, documents, coauthors, topics }) {
  const ids = documents.map(({ id }) => id);
  const others = spellings.filter((spelling) => spelling !== name).join("; ");
  const topic = ({ id, label, colour, size }) =>
    h(
      "li",
      h(
        "button.topic",
        { onclick: () => filterBy({ topic: String(id) }) },
        swatch(css(atlas().palette[colour % atlas().palette.length])),
        h("bdi", label),
        h("span.faint", number(size)),
      ),
    );
  const shared = ({ name: other, papers }) => counting([other, papers.length]);
  return [
    h("h1", { dir: "auto" }, name),
    h("p.about", dotted(counted(ids.length, "paper"), others && `also written ${others}`)),
    h(
      "div.actions",
      button(null, "Around these papers", () => showAround(ids.slice(0, MOST_CENTRES))),
      exportMenu(() => ids, { spots: () => timeline(documents) }),
    ),
    h(
      "div.profile",
      h("ol.papers", () => documents.map((paper) => paperItem(paper))),
      h(
        "div",
        topics.length > 0 && [h("h2.eyebrow", "Topics"), h("ul", () => topics.map(topic))],
        coauthors.length > 0 && h("h2.eyebrow", "Co-authors"),
        h("ul.people", coauthors.slice(0, LISTED).map(shared)),
      ),
    ),
  ];
}
