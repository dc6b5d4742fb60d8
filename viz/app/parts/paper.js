// A paper as lists show it, and what a search found in it.

import { get } from "../core/api.js";
import { h } from "../core/dom.js";
import { MARKS, STATUSES, byline, dotted } from "../core/format.js";
import { read, route, select } from "../core/route.js";
import { onCleanup } from "../core/signals.js";
import { pointedAt } from "../map/focus.js";
import { atlas, css } from "../state/atlas.js";
import { swatch } from "./controls.js";
import { foundFigures } from "./figure.js";
import { icon } from "./icons.js";
import { smallTable } from "./rows.js";

const TABLE_ROWS_SHOWN = 3;
const FIGURES_SHOWN = 4;
let firstPage = null;

/** The button that selects a paper. The arrow keys move among those with `data-stop`. */
export function titleButton({ id, label }) {
  const attributes = {
    onclick: () => select(id),
    "aria-current": () => route.doc() === String(id),
    "data-stop": true,
    dir: "auto",
  };
  return h("button.title", attributes, label);
}

export function paperItem(paper, ...more) {
  const { colour = atlas().grey, starred, mark = "unread" } = atlas().byId.get(paper.id) ?? {};
  const remark = paper.status !== "indexed" && STATUSES[paper.status];
  const about = dotted(byline(paper), mark !== "unread" && MARKS[mark], remark);
  return h(
    "li.paper",
    pointing(paper.id),
    swatch(css(colour)),
    titleButton(paper),
    (about || starred) && h("p.byline", starred && icon("star"), about),
    more,
  );
}

/** Listeners by which the map rings the paper that the pointer or the keyboard is on. */
function pointing(id) {
  const point = () => pointedAt.set(id);
  const stop = () => pointedAt() === id && pointedAt.set(null);
  onCleanup(stop);
  return { onpointerenter: point, onfocusin: point, onpointerleave: stop, onfocusout: stop };
}

/** A hit's figures, rows of tables, or notes and best pages. Each opens its page, with `words` marked. */
export function excerpts({ id, label, pages, tables, figures = [], notes = [] }, limit, words) {
  if (figures.length) return [foundFigures({ id, label }, figures.slice(0, FIGURES_SHOWN))];
  const inTable = ({ page, bbox, caption, header, rows }) =>
    h(
      "div.excerpt",
      snippet(() => read(id, page, { y: bbox[3], words }), page, caption ?? "Table"),
      smallTable(header, rows, TABLE_ROWS_SHOWN),
    );
  const onPage = ({ page, snippet: text, highlights }) => {
    const shown = snippet(() => read(id, page, { words }), page, marked(text, highlights));
    shown.addEventListener("pointerenter", () => warmUp(id, page));
    return shown;
  };
  const inNote = ({ page, snippet: text, highlights }) => {
    const said = [h("span.faint", "Note: "), marked(text, highlights)];
    return page ? snippet(() => read(id, page), page, said) : h("p.snippet", said);
  };
  if (tables.length) return tables.slice(0, limit).map(inTable);
  return [...notes.slice(0, limit).map(inNote), ...pages.slice(0, limit).map(onPage)];
}

/** The server's first page costs it a new worker, which can start before the click. */
function warmUp(id, page) {
  firstPage ??= get(`documents/${id}/pages/${page}`).catch(() => {});
}

/** Not a real button, as the text of one cannot be selected. */
export function snippet(open, page, text) {
  const onclick = ({ currentTarget }) => {
    const selection = getSelection();
    if (selection.isCollapsed || !currentTarget.contains(selection.focusNode)) open();
  };
  const onkeydown = (event) => {
    if (!["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    open();
  };
  return h(
    "div.snippet",
    { role: "button", tabindex: 0, onclick, onkeydown },
    h("span", h("span.page-number", `p. ${page}`), " ", h("bdi", text)),
  );
}

/** The spans count code points, as Python does. */
export function marked(text, spans) {
  const letters = [...text];
  const piece = (start, end) => letters.slice(start, end).join("");
  const pieces = spans.map(([start, end], at) => [
    piece(spans[at - 1]?.[1] ?? 0, start),
    h("mark", piece(start, end)),
  ]);
  return [pieces, piece(spans.at(-1)?.[1] ?? 0)];
}

export function canBeDrawn(status) {
  return ["indexed", "needs_ocr", "no_text"].includes(status);
}

/** The first page, or nothing if the file cannot be drawn. */
export function thumbnail(status, file, width) {
  const src = `${file}/pages/1?width=${Math.round(width * Math.max(devicePixelRatio, 2))}`;
  const onerror = (event) => event.target.remove();
  return canBeDrawn(status) && h("img", { loading: "lazy", alt: "", onerror, src });
}
