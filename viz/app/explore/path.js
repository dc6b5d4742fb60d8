// The chain that joins two papers, with the reason for each step.

import { get } from "../core/api.js";
import { h } from "../core/dom.js";
import { byline, folded } from "../core/format.js";
import { read } from "../core/route.js";
import { loaded, signal, steady } from "../core/signals.js";
import { exportMenu } from "../frame/exporting.js";
import { paperItem, snippet } from "../parts/paper.js";
import { atlas } from "../state/atlas.js";
import { namedPapers } from "./around.js";
import { showPath } from "./links.js";
import { staircase } from "./places.js";

const OFFERED = 8;

export function pathView() {
  const ends = steady(namedPapers);
  const answer = loaded(
    () => atlas() && ends(),
    ([start, end]) => (end ? get("path", { start, end }) : null),
  );
  const chain = steady(answer);
  const from = () => atlas().byId.get(ends()[0])?.label;
  return h(
    "div.scroller",
    h(
      "div.page.narrow",
      h("h1", "Between two papers"),
      h("p.about", { dir: "auto" }, () => (from() ? `From “${from()}”` : "That paper is gone.")),
      h("div", () => ends().length > 0 && picker(ends()[0])),
      h("div", () => chain() && steps(chain())),
    ),
  );
}

function picker(start) {
  const typed = signal("");
  const fitting = () => {
    const words = folded(typed()).split(/\s+/).filter(Boolean);
    const fits = (paper) => {
      const text = folded(`${paper.label} ${byline(paper)}`);
      return paper.id !== start && words.every((word) => text.includes(word));
    };
    return words.length ? atlas().papers.filter(fits).slice(0, OFFERED) : [];
  };
  const offer = (paper) =>
    h(
      "li",
      h(
        "button.topic",
        { onclick: () => showPath(start, paper.id), "data-stop": true },
        h("bdi", paper.label),
        h("span.faint", paper.year),
      ),
    );
  const label = "To the paper with this title or author";
  const oninput = ({ target }) => typed.set(target.value);
  return [
    h("input.finder", { placeholder: label, "aria-label": label, oninput }),
    h("ul", () => fitting().map(offer)),
  ];
}

function steps({ documents, ties }) {
  if (!documents.length) return h("p.nothing", "No chain of citations or likeness joins the two.");
  const step = ({ source, reason, sentence, page }) =>
    h(
      "li.step",
      h("p.reason", { dir: "auto" }, reason),
      sentence && page && snippet(() => read(source, page), page, sentence),
    );
  return [
    h("ol.papers.chain", documents.map((paper, at) => [paperItem(paper), ties[at] && step(ties[at])])),
    exportMenu(() => documents.map(({ id }) => id), { spots: () => staircase(documents.length) }),
  ];
}
