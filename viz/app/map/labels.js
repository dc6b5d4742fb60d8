// The labels, as elements over the canvas. One that stays in view keeps its element.

import { h } from "../core/dom.js";

export class Labels {
  layer = h("div.labels", { "aria-hidden": true });
  #shown = new Map();

  show(labels) {
    const before = this.#shown;
    this.#shown = new Map();
    for (const label of labels) {
      const key = `${label.kind} ${label.id} ${label.text}`;
      this.#shown.set(key, moved(before.get(key) ?? this.#add(label), label));
      before.delete(key);
    }
    for (const element of before.values()) element.remove();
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
