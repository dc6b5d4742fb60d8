// What can be done with a selection, and the highlights that are made of one.

import { post } from "../core/api.js";
import { h } from "../core/dom.js";
import { derived, effect, steady, untracked } from "../core/signals.js";
import { button, iconButton } from "../parts/controls.js";
import { colours, comment, copyQuotation, removeHighlight } from "../parts/highlight.js";
import { passageItem } from "../parts/passage.js";
import { copy } from "../parts/toast.js";
import { change, details } from "../state/selected-paper.js";

let lastColour = "yellow";

export class Highlighter {
  isBusy = false; // with making a highlight

  constructor(paper, selection, card) {
    Object.assign(this, { paper, selection, card });
    const all = () => (details()?.document.id === paper.id ? details().document.annotations : []);
    this.highlights = steady(() => all().filter(({ id }) => id));
    this.imported = steady(() => all().filter(({ id, parts }) => !id && parts.length));
    effect(() => {
      const spans = selection.spans();
      untracked(() =>
        spans.length
          ? this.#show("selection", "Selection", () => this.#menu())
          : card.close("selection"),
      );
    });
  }

  /** The highlights of a page. Each line of one is a band, and its first takes the keyboard. */
  marks(sheet) {
    const page = sheet.text();
    const bands = (highlight) => {
      const spans = highlight.parts
        .filter((part) => part.page === sheet.number)
        .map((part) => page.find(part));
      const boxes = spans.flatMap((span) => (span ? page.boxes(...span) : []));
      const open = () =>
        getSelection().isCollapsed && this.#edit(highlight.id, sheet, boxes.at(-1));
      return boxes.map((box, at) =>
        h("button.highlight", {
          ...sheet.over(box),
          "data-colour": highlight.colour,
          "data-commented": at === 0 && Boolean(highlight.comment),
          "aria-label": `Highlight: ${highlight.quote}`,
          title: highlight.comment || null,
          tabindex: at ? -1 : 0,
          onclick: open,
        }),
      );
    };
    const importedBands = ({ page: number, quote }) => {
      const span = number === sheet.number && page.findOnly(quote);
      return (span ? page.boxes(...span) : []).map((box) =>
        h("div.highlight.imported", { ...sheet.over(box), "data-colour": "yellow" }),
      );
    };
    return h("div", () => [this.imported().map(importedBands), this.highlights().map(bands)]);
  }

  async highlight(colour = lastColour) {
    const { text: quote, parts } = this.selection.passage();
    const before = new Set(this.highlights().map(({ id }) => id));
    lastColour = colour;
    this.isBusy = true;
    const making = change(this.paper.id, "highlights", { quote, parts, colour });
    const { annotations } = await making.finally(() => (this.isBusy = false));
    this.selection.clear();
    return annotations.find(({ id }) => id && !before.has(id))?.id;
  }

  async comment() {
    const { sheet, box } = this.#anchor();
    this.#edit(await this.highlight(), sheet, box);
  }

  quote() {
    const { text, parts } = this.selection.passage();
    return copyQuotation(this.paper.id, text, parts);
  }

  async findRelated() {
    const [anchor, { text }] = [this.#anchor(), this.selection.passage()];
    const { passages } = await post("ask/related", { text, doc: this.paper.id });
    const list = () =>
      h(
        "ol.papers",
        passages.map((passage) => passageItem(passage)),
      );
    const render = () => [
      h("h3.eyebrow", "Related passages"),
      passages.length ? h("div.scroller", list()) : h("p.aside", "No other paper has one."),
    ];
    this.card.shown.set({ kind: "related", label: "Related passages", render, ...anchor });
    this.card.focus(".snippet");
  }

  #anchor() {
    const { sheet, start, end } = this.selection.spans().at(-1);
    return { sheet, box: sheet.text().boxes(start, end).at(-1) };
  }

  #show(kind, label, render) {
    this.card.shown.set({ kind, label, render, ...this.#anchor() });
  }

  #menu() {
    const action = (icon, label, key, run) =>
      button(icon, label, run, { title: `${label} (${key})` });
    return h(
      "div.actions",
      { onmousedown: (event) => event.preventDefault() }, // which would end the selection
      colours(
        () => null,
        (colour) => this.isBusy || this.highlight(colour),
      ),
      action("comment", "Comment", "c", () => this.comment()),
      action("copy", "Copy", "Ctrl-C", () => copy(this.selection.passage().text, "the text")),
      action("quote", "Quote", "q", () => this.quote()),
      action("search", "Related", "e", () => this.findRelated()),
    );
  }

  #edit(key, sheet, box) {
    const { id } = this.paper;
    const render = () => {
      const highlight = derived(() => this.highlights().find((each) => each.id === key) ?? null);
      const recolour = (colour) =>
        change(id, `highlights/${key}/colour`, { colour: (lastColour = colour) });
      const quote = () => copyQuotation(id, highlight().quote, highlight().parts);
      const field = comment(id, key, () => highlight()?.comment ?? "");
      effect(() => highlight() || untracked(() => this.card.close("highlight")));
      return [
        h(
          "div.actions",
          colours(() => highlight()?.colour, recolour),
          iconButton("quote", "Copy as a quotation", quote),
          iconButton("bin", "Remove the highlight", () => removeHighlight(id, highlight())),
        ),
        field,
      ];
    };
    this.card.shown.set({ kind: "highlight", label: "Highlight", sheet, box, render });
    this.card.focus("textarea");
  }
}
