// Values as a reader wants them.

const AUTHORS_NAMED = 3;

export const MARKS = {
  unread: "Unread",
  "to-read": "To read",
  read: "Read",
  dismissed: "Dismissed",
};

export const STATUSES = {
  indexed: "Read in part",
  needs_ocr: "Needs OCR",
  no_text: "No text",
  locked: "Locked",
  timeout: "Took too long",
  failed: "Unreadable",
  missing: "Missing",
};

export const REGION_KINDS = { table: "Table", key_value: "Key–value listing", list: "List" };

export function number(value) {
  return value.toLocaleString("en");
}

export function counted(value, noun) {
  return `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
}

export function names(authors) {
  return authors.length > AUTHORS_NAMED ? `${authors[0]} et al.` : authors.join(", ");
}

export function dotted(...parts) {
  return parts.filter(Boolean).join(" · ");
}

export function byline({ authors, year }) {
  return dotted(names(authors), year);
}

/** Without case and accents, for finding what is typed. */
export function folded(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

export function fileName(path) {
  return path.split(/[\\/]/).findLast(Boolean) ?? path;
}

/** For each path, as few of its last names as tell it from the others: `bills/2024`. */
export function distinctNames(paths) {
  const ending = (path, count) => path.split(/[\\/]/).filter(Boolean).slice(-count).join("/");
  return paths.map((path) => {
    const isShared = (count) =>
      paths.some((other) => other !== path && ending(other, count) === ending(path, count));
    let count = 1;
    while (isShared(count) && ending(path, count) !== ending(path, count + 1)) count++;
    return ending(path, count) || path;
  });
}

/** What is the matter with a document, as a sentence. */
export function trouble({ status, reason }) {
  const causes = {
    missing: "is not where it was last seen. Your tags and notes are kept",
    needs_ocr: "is a scan, and waits for OCR",
    no_text: "has no text",
  };
  const cause = (status === "needs_ocr" && reason) || (causes[status] ?? reason);
  return cause && `The file ${cause.replace(/\.$/, "")}.`;
}

export function clamp(value, low, high) {
  return Math.min(Math.max(value, low), high);
}
