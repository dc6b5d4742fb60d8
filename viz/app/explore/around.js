// Around one paper, or several: the closest papers, and the works before and after them.

import { post } from "../core/api.js";
import { h } from "../core/dom.js";
import { byline, dotted } from "../core/format.js";
import { go, route } from "../core/route.js";
import { loaded, steady } from "../core/signals.js";
import { exportMenu } from "../frame/exporting.js";
import { button } from "../parts/controls.js";
import { paperItem } from "../parts/paper.js";
import { atlas } from "../state/atlas.js";
import { diagram } from "./diagram.js";

const GONE = "That paper is no longer in the library.";

/** The papers that the address names, without those that are gone. */
export function namedPapers() {
  const ids = route.of().split(",").map(Number);
  return ids.filter((id) => atlas().byId.has(id));
}

export function aroundView() {
  const answer = loaded(namedPapers, (ids) => ids.length > 0 && post("around", { ids }));
  // A star or a tag must not redraw the view under the pointer.
  const found = steady(() => answer() && withoutMarks(answer()));
  return h("div.view", () => (found() ? around(found()) : found() === false && h("p.nothing", GONE)));
}

function withoutMarks(found) {
  const isMark = (key) => ["starred", "mark", "user_tags"].includes(key);
  return JSON.parse(JSON.stringify(found, (key, value) => (isMark(key) ? undefined : value)));
}

function around(found) {
  const { centres, documents, earlier, later } = found;
  const subject = centres.length > 1 ? `${centres.length} papers` : documents[0].label;
  const drawing = diagram(found);
  const axis = (value, label) =>
    button(null, label, () => go({ axis: value }, { replace: true }), {
      "aria-pressed": () => route.axis() === value,
    });
  return h(
    "div.around",
    h(
      "header",
      h("h1.clipped", { dir: "auto" }, `Around ${subject}`),
      axis("", "By likeness"),
      axis("time", "By year"),
      exportMenu(() => documents.map(({ id }) => id), { spots: drawing.spots }),
    ),
    drawing.element,
    h(
      "div.scroller.beside",
      works("Earlier works", earlier, (count) => `Cited by ${count} of these`),
      works("Later works", later, (count) => `Cites ${count} of these`),
    ),
  );
}

function works(heading, found, remark) {
  const item = ({ document, wanted, papers }) => {
    const reason = h("p.reason", dotted(remark(papers.length), wanted && "not in your library"));
    if (document) return paperItem(document, reason);
    const title = h("span.title", { dir: "auto" }, wanted.title);
    return h("li.paper.lacking", h("span.swatch"), title, h("p.byline", byline(wanted)), reason);
  };
  return [
    h("h2.eyebrow", heading),
    h("ol.papers", () => found.map(item)),
    !found.length && h("p.aside", "None that the references show."),
  ];
}
