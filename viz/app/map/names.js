// Which topics are named at a zoom, and the spots at which a name would look best.

import { distance } from "./boxes.js";
import { lettered } from "./lettering.js";

const SUBTOPICS_FROM_ZOOM = 1.7; // relative to the view of the whole map
const STEPS = [-7, -6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7];
const STEP_PIXELS = { across: 14, down: 10 };

const NEARBY_PIXELS = 230;
// What counts against a spot, in pixels of distance from the middle of the topic.
const COSTS = { hidingADot: 70, shortening: 65, crowdingAnotherTopic: 22, eachPixelAdrift: 2.5 };
const CROWDING_PIXELS = 15;
const MOST_ADRIFT = 30; // pixels; farther from its dots, a name would be taken for another's

/** From afar the topics; from nearer, the subtopics in the place of those that have any. */
export function namedTopics({ topics, middles }, zoom) {
  const divided = new Set(topics.map((topic) => topic.parent));
  const isNamed = (topic) =>
    zoom < SUBTOPICS_FROM_ZOOM ? topic.parent === null : !divided.has(topic.id);
  return topics
    .filter((topic) => isNamed(topic) && middles.has(topic.id))
    .sort((a, b) => b.size - a.size);
}

/** A topic's whole name, and its first phrase unless another of the topics begins so too. */
export function wordings(topic, topics) {
  const opening = ({ label }) => label.split(", ")[0];
  const isShared = topics.some((other) => other !== topic && opening(other) === opening(topic));
  return [...new Set([topic.label, ...(isShared ? [] : [opening(topic)])])];
}

/**
 * Letterings of a topic's name with their spots, the best first: where the whole name would hide
 * dots, a shorter one of `texts` may do. `dots` are those to keep clear of, each with its place on
 * the screen, its radius and its paper. With none, the name stands on the middle.
 */
export function spotsForName(topic, texts, middle, dots) {
  const near = dots.filter(
    ({ x, y }) => Math.abs(x - middle.x) < NEARBY_PIXELS && Math.abs(y - middle.y) < NEARBY_PIXELS,
  );
  const steps = near.length ? STEPS : STEPS.filter((step) => Math.abs(step) <= 2);
  const offsets = steps.flatMap((row) =>
    steps.map((column) => [column * STEP_PIXELS.across, row * STEP_PIXELS.down]),
  );
  const spotsFor = (text) => {
    const lettering = lettered(topic.parent === null ? "topic" : "subtopic", text);
    const { width, height } = lettering;
    const loss = text === topic.label ? 0 : COSTS.shortening;
    return offsets.map(([dx, dy]) => {
      const box = {
        left: middle.x + dx - width / 2,
        top: middle.y + dy - height / 2,
        width,
        height,
      };
      const harm = near.length
        ? harmAmong(near, box, topic)
        : distance(box, middle.x, middle.y) && Infinity;
      // Of two spots that are as good, the upper one wins.
      return { box, lettering, cost: Math.hypot(dx, dy) + dy / 10 + harm + loss };
    });
  };
  return texts
    .flatMap(spotsFor)
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost)
    .map(({ box, lettering }) => ({ ...lettering, ...box }));
}

function harmAmong(dots, box, { id }) {
  let [cost, adrift] = [0, Infinity];
  for (const { x, y, radius, paper } of dots) {
    const gap = distance(box, x, y) - radius;
    if (gap < 2) cost += COSTS.hidingADot;
    if (paper.topic?.id === id || paper.subtopic?.id === id) adrift = Math.min(adrift, gap);
    else if (gap < CROWDING_PIXELS) cost += COSTS.crowdingAnotherTopic;
  }
  return adrift > MOST_ADRIFT ? Infinity : cost + COSTS.eachPixelAdrift * Math.max(adrift - 6, 0);
}
