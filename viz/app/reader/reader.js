// The reader: a paper's pages in one scroll, with the words of the query marked.

import { get, post } from "../core/api.js";
import { debounced, h, listen } from "../core/dom.js";
import { clamp, counted } from "../core/format.js";
import { go, route } from "../core/route.js";
import { derived, loaded, onCleanup, signal, steady } from "../core/signals.js";
import { blank } from "../frame/blank.js";
import { isPlain, isTyping } from "../frame/keys.js";
import { iconButton, pdfLink } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { details } from "../state/paper.js";
import { results } from "../state/search.js";
import { Scroll } from "./scroll.js";
import { Stepper } from "./stepper.js";

const MILLISECONDS_TO_COUNT_AS_OPENED = 3000; // a glance does not take a paper out of Rediscover
const ZOOM_STEP = 1.2;
const zoom = signal(1);
const showsRegions = signal(true);

export function reader() {
  const opener = document.activeElement;
  const returnFocus = () => document.activeElement === document.body && opener.focus();
  onCleanup(() => queueMicrotask(returnFocus));
  const paper = steady(() => {
    if (details()?.document.id !== Number(route.doc())) return null;
    const { document, file, regions } = details();
    return { id: document.id, label: document.label, pages: document.pages ?? 1, file, regions };
  });
  const query = derived(() => results()?.query ?? "");
  return h("div.view", () => paper() && opened(paper(), query()));
}

function opened(paper, query) {
  debounced(() => post(`documents/${paper.id}/opened`), MILLISECONDS_TO_COUNT_AS_OPENED)();
  const scroll = new Scroll(paper, query, zoom);
  const pagesWithHits = loaded(
    () => query.trim(),
    (words) => (words ? get(`documents/${paper.id}/pages`, { query }) : []),
  );
  const stepper = new Stepper(scroll, pagesWithHits);
  listen(window, "keydown", (event) => {
    const step = { n: 1, N: -1, p: -1 }[event.key];
    if (step && isPlain(event) && !isTyping(event)) stepper.step(step);
  });
  const failure = () =>
    scroll.failure() && blank("This paper cannot be shown", h("p", scroll.failure()));
  return h(
    "section.reader",
    { "aria-label": "Reader", "data-regions": showsRegions },
    bar(paper, stepper, pagesWithHits),
    h("div", failure),
    scroll.element,
  );
}

function bar(paper, stepper, pagesWithHits) {
  const zoomBy = (factor) => () => zoom.set(clamp(zoom() * factor, 0.5, 2.5));
  const onchange = ({ target }) => {
    target.value = clamp(parseInt(target.value) || 1, 1, paper.pages);
    go({ page: target.value, y: null });
  };
  return h(
    "div.reader-bar",
    iconButton("back", "Close the reader", () => go({ page: null, y: null })),
    h("h2.clipped", { dir: "auto" }, paper.label),
    h(
      "span.group",
      { hidden: () => !pagesWithHits()?.length },
      h("span.hit-count", () => `Hits on ${counted(pagesWithHits()?.length ?? 0, "page")}`),
      iconButton("up", "Previous hit", () => stepper.step(-1)),
      iconButton("down", "Next hit", () => stepper.step(1)),
    ),
    h(
      "span.group",
      h("input", { "aria-label": "Page", inputmode: "numeric", value: route.page, onchange }),
      `of ${paper.pages}`,
    ),
    h(
      "span.group",
      iconButton("minus", "Smaller", zoomBy(1 / ZOOM_STEP)),
      iconButton("plus", "Larger", zoomBy(ZOOM_STEP)),
      paper.regions.length > 0 &&
        iconButton(
          "table",
          "Outline tables and listings",
          () => showsRegions.set(!showsRegions()),
          { "aria-pressed": showsRegions },
        ),
    ),
    pdfLink("a.button", paper.file, route.page, icon("outside"), "Open PDF"),
  );
}
