// The selection beside the map, with snippets, and what else to try.

import { h } from "../core/dom.js";
import { counted } from "../core/format.js";
import { derived } from "../core/signals.js";
import { flyToPapers } from "../map/focus.js";
import { iconButton } from "../parts/controls.js";
import { growing } from "../parts/growing.js";
import { excerpts, paperItem } from "../parts/paper.js";
import { results, selection, withHits } from "../state/search.js";
import { passages } from "./passages.js";
import { suggestions } from "./suggestions.js";

const PAGES_SHOWN = 2;

export function hitList() {
  const subject = derived(() => results().search);
  const heading = () => counted(selection().length, results().query.trim() ? "hit" : "paper");
  return h(
    "div.scroller",
    passages(),
    h(
      "div.side-heading",
      { hidden: () => !selection().length },
      h("h2.eyebrow", heading),
      iconButton("target", "Zoom to these papers", () => flyToPapers(selection())),
    ),
    growing(h("ol.papers.hits"), { items: selection, render, subject, batch: 20 }),
    suggestions(),
  );
}

function render(papers) {
  const items = new Map(papers.map((paper) => [paper.id, paperItem(paper)]));
  withHits(results(), papers, (hit) => items.get(hit.id).append(...excerpts(hit, PAGES_SHOWN)));
  return [...items.values()];
}
