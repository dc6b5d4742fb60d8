// The selection as a table.

import { h } from "../core/dom.js";
import { MARKS, STATUSES, names } from "../core/format.js";
import { derived } from "../core/signals.js";
import { iconButton, swatch } from "../parts/controls.js";
import { grid } from "../parts/grid.js";
import { excerpts, titleButton } from "../parts/paper.js";
import { suggestions } from "../side/suggestions.js";
import { css } from "../state/atlas.js";
import { change } from "../state/selected-paper.js";
import { results, selection, withHits } from "../state/search.js";

const COLUMNS = [
  { id: "starred", name: "★", key: (paper) => Number(paper.starred), numeric: true },
  { id: "title", name: "Title", key: (paper) => paper.label },
  { id: "authors", name: "Authors", key: (paper) => paper.authors[0]?.split(" ").at(-1) },
  { id: "year", name: "Year", key: (paper) => paper.year, numeric: true },
  { id: "topic", name: "Topic", key: (paper) => paper.topic?.label },
  { id: "cited", name: "Cited", key: (paper) => paper.cited, numeric: true },
  { id: "mark", name: "Mark", key: (paper) => (paper.mark === "unread" ? null : paper.mark) },
];

export function listView() {
  const subject = derived(() => results()?.search ?? null);
  return h(
    "div.scroller.list",
    grid({ columns: COLUMNS, rows: selection, render, subject, name: "list" }),
    suggestions(),
  );
}

function render(papers) {
  const titles = new Map(
    papers.map((paper) => [paper.id, h("td", titleButton(paper), status(paper))]),
  );
  if (results())
    withHits(results(), papers, (hit) => titles.get(hit.id).append(...excerpts(hit, 1)));
  return papers.map((paper) => row(paper, titles.get(paper.id)));
}

function status(paper) {
  return paper.status !== "indexed" && h("span.badge", STATUSES[paper.status]);
}

function row({ id, starred, authors, year, topic, cited, mark }, title) {
  const star = () => change(id, "star", { starred: !starred });
  return h(
    "tr",
    h("td", iconButton("star", "Star", star, { "aria-pressed": starred })),
    title,
    h("td.soft", { dir: "auto" }, names(authors)),
    h("td.soft.numeric", year),
    h("td.soft", topic && h("span.in-topic", swatch(css(topic.colour)), topic.label)),
    h("td.soft.numeric", cited || null),
    h("td.soft", mark !== "unread" && MARKS[mark]),
  );
}
