// What follows the hits: a better spelling, near matches, and papers on the same subject.

import { post } from "../core/api.js";
import { h } from "../core/dom.js";
import { counted } from "../core/format.js";
import { go } from "../core/route.js";
import { loaded } from "../core/signals.js";
import { excerpts, paperItem } from "../parts/paper.js";
import { results } from "../state/search.js";

const MILLISECONDS_OF_QUIET = 350;

export function suggestions() {
  const related = loaded(results, async (found) => {
    if (!found?.total || !found.query.trim()) return null;
    await new Promise((resume) => setTimeout(resume, MILLISECONDS_OF_QUIET));
    if (found !== results()) return null;
    const hits = await post("related", { text: found.query, filters: found.filters });
    return { search: found.search, hits };
  });
  const onTheSubject = () =>
    related() &&
    related().search === results()?.search &&
    group(
      "On the same subject",
      "These lack your words.",
      related().hits.map((hit) => paperItem(hit)),
    );
  return h(
    "div.suggestions",
    h("div", () => results() && whenFew(results())),
    h("div", onTheSubject),
  );
}

function whenFew({ query, total, spelling, advice, near, unsearchable, asks_for_passages }) {
  const nearItem = (hit) =>
    paperItem(
      hit,
      h("p.byline", "Lacks ", h("s", hit.lacks)),
      excerpts(hit, 1, spelling && `(${spelling}) OR (${query})`),
    );
  const link = (text, changes) => h("button.link", { onclick: () => go(changes) }, text);
  return [
    !total && h("p.nothing", asks_for_passages ? "No paper has every word." : "No paper matches."),
    advice && h("p.aside", advice),
    spelling && h("p.aside", "Did you mean ", link(spelling, { q: spelling }), "?"),
    !total &&
      unsearchable > 0 &&
      h(
        "p.aside",
        "There is no text to search in ",
        link(counted(unsearchable, "file"), { view: "problems" }),
        ".",
      ),
    group("Near matches", null, near.map(nearItem)),
  ];
}

function group(heading, remark, items) {
  return (
    items.length > 0 &&
    h("section", h("h2.eyebrow", heading), remark && h("p.aside", remark), h("ol.papers", items))
  );
}
