// The form in which the user corrects what was read from a paper.

import { h } from "../core/dom.js";
import { button } from "../parts/controls.js";
import { change } from "../state/paper.js";

const FIELDS = {
  title: "Title",
  authors: "Authors, with ; between them",
  venue: "Journal or conference",
  year: "Year",
  volume: "Volume",
  page_range: "Pages",
  doi: "DOI",
  arxiv: "arXiv id",
  abstract: "Abstract",
};

export function correct(paper) {
  const field = ([name, label]) => {
    const value = name === "authors" ? paper.authors.join("; ") : String(paper[name] ?? "");
    const input = h(name === "abstract" ? "textarea" : "input", {
      name,
      value,
      dir: "auto",
      autocomplete: "off",
    });
    return { name, input, before: input.value, row: h("label", label, input) };
  };
  const fields = Object.entries(FIELDS).map(field);
  const failure = h("p.trouble", { role: "alert", hidden: true });

  const apply = async (action, data) => {
    try {
      await change(paper.id, action, { fields: data });
      dialog.close();
    } catch (error) {
      Object.assign(failure, { textContent: error.message, hidden: false });
    }
  };
  // A field that is left alone is not sent, so it can still improve when the file is read again.
  const onsubmit = (event) => {
    event.preventDefault();
    const changed = fields.filter(({ input, before }) => input.value !== before);
    apply("correct", Object.fromEntries(changed.map(({ name, input }) => [name, input.value])));
  };

  const corrected = Object.keys(paper.corrections);
  const buttons = h(
    "div.actions",
    corrected.length > 0 &&
      button(null, "Undo my corrections", () => apply("reset", corrected), { "data-apart": true }),
    button(null, "Cancel", () => dialog.close()),
    button(null, "Save", null, { type: "submit", "data-primary": true }),
  );
  const dialog = h(
    "dialog.correction",
    { onclose: () => dialog.remove(), "aria-label": "Correct the metadata" },
    h("h2", "Correct the metadata"),
    h("p.faint", "Corrections are kept in the library. The PDF is not changed."),
    h(
      "form",
      { onsubmit },
      fields.map(({ row }) => row),
      failure,
      buttons,
    ),
  );
  document.body.appendChild(dialog).showModal();
}
