// The folders that the library covers, and the question before documents are dropped from it.

import { post } from "../core/api.js";
import { h } from "../core/dom.js";
import { counted, distinctNames } from "../core/format.js";
import { showForm } from "../parts/ask.js";
import { button } from "../parts/controls.js";
import { toast } from "../parts/toast.js";
import { atlas } from "../state/atlas.js";
import { checkPulse } from "../state/pulse.js";

const LISTED = 12;

export function showFolders() {
  const roots = atlas()?.roots ?? [];
  const row = (folder, at) => {
    const forget = ({ target }) => {
      target.closest("dialog").close();
      return drop(`Forget ${distinctNames(roots)[at]}?`, { folder });
    };
    return h("li", h("p.path", folder), button(null, "Forget", forget));
  };
  const add = async ({ path }) => {
    await post("folders", { path });
    checkPulse();
    toast("Added. Its papers appear as they are read.");
  };
  const input = h("input", { name: "path", required: true, placeholder: "~/Papers" });
  const known = h("ul.sources", roots.map(row));
  showForm("Folders", [known, h("label", "Path of a folder to add", input)], add);
}

export function prune() {
  return drop("Drop the missing papers?", {});
}

async function drop(heading, what) {
  toast("Looking, as soon as indexing allows…");
  const { removals, skipped } = await post("drop", what);
  const kept = skipped.map(
    ({ path, cause, documents }) => `${path} ${cause}, so its ${counted(documents, "paper")} stay.`,
  );
  if (!removals.length && !what.folder) return toast(kept.join(" ") || "None is missing.");
  const losses = removals.filter(({ own_data: own }) => own.length);
  const loss = ({ label, own_data: own }) => h("li.trouble", `${label}: your ${own.join(", ")}`);
  const agree = async () => {
    const { isDone } = await post("drop", { ...what, agreed: removals.map(({ id }) => id) });
    checkPulse();
    toast(isDone ? "Done." : "The library has changed meanwhile, so nothing was dropped.");
  };
  const about = [
    h("p", `${counted(removals.length, "paper")} will leave the library. No PDF is touched.`),
    losses.length > 0 && h("p", `${counted(losses.length, "paper")} will lose work of yours:`),
    h("ul", losses.slice(0, LISTED).map(loss)),
    kept.map((text) => h("p.faint", text)),
  ];
  showForm(heading, about, agree);
}
