// The labels, as elements over the canvas. One that stays in view keeps its element.

import { h } from "../core/dom.js";

export class Labels {
  layer = h("div.labels", { "aria-hidden": true });
  #shown = new Map();

  show(labels) {
    const before = this.#shown;
    this.#shown = new Map();
    for (const { key, kind, text, font, width, left, top, colour, isDim } of labels) {
      const name = `${key} ${text}`;
      const element =
        before.get(name) ??
        this.layer.appendChild(
          h(`span.label.is-${kind}`, { dir: "auto", style: { font, width: `${width}px` } }, text),
        );
      element.style.transform = `translate(${Math.round(left)}px, ${Math.round(top)}px)`;
      element.style.setProperty("--hue", colour ?? null);
      element.classList.toggle("is-dim", Boolean(isDim));
      before.delete(name);
      this.#shown.set(name, element);
    }
    for (const element of before.values()) element.remove();
  }
}
