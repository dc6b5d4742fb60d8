// The labels, as elements over the canvas. One that stays in view keeps its element. During a pan
// they slide as one, and are placed anew every so far, and when it ends.

import { debounced, h } from "../core/dom.js";

const MOST_SLIDE = 160; // pixels
const MILLISECONDS_OF_REST = 120;

export class Labels {
  layer = h("div.labels", { "aria-hidden": true });
  #shown = new Map();
  #placedFrom = null;

  /** `place()` gives the labels for the camera as it then is. */
  constructor(camera, place) {
    Object.assign(this, { camera, place });
    this.showSoon = debounced(() => this.show(), MILLISECONDS_OF_REST);
  }

  /** For when nothing has changed but the camera. */
  follow() {
    const { camera } = this;
    const middle = camera.point(this.#placedFrom);
    const [dx, dy] = [middle.x - camera.width / 2, middle.y - camera.height / 2];
    if (camera.scale !== this.#placedFrom.scale || Math.hypot(dx, dy) > MOST_SLIDE)
      return this.show();
    this.layer.style.translate = `${Math.round(dx)}px ${Math.round(dy)}px`;
    this.showSoon();
  }

  show() {
    const { x, y, scale } = this.camera;
    const before = this.#shown;
    [this.#shown, this.#placedFrom] = [new Map(), { x, y, scale }];
    for (const label of this.place()) {
      const key = `${label.kind} ${label.id} ${label.text}`;
      this.#shown.set(key, moved(before.get(key) ?? this.#add(label), label));
      before.delete(key);
    }
    for (const element of before.values()) element.remove();
    this.layer.style.translate = "";
  }

  #add({ kind, text, font, width }) {
    const style = { font, width: `${width}px` };
    return this.layer.appendChild(h(`span.label.is-${kind}`, { dir: "auto", style }, text));
  }
}

/** A label follows its anchor at once, and glides when it takes another spot beside that. */
function moved(element, { anchor, left, top, align = "center", colour = null, isDim = false }) {
  element.style.transform = `translate(${Math.round(anchor.x)}px, ${Math.round(anchor.y)}px)`;
  element.style.translate = `${Math.round(left - anchor.x)}px ${Math.round(top - anchor.y)}px`;
  element.style.textAlign = align;
  element.style.setProperty("--hue", colour);
  element.toggleAttribute("data-dim", isDim);
  return element;
}
