// Which labels the map shows, and where. In order of importance, each takes the first of its spots
// that is free, or is left out: so labels never overlap.

import { css } from "../state/atlas.js";
import { around, overlap, square } from "./boxes.js";
import { lettered } from "./lettering.js";
import { namedTopics, spotsForName, wordings } from "./names.js";
import { radii } from "./scene.js";

const TITLES_FROM = { zoom: 1.3, gap: 38 }; // the gap is in pixels, between neighbouring dots
// Dots that are so close, or so many, are a texture, which a name may as well stand on.
const TEXTURE = { gap: 7, dots: 700 };
const TITLES_TRIED = 160;
const FEW_HITS = 8; // so few get their titles at any zoom
const PADDING = 4;

/** `zoom` is relative to the view of the whole map. `furniture` has the boxes to keep clear of. */
export function placeLabels(camera, scene, zoom, furniture) {
  const board = new Board(camera, furniture);
  const [gap, radius] = [scene.gap * camera.scale, radii(scene.gap, camera.scale)];
  const onScreen = (papers, most) =>
    papers
      .filter((paper) => camera.shows(paper))
      .slice(0, most)
      .map((paper) => ({ paper, ...camera.point(paper), radius: radius(paper) }));

  const dots = gap < TEXTURE.gap ? [] : onScreen(scene.dots);
  const lit = onScreen(scene.lit ?? [], TITLES_TRIED);
  const [centre] = onScreen(scene.web ? [scene.web.centre] : []);
  const others = lit.filter((dot) => dot.paper !== centre?.paper);
  const isNear = zoom > TITLES_FROM.zoom && gap >= TITLES_FROM.gap;

  if (centre) placeSelected(board, centre, others);
  if (isNear) placeTitles(board, others, lit);
  placeNames(board, camera, scene, zoom, dots.length > TEXTURE.dots ? [] : dots);
  if (isNear && !scene.lit) placeTitles(board, dots.slice(0, TITLES_TRIED), dots);
  else if (!scene.lit && scene.dots.length <= FEW_HITS) placeTitles(board, dots, dots);
  if (!isNear && !centre && scene.lit?.length <= FEW_HITS) placeTitles(board, lit, lit);
  return board.labels;
}

function placeNames(board, camera, scene, zoom, dots) {
  const named = namedTopics(scene, zoom);
  for (const topic of named) {
    const middle = scene.middles.get(topic.id);
    if (!camera.shows(middle)) continue;
    const label = {
      id: topic.id,
      anchor: camera.point(middle),
      colour: scene.isByTopic ? css(topic.colour) : "var(--soft)",
      isDim: scene.litTopics?.has(topic) === false,
    };
    board.place(label, spotsForName(topic, wordings(topic, named), label.anchor, dots));
  }
}

function placeSelected(board, centre, others) {
  const ring = boxOf({ ...centre, radius: centre.radius + 5 });
  const label = title(centre, "selected");
  const spots = around(ring, label, PADDING + 1);
  board.reserve(ring);
  if (!board.place(label, spots, others.map(boxOf))) board.place(label, spots);
}

function placeTitles(board, titled, dots) {
  const obstacles = dots.map(boxOf);
  for (const dot of titled) {
    const label = title(dot, "title");
    board.place(label, around(boxOf(dot), label, 3), obstacles);
  }
}

function title(dot, kind) {
  return { id: dot.paper.id, anchor: dot, ...lettered(kind, dot.paper.label) };
}

function boxOf({ x, y, radius }) {
  return square(x, y, radius);
}

class Board {
  labels = [];

  constructor({ width, height }, furniture) {
    Object.assign(this, { width, height, taken: [...furniture] });
  }

  reserve(box) {
    this.taken.push(box);
  }

  /** Returns whether one of the spots was free. */
  place(label, spots, obstacles = []) {
    for (const spot of spots) {
      const box = { ...label, ...spot };
      if (!this.#isFree(box) || obstacles.some((other) => overlap(box, other))) continue;
      this.labels.push(box);
      this.reserve(box);
      return true;
    }
    return false;
  }

  #isFree(box) {
    const { left, top, width, height } = box;
    const room = Math.min(left, top, this.width - left - width, this.height - top - height);
    return room >= PADDING && !this.taken.some((other) => overlap(box, other, PADDING));
  }
}
