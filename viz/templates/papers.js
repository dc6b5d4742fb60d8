// The exported data, joined up: each paper knows its dot, its topic and the papers linked to it.

const data = JSON.parse(document.getElementById("data").textContent);

const papers = new Map(
  data.papers.map((paper) => [paper.id, { ...paper, similar: new Map(), cites: [], citedBy: [] }]),
);

for (const circle of data.circles) Object.assign(papers.get(circle.id), circle);

for (const [from, to, cites, percent, terms] of data.links) {
  const [source, target] = [papers.get(from), papers.get(to)];
  if (cites) {
    source.cites.push(target);
    target.citedBy.push(source);
  }
  if (percent !== null) {
    source.similar.set(target, { percent, terms });
    target.similar.set(source, { percent, terms });
  }
}

const topics = data.topics.map(({ label, colour, members }) => {
  const topic = { label, colour, members: members.map((id) => papers.get(id)) };
  for (const paper of topic.members) paper.topic = topic;
  return topic;
});

/** All papers, the most cited and best connected first. */
const ranked = [...papers.values()].sort(
  (a, b) => b.size - a.size || b.similar.size - a.similar.size,
);

function fold(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

function wordsOf(paper) {
  const { title, year, path, doi, topic, subtopic, authors, tags, userTags } = paper;
  const fields = [title, year, path, doi, topic?.label, subtopic, authors, tags, userTags];
  return (paper.words ??= fold(fields.flat().join(" ")));
}

/** The papers that hold every word typed, those with all of them in the title first. */
function findPapers(query) {
  const words = fold(query).split(/\s+/);
  const holdsAll = (text) => words.every((word) => text.includes(word));
  const hits = ranked.filter((paper) => holdsAll(wordsOf(paper)));
  return [...new Set([...hits.filter((paper) => holdsAll(fold(paper.title))), ...hits])];
}
