// What lies on top of the map: its buttons, its legend, and the card of the dot under the pointer.

import { h } from "../core/dom.js";
import { byline, clamp, counted, dotted } from "../core/format.js";
import { go, route } from "../core/route.js";
import { steady } from "../core/signals.js";
import { choice, iconButton, swatch } from "../parts/controls.js";
import { css } from "../state/atlas.js";
import { COLOURINGS } from "./colours.js";
import { colouring, scene } from "./scene.js";

const CARD_OFFSET = 14;

export function zoomButtons(pilot) {
  return h(
    "div.floating.zoom",
    iconButton("plus", "Zoom in", () => pilot.zoom(1.7)),
    iconButton("minus", "Zoom out", () => pilot.zoom(1 / 1.7)),
    iconButton("fit", "Show the whole map", () => pilot.goHome()),
  );
}

export function legend() {
  const entries = steady(() => colouring().legend);
  const entry = ({ label, colour }) => h("li", swatch(css(colour)), h("span.clipped", label));
  const options = [...COLOURINGS].map(([value, { name }]) => ({
    value: value || "topic",
    label: `Colour: ${name.toLowerCase()}`,
  }));
  const choose = (value) => go({ colour: value === "topic" ? null : value });
  return h(
    "div.floating.legend",
    h("ul", () => entries().map(entry)),
    h(
      "ul",
      { hidden: () => !scene().web },
      h("li", h("span.stroke"), "Similar"),
      h("li", h("span.stroke.arrow"), "Cites"),
    ),
    choice(
      "Colour by",
      () => route.colour() || "topic",
      () => options,
      choose,
    ),
  );
}

export class Pointer {
  ring = h("span.ring", { hidden: true });
  card = h("div.floating.hover-card", { hidden: true, role: "tooltip" });
  #described = null;

  /** Ring a dot, or none, and with `hasCard` say what it is. */
  show(dot, hasCard, camera, radius) {
    this.ring.hidden = !dot;
    this.card.hidden = !(dot && hasCard);
    if (!dot) return;
    const { x, y } = camera.point(dot);
    this.ring.style.cssText = `left: ${x}px; top: ${y}px; width: ${2 * radius(dot) + 10}px`;
    if (!hasCard) return;
    if (dot !== this.#described) this.card.replaceChildren(...description((this.#described = dot)));
    const { offsetWidth: width, offsetHeight: height } = this.card;
    const offset = radius(dot) + CARD_OFFSET;
    const top = y + offset + height < camera.height ? y + offset : y - offset - height;
    const left = clamp(x - width / 2, 8, camera.width - width - 8);
    this.card.style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
  }
}

function description(paper) {
  const { label, topic, cited, colour } = paper;
  const about = dotted(topic?.label, cited && `cited by ${counted(cited, "paper")} here`);
  return [
    h("strong", { dir: "auto" }, label),
    h("p.byline", byline(paper)),
    about && h("p.byline", swatch(css(colour)), about),
  ].filter(Boolean);
}
