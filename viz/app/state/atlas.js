// Every paper in brief, and the topics. Loaded again whenever the library changes.

import { get } from "../core/api.js";
import { fileName } from "../core/format.js";
import { loaded } from "../core/signals.js";
import { revision } from "./pulse.js";

// A large library takes a while to load, and changes all the time while it is being indexed.
const REST_PER_LOADING_TIME = 3;
let restUntil = 0;

export const atlas = loaded(revision, async (current) => {
  if (current === null) return atlas();
  await new Promise((resume) => setTimeout(resume, restUntil - performance.now()));
  const start = performance.now();
  const data = await get("atlas");
  restUntil = performance.now() + REST_PER_LOADING_TIME * (performance.now() - start);
  return arranged(data);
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
  const places = folders.map((path) => place(path, roots, separator));
  for (const paper of papers) {
    paper.topic = topicById.get(paper.topic);
    paper.subtopic = topicById.get(paper.subtopic);
    paper.colour = paper.topic?.colour ?? grey;
    paper.folder = places[paper.folder];
  }
  const byId = new Map(papers.map((paper) => [paper.id, paper]));
  return { ...data, byId, topicById };
}

/** A folder, with the names that lead to it from the folder that the user gave, that one first. */
function place(path, roots, separator) {
  const inside = (root) => (path + separator).startsWith(root + separator);
  const root = roots.find(inside) ?? path;
  const below = path.slice(root.length).split(separator).filter(Boolean);
  return { path, root, names: [fileName(root), ...below] };
}
