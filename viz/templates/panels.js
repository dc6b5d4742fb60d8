// The legend, the find box and a paper's details. Text enters the page only as text nodes.

const MAX_LISTED = 100;

const [find, listing, details, hover] = ["find", "listing", "details", "hover"].map((id) =>
  document.getElementById(id));
const map = new PaperMap(document.getElementById("map"), details);

let listed = null; // the hits or a topic's papers, or null while the legend shows

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

const quiet = (text, tag = "span") => text && element(tag, { className: "quiet" }, text);
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const dotted = (...parts) => parts.filter(Boolean).join(" · ");

function byline({ authors, year }) {
  return dotted(authors.length > 2 ? `${authors[0]} et al.` : authors.join(", "), year);
}

function row(topic, onclick, text, note, count) {
  return element("button", { className: "row", onclick },
    element("span", { className: "swatch", style: `background: ${colourOf(topic)}` }),
    element("span", { className: "text" }, text, quiet(note)),
    quiet(count));
}

function paperRow(paper, note = byline(paper)) {
  return row(paper.topic, () => select(paper, { travel: true }), paper.title, note);
}

function section(heading, rows) {
  return rows.length > 0 && element("section", {}, element("h3", {}, heading), ...rows);
}

function showLegend() {
  const rows = topics.map((topic) =>
    row(topic, () => showTopic(topic), topic.label, "", topic.members.length.toLocaleString("en")));
  listed = null;
  find.value = "";
  listing.replaceChildren(section("Topics", rows) || "");
  select(null);
}

function showPapers(heading, found) {
  const more = found.length - MAX_LISTED;
  listed = found;
  listing.replaceChildren(element("section", {},
    element("h3", {}, element("button", { onclick: showAll }, "‹ All topics")),
    element("h3", { role: "status" }, heading),
    ...found.slice(0, MAX_LISTED).map((paper) => paperRow(paper)),
    more > 0 && quiet(`and ${more.toLocaleString("en")} more`, "p")));
  listing.scrollTop = 0;
  select(null);
  map.frame(found);
}

function showAll() {
  showLegend();
  map.frame(ranked);
}

function showTopic(topic) {
  const members = ranked.filter((paper) => paper.topic === topic);
  find.value = "";
  showPapers(dotted(topic.label, counted(members.length, "paper")), members);
}

function showHits(query) {
  if (!query.trim()) return showAll();
  const hits = findPapers(query);
  if (find.value !== query) find.value = query;
  showPapers(hits.length ? `${counted(hits.length, "paper")} found` : "No paper found", hits);
}

function describe(paper) {
  const { title, authors, year, pages, doi, path, topic, subtopic } = paper;
  const tag = (name, className) =>
    element("button", { className, onclick: () => showHits(name) }, name);
  const similar = [...paper.similar].sort(([, a], [, b]) => b.percent - a.percent);
  return element("div", {},
    element("button", { className: "close", ariaLabel: "Close", onclick: () => select(null) }, "×"),
    element("h2", {}, title),
    element("p", {}, authors.join(", ")),
    quiet(dotted(paper.starred && "★ Starred", year, pages && counted(pages, "page"), doi), "p"),
    quiet(path, "p"),
    element("div", { className: "tags" },
      ...paper.userTags.map((name) => tag(name, "own")),
      ...paper.tags.map((name) => tag(name, ""))),
    topic && section("Topic", [row(topic, () => showTopic(topic), topic.label, subtopic)]),
    section("Similar", similar.map(([other, { percent, terms }]) =>
      paperRow(other, dotted(`${percent}%`, terms)))),
    section("Cites", paper.cites.map((other) => paperRow(other))),
    section("Cited by", paper.citedBy.map((other) => paperRow(other))));
}

function select(paper, { travel = false } = {}) {
  details.hidden = !paper;
  if (!paper) return map.highlight(listed);
  const linked = [...new Set([paper, ...paper.similar.keys(), ...paper.cites, ...paper.citedBy])];
  details.replaceChildren(describe(paper));
  details.scrollTop = 0;
  map.highlight(linked, paper);
  if (travel) map.frame(linked);
}

function showHover({ offsetX: x, offsetY: y, buttons }) {
  const paper = buttons ? null : map.paperAt({ x, y });
  hover.hidden = !paper;
  map.container.style.cursor = paper ? "pointer" : "";
  if (!paper) return;
  hover.replaceChildren(paper.title, quiet(byline(paper), "p"));
  hover.style.left = `${Math.min(x + 14, map.container.clientWidth - hover.offsetWidth - 8)}px`;
  hover.style.top = `${Math.min(y + 14, map.container.clientHeight - hover.offsetHeight - 8)}px`;
}

map.network.on("click", ({ pointer }) => select(map.paperAt(pointer.DOM)));
map.container.addEventListener("pointermove", showHover);
map.container.addEventListener("pointerleave", () => (hover.hidden = true));
document.getElementById("fit").addEventListener("click", showAll);
darkScheme.addEventListener("change", () => location.reload());
find.addEventListener("input", () => showHits(find.value));
find.addEventListener("keydown", ({ key }) => {
  if (key === "Enter" && listed?.length) select(listed[0], { travel: true });
});
document.addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== find) find.focus();
  else if (event.key !== "Escape") return;
  else if (details.hidden) showAll();
  else select(null);
  event.preventDefault();
});

document.getElementById("summary").textContent = papers.size
  ? dotted(counted(papers.size, "paper"), topics.length && counted(topics.length, "topic"))
  : "This export holds no papers.";
showAll();
