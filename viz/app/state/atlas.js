// Every paper in brief, and the topics. Loaded again whenever the library changes.

import { get } from "../core/api.js";
import { distinctNames, fileName } from "../core/format.js";
import { derived, loaded } from "../core/signals.js";
import { atlasRevision, revision } from "./pulse.js";

// A large library takes a while to load, and changes all the time while it is being indexed.
const REST_PER_LOADING_TIME = 3;
let restUntil = 0;

const unmarked = loaded(atlasRevision, async (current) => {
  if (current === null) return unmarked();
  await new Promise((resume) => setTimeout(resume, restUntil - performance.now()));
  const start = performance.now();
  const data = await get("atlas");
  restUntil = performance.now() + REST_PER_LOADING_TIME * (performance.now() - start);
  return arranged(data);
});

const markings = loaded(revision, (current) => (current === null ? markings() : get("markings")));

export const atlas = derived(() => {
  if (!unmarked() || !markings()) return null;
  const { marked, ownTags } = markings();
  const byId = new Map(unmarked().papers.map((paper) => [paper.id, paper]));
  for (const marks of marked)
    if (byId.has(marks.id)) byId.set(marks.id, { ...byId.get(marks.id), ...marks });
  return { ...unmarked(), papers: [...byId.values()], byId, ownTags };
});

/** A palette colour as CSS that follows the theme. */
export function css({ light, dark }) {
  return `light-dark(${light}, ${dark})`;
}

/** The answer, with numbers turned into the topics, colours and folders that they stand for. */
function arranged(data) {
  const { papers, topics, folders, roots, separator, palette, grey } = data;
  for (const topic of topics) topic.colour = palette[topic.colour % palette.length];
  const topicById = new Map(topics.map((topic) => [topic.id, topic]));
  const rootNames = new Map(distinctNames(roots).map((name, at) => [roots[at], name]));
  const places = folders.map((path) => place(path, rootNames, separator));
  for (const paper of papers) {
    paper.topic = topicById.get(paper.topic);
    paper.subtopic = topicById.get(paper.subtopic);
    paper.colour = paper.topic?.colour ?? grey;
    paper.folder = places[paper.folder];
    paper.starred = false;
    paper.mark = "unread";
  }
  return { ...data, topicById, places };
}

/** A folder, with the names that lead to it from the folder that the user gave, that one first. */
function place(path, rootNames, separator) {
  const inside = (root) => (path + separator).startsWith(root + separator);
  const root = [...rootNames.keys()].find(inside) ?? path;
  const below = path.slice(root.length).split(separator).filter(Boolean);
  return { path, root, names: [rootNames.get(root) ?? fileName(root), ...below] };
}
