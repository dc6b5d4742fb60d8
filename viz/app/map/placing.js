// Which labels the map shows, and where. In order of importance, each takes the first of its spots
// that is free, or is left out: so labels never overlap.

import { css } from "../state/atlas.js";
import { lettered } from "./lettering.js";
import { radii } from "./scene.js";

const SUBTOPICS_FROM_ZOOM = 1.7; // relative to the view of the whole map
const TITLES_FROM_GAP = 38; // pixels between neighbouring dots
const TITLES_TRIED = 160;
const LIT_TITLES_TRIED = 12; // before the zoom at which titles appear
const ROOMY_PIXELS = 130; // an island this tall has room for its name inside it
const PADDING = 3;

/** `taken` holds the boxes to keep clear of, as `{ left, top, width, height }`. */
export function placeLabels(camera, scene, zoom, taken) {
  const radius = radii(scene.gap, camera.scale);
  const showsTitles = zoom > 1.3 && scene.gap * camera.scale >= TITLES_FROM_GAP;
  const inView = (dots) => dots.filter((dot) => camera.shows(dot));
  const boxOf = (dot) => square(camera.screenX(dot.x), camera.screenY(dot.y), radius(dot));
  const placed = [];

  const place = (label, spots, dots = []) => {
    const isFree = (box) =>
      isInside(box, camera) && !hits(box, taken, PADDING) && !hits(box, dots, 0);
    const box = spots.map(([left, top]) => ({ ...label, left, top })).find(isFree);
    if (box) [placed, taken].forEach((list) => list.push(box));
    return box;
  };
  const placeTitle = (dot, kind, dots) => {
    const label = { key: `${kind} ${dot.id}`, kind, ...lettered(kind, dot.label) };
    return place(label, around(boxOf(dot), label, kind === "selected" ? 9 : 3), dots);
  };

  const centre = scene.web?.centre;
  const foremost = inView(scene.lit ?? []).slice(0, TITLES_TRIED);
  const dots = showsTitles ? inView(scene.dots) : foremost;
  const obstacles = dots.map(boxOf);
  if (centre && camera.shows(centre)) {
    taken.push(square(camera.screenX(centre.x), camera.screenY(centre.y), radius(centre) + 4));
    placeTitle(centre, "selected", foremost.map(boxOf)) ?? placeTitle(centre, "selected");
  }

  const litTopics =
    scene.lit && new Set(scene.lit.flatMap((dot) => [dot.topic?.id, dot.subtopic?.id]));
  for (const topic of namedTopics(scene, zoom)) {
    const kind = topic.parent === null ? "topic" : "subtopic";
    const label = { key: `topic ${topic.id}`, kind, topic, ...lettered(kind, topic.label) };
    label.colour = scene.isByTopic ? css(topic.colour) : "var(--soft)";
    label.isDim = litTopics?.has(topic.id) === false;
    const spots = spotsOn(scene.areas.get(topic.id), label, camera, radius({ cited: 0 }));
    place(label, spots, obstacles) ?? place(label, spots);
  }

  const titled = showsTitles
    ? scene.lit
      ? foremost
      : dots
    : foremost.length <= LIT_TITLES_TRIED && !centre
      ? foremost
      : [];
  for (const dot of titled.slice(0, TITLES_TRIED))
    if (dot !== centre) placeTitle(dot, "title", obstacles);
  return placed;
}

/** From afar the topics; from nearer, the subtopics in the place of those that have any. */
function namedTopics({ topics, areas }, zoom) {
  const divided = new Set(topics.map((topic) => topic.parent));
  const isNamed = (topic) =>
    zoom < SUBTOPICS_FROM_ZOOM ? topic.parent === null : !divided.has(topic.id);
  return topics
    .filter((topic) => isNamed(topic) && areas.has(topic.id))
    .sort((a, b) => b.size - a.size);
}

/** A name stands in the middle of a large island, and just off a small one, whose dots it would hide. */
function spotsOn(area, label, camera, margin) {
  const [left, top] = [camera.screenX(area.left), camera.screenY(area.top)];
  const box = {
    left,
    top,
    width: camera.screenX(area.right) - left,
    height: camera.screenY(area.bottom) - top,
  };
  const middle = [
    camera.screenX(area.x) - label.width / 2,
    camera.screenY(area.y) - label.height / 2,
  ];
  const shifted = (lines) => [middle[0], middle[1] + lines * label.height];
  const inside = [0, -0.6, 0.6, -1.2, 1.2].map(shifted);
  const [below, above, ...beside] = around(box, label, margin + 4);
  return box.height > ROOMY_PIXELS
    ? [...inside, above, below]
    : [above, below, ...inside, ...beside];
}

/** Below, above, right and left of a box. */
function around({ left, top, width, height }, label, space) {
  const [centred, level] = [left + (width - label.width) / 2, top + (height - label.height) / 2];
  return [
    [centred, top + height + space],
    [centred, top - label.height - space],
    [left + width + space + 2, level],
    [left - label.width - space - 2, level],
  ];
}

function square(x, y, radius) {
  return { left: x - radius, top: y - radius, width: 2 * radius, height: 2 * radius };
}

function isInside({ left, top, width, height }, camera) {
  return left > 2 && top > 2 && left + width < camera.width - 2 && top + height < camera.height - 2;
}

function hits(box, others, padding) {
  return others.some(
    (other) =>
      box.left < other.left + other.width + 2 * padding &&
      other.left < box.left + box.width + 2 * padding &&
      box.top < other.top + other.height + padding &&
      other.top < box.top + box.height + padding,
  );
}
