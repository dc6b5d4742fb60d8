// A folder of look-alike PDFs as a table: a row for each file, and a column for each field.

import { download, get } from "../core/api.js";
import { h } from "../core/dom.js";
import { counted, distinctNames, fileName } from "../core/format.js";
import { go, route } from "../core/route.js";
import { loaded, steady } from "../core/signals.js";
import { blank } from "../frame/blank.js";
import { button, choice, pdfLink } from "../parts/controls.js";
import { grid } from "../parts/grid.js";
import { icon } from "../parts/icons.js";
import { titleButton } from "../parts/paper.js";
import { atlas } from "../state/atlas.js";

// The address names a table by the id of any document in it. As a document may be in the tables of
// several folders, the folder's path may follow: `12:/bills/paid`.
function chosen() {
  const [doc, ...path] = String(route.table()).split(":");
  return { doc: Number(doc), path: path.join(":") };
}

export function tablesView() {
  const folder = steady(() => {
    const { doc, path } = chosen();
    const { tables } = atlas();
    const holding = tables.find((each) => each.documents.includes(doc));
    return tables.find((each) => each.path === path) ?? holding ?? tables[0] ?? null;
  });
  const none = () =>
    blank(
      "No tables yet",
      h(
        "p",
        "A folder of PDFs made from one template, such as invoices, shows up here as a table.",
      ),
    );
  return h("div.view", () => (folder() ? folderView(folder()) : none()));
}

function folderView({ path, documents: [first] }) {
  const templates = loaded(atlas, () => get(`tables/${first}`, { folder: path }));
  const template = steady(() => {
    const holdsChosen = ({ rows }) => rows.some((row) => row.id === chosen().doc);
    return templates()?.find(holdsChosen) ?? templates()?.[0] ?? null;
  });
  const choose = (table) => go({ table, sort: null });
  const folders = steady(() => {
    const names = distinctNames(atlas().tables.map((each) => each.path));
    return atlas().tables.map((each, at) => ({
      value: `${each.documents[0]}:${each.path}`,
      label: names[at],
    }));
  });
  const tab = ({ name, rows }) =>
    h(
      "button",
      {
        onclick: () => choose(`${rows[0].id}:${path}`),
        "aria-pressed": () => template()?.name === name,
      },
      name,
    );
  const saver = (label, extension) =>
    button("download", label, () =>
      download(
        `tables/${first}/table.${extension}?${new URLSearchParams({ folder: path })}`,
        {},
        `${fileName(path)}.${extension}`,
      ),
    );
  return h(
    "div.tables",
    h(
      "header",
      h(
        "div",
        h("h1", () => folders().find(({ value }) => value === `${first}:${path}`)?.label),
        h("p.path", () => template() && `${counted(template().rows.length, "file")} in ${path}`),
      ),
      h(
        "span",
        () =>
          folders().length > 1 &&
          choice("Folder of tables", () => `${first}:${path}`, folders, choose),
      ),
      h("span.segments", { hidden: () => !(templates()?.length > 1) }, () => templates()?.map(tab)),
      saver("CSV", "csv"),
      saver("Excel", "xlsx"),
    ),
    h("div.scroller", () => template() && table(template())),
    h("div", () => template()?.unmatched.length > 0 && leftOut(template().unmatched)),
  );
}

function leftOut(files) {
  return h(
    "details.left-out",
    { open: files.length <= 3 },
    h("summary", `${counted(files.length, "file")} left out`),
    h(
      "ul",
      files.map(({ name, reason }) => h("li", `${name} ${reason}.`)),
    ),
  );
}

function table({ name, columns, rows }) {
  const fields = columns.map((heading, at) => ({
    id: String(at + 1),
    name: heading,
    key: (row) => row.keys[at],
    numeric: rows.some((row) => typeof row.keys[at] === "number"),
  }));
  const line = ({ id, name: label, file, cells, warnings }) => {
    const link = pdfLink("a.tool", file, 1, icon("outside"));
    link.title = link.ariaLabel = `Open ${label}`;
    return h(
      "tr",
      h(
        "th",
        { scope: "row" },
        link,
        titleButton({ id, label }),
        warnings.length > 0 && h("span.badge", { title: warnings.join("\n") }, "Check"),
      ),
      cells.map((cell, at) =>
        h(fields[at].numeric ? "td.numeric" : "td", { dir: "auto", title: cell }, cell),
      ),
    );
  };
  return grid({
    columns: [{ id: "file", name: "File", key: (row) => row.name }, ...fields],
    rows: () => rows,
    render: (some) => some.map(line),
    subject: () => name,
  });
}
