// What the user adds to a paper: a star, a mark, tags and a note.

import { debounced, h, listen } from "../core/dom.js";
import { MARKS } from "../core/format.js";
import { filterBy } from "../core/route.js";
import { effect, onCleanup, steady } from "../core/signals.js";
import { iconButton } from "../parts/controls.js";
import { change } from "../state/paper.js";
import { section } from "./section.js";

const MILLISECONDS_BEFORE_SAVING = 600;

export function marks(id, paper) {
  const option = ([mark, name]) => {
    const onclick = () => change(id, "mark", { mark });
    return h("button", { onclick, "aria-pressed": () => paper().mark === mark }, name);
  };
  const star = () => change(id, "star", { starred: !paper().starred });
  return h(
    "div.marks",
    h("div.segments", { role: "group", "aria-label": "Mark" }, Object.entries(MARKS).map(option)),
    iconButton("star", "Star", star, { "aria-pressed": () => paper().starred }),
  );
}

export function tags(id, paper) {
  const lists = steady(() => ({ own: paper().user_tags, found: paper().tags }));
  const filter = (tag) =>
    h("button.clipped", { onclick: () => filterBy({ tag }), title: `Papers tagged ${tag}` }, tag);
  const remover = (name) =>
    iconButton("close", `Remove the tag ${name}`, () => change(id, "untag", { name }));
  const onkeydown = async ({ key, isComposing, target }) => {
    const name = target.value;
    if (key !== "Enter" || isComposing || !name.trim()) return;
    target.value = "";
    await change(id, "tag", { name }).catch((error) => {
      target.value ||= name;
      throw error;
    });
  };
  return section(
    "Tags",
    null,
    h(
      "div.tags",
      h("span", () => [
        lists().own.map((name) => h("span.tag.is-own", filter(name), remover(name))),
        lists().found.map((name) => h("span.tag", filter(name))),
      ]),
      h("input", { placeholder: "Add a tag", "aria-label": "Add a tag", onkeydown }),
    ),
  );
}

/** Saved soon after the typing stops, and at once when the user leaves. */
export function note(id, paper) {
  let isUnsaved = false;
  const save = async () => {
    if (!isUnsaved) return;
    isUnsaved = false;
    await change(id, "note", { text: field.value }).catch((error) => {
      isUnsaved = true;
      throw error;
    });
  };
  const saveSoon = debounced(save, MILLISECONDS_BEFORE_SAVING);
  const oninput = () => {
    isUnsaved = true;
    saveSoon();
  };
  const field = h("textarea.note", {
    placeholder: "Write a note",
    "aria-label": "Note",
    dir: "auto",
    rows: 2,
    oninput,
    onblur: save,
  });
  const stored = steady(() => paper().note ?? "");
  effect(() => {
    const text = stored();
    if (!isUnsaved && document.activeElement !== field) field.value = text;
  });
  listen(window, "pagehide", save);
  onCleanup(save);
  return field;
}
