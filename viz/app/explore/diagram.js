// A few dozen papers as named dots, and their ties as lines that say why they are there.

import { h, onResize } from "../core/dom.js";
import { route, select } from "../core/route.js";
import { derived, effect, signal } from "../core/signals.js";
import { button, swatch } from "../parts/controls.js";
import { atlas, css } from "../state/atlas.js";
import { showAround } from "./links.js";
import { byLikeness, fitted } from "./places.js";

const SVG = "http://www.w3.org/2000/svg";
const ARROWHEAD = "M4.5 0L-4 3.4L-2.4 0L-4-3.4Z";
const HEAD_AT = 0.6; // of the way along; heads at the end would pile up on a classic
const YEAR_PIXELS = 38;
const HELP = "Point at a line to see why it is there. Shift-click a paper to make it the centre.";

/** Its `element`, and `spots()`, which gives the place of each document in that. */
export function diagram({ centres, documents, names, ties }) {
  const ids = documents.map(({ id }) => id);
  const points = byLikeness(ids, ties);
  const [box, pointed, explained] = [signal(null), signal(null), signal(null)];
  const selected = derived(() => (ids.includes(+route.doc()) ? +route.doc() : null));
  const inFocus = derived(() => pointed() ?? selected());
  // Without a pointer, a button steps through the lines of the selected paper, or of the centre.
  const stepped = signal(null);
  const steps = derived(() => ties.filter((tie) => touches(tie, selected() ?? centres[0])));
  const inTurn = () => (steps().includes(stepped()) ? stepped() : null);
  const step = () => stepped.set(steps()[(steps().indexOf(stepped()) + 1) % steps().length]);
  const reasonFor = ({ source, target, cites, reason, sentence }) => [
    !cites && `${names[source]} and ${names[target]}.`,
    reason,
    sentence && `“${sentence}”`,
  ];
  const placed = derived(() => {
    const years = route.axis() === "time" ? documents.map(({ year }) => year) : null;
    const labels = ids.map((id) => ({ text: names[id], isBold: centres.includes(id) }));
    return box() && fitted(points, labels, box(), years);
  });
  const spotOf = (id) => placed()?.spots[ids.indexOf(id)] ?? { x: 0, y: 0 };

  const node = ({ id, label }) => {
    const [point, stop] = [() => (pointed.set(id), explained.set(label)), leave];
    const attributes = {
      style: () => ({ left: `${spotOf(id).x}px`, top: `${spotOf(id).y}px` }),
      "data-centre": centres.includes(id),
      "data-stop": true,
      "aria-current": () => route.doc() === String(id),
      "aria-description": label,
      onclick: ({ shiftKey }) => (shiftKey ? showAround([id]) : select(id)),
      ...{ onpointerenter: point, onfocus: point, onpointerleave: stop, onblur: stop },
    };
    const colour = () => atlas().byId.get(id)?.colour ?? atlas().grey;
    return h("button.node", attributes, () => [swatch(css(colour())), h("bdi", names[id])]);
  };

  const line = (tie) => {
    const [stroke, reach, head] = ["stroke", "reach", "head"].map((name) => svg("path", name));
    const group = svg("g", tie.cites ? "tie cites" : "tie", stroke, reach, tie.cites ? head : "");
    head.setAttribute("d", ARROWHEAD);
    group.onpointerenter = () => explained.set(reasonFor(tie));
    group.onpointerleave = leave;
    effect(() => {
      const [from, to] = [spotOf(tie.source), spotOf(tie.target)];
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      for (const path of [stroke, reach]) path.setAttribute("d", `M${from.x} ${from.y}l${dx} ${dy}`);
      const middle = `${from.x + HEAD_AT * dx}px, ${from.y + HEAD_AT * dy}px`;
      head.style.transform = `translate(${middle}) rotate(${Math.atan2(dy, dx)}rad)`;
    });
    const isLit = () => (inTurn() && !pointed() ? tie === inTurn() : touches(tie, inFocus()));
    effect(() => group.toggleAttribute("data-lit", isLit()));
    return group;
  };

  function leave() {
    pointed.set(null);
    explained.set(null);
  }

  const field = h(
    "div.field",
    { "data-axis": route.axis },
    svg("svg", "ties", ...ties.map(line)),
    h("div", () => placed() && yearMarks(placed().columns)),
    documents.map(node),
  );
  onResize(field, () => box.set({ width: field.offsetWidth, height: field.offsetHeight }));
  const caption = () => explained() ?? (inTurn() ? reasonFor(inTurn()) : HELP);
  const text = () => [caption()].flat().filter(Boolean).join(" ");
  const footer = h(
    "footer",
    h("p.caption", { role: "status", dir: "auto" }, text),
    button(null, "Next line", step, { disabled: () => !steps().length }),
  );
  return { element: h("div.diagram", field, footer), spots: () => ids.map(spotOf) };
}

function touches({ source, target }, id) {
  return source === id || target === id;
}

/** As many as have room. */
function yearMarks(columns) {
  let last = Infinity;
  const hasRoom = ({ x }) => last - x >= YEAR_PIXELS && (last = x);
  const mark = ({ year, x }) => h("span.year", { style: { left: `${x}px` } }, year ?? "no year");
  return columns.toReversed().filter(hasRoom).map(mark);
}

function svg(tag, classes, ...children) {
  const element = document.createElementNS(SVG, tag);
  element.setAttribute("class", classes);
  element.append(...children);
  return element;
}
