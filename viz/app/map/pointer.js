// The ring around the dot that is pointed at, and the card that says which paper it is.

import { h } from "../core/dom.js";
import { byline, clamp, counted, dotted } from "../core/format.js";
import { swatch } from "../parts/controls.js";
import { css } from "../state/atlas.js";

const CARD_OFFSET = 14;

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
