// The menu that exports some papers.

import { download } from "../core/api.js";
import { counted } from "../core/format.js";
import { button, menu } from "../parts/controls.js";
import { toast } from "../parts/toast.js";

const FORMATS = [
  ["gexf", "Graph for Gephi"],
  ["html", "Standalone page"],
  ["bib", "BibTeX"],
  ["ris", "RIS"],
  ["csl.json", "CSL-JSON"],
  ["csv", "Spreadsheet"],
  ["md", "Related-work worksheet"],
  ["png", "Picture of the map"],
  ["json", "Everything"],
];

/**
 * `chosen()` gives the ids, null for all, or else the reason why nothing can be exported now.
 * A view with a layout of its own has `spots()`, which gives each one's place on the screen.
 */
export function exportMenu(chosen, { spots, ...attributes } = {}) {
  const item = ([extension, label]) => {
    const run = async () => {
      const ids = chosen();
      if (typeof ids === "string") return toast(ids);
      toast("Exporting…");
      const places = spots && Object.fromEntries(spots().map(({ x, y }, at) => [ids[at], [x, -y]]));
      const headers = await download(`export.${extension}`, { ids, places }, `papers.${extension}`);
      toast(`Exported ${counted(Number(headers.get("X-Documents")), "paper")}.`);
    };
    return { label, remark: `.${extension}`, run };
  };
  return menu(button("download", "Export", null, attributes), FORMATS.map(item));
}
