// One picture of the map: islands, dots, and the edges of the selected paper.

import { radii } from "./scene.js";

const INKS = {
  light: { ground: "#f8f7f4", line: "#2a2f38", land: 0.085, coast: 0.3, dimmed: 0.2 },
  dark: { ground: "#111419", line: "#e4e7ec", land: 0.085, coast: 0.3, dimmed: 0.24 },
};
const ARROW_PIXELS = 8;
const BEND = 0.14; // of a citation, as a share of its length
const FEW_LIT = 400;

/** `margin` is how many pixels are painted beyond each edge of the camera's view. */
export function paint(context, camera, scene, margin) {
  const { dots, lit, web, gap } = scene;
  const radius = radii(gap, camera.scale);
  const brush = { context, camera, scene, radius, ink: INKS[scene.theme] };
  const visible = (some) => some.filter((dot) => camera.shows(dot, -margin - 20));
  paintIslands(brush);
  if (lit) paintDots(brush, visible(dots), { alpha: brush.ink.dimmed });
  if (web) paintEdges(brush);
  // A few hits among thousands of dots must still catch the eye.
  paintDots(brush, visible(lit ?? dots), { least: lit?.length < FEW_LIT ? 3.5 : 0 });
  if (web) paintRing(brush, web.centre);
}

function paintIslands({ context, camera, scene, ink }) {
  const strength = scene.lit ? 0.55 : 1;
  context.save();
  context.transform(camera.scale, 0, 0, -camera.scale, camera.screenX(0), camera.screenY(0));
  context.lineWidth = 1 / camera.scale;
  for (const topic of scene.topics) {
    const [shore, highland] = scene.islands.get(topic.id) ?? [];
    if (!shore) continue;
    context.fillStyle = context.strokeStyle = scene.isByTopic
      ? topic.colour[scene.theme]
      : "#8b919a";
    context.globalAlpha = ink.land * strength;
    context.fill(shore);
    context.fill(highland);
    context.globalAlpha = ink.coast * strength;
    context.stroke(shore);
  }
  context.restore();
}

function paintDots({ context, camera, scene, radius, ink }, dots, { alpha = 1, least = 0 }) {
  context.globalAlpha = alpha;
  context.strokeStyle = ink.ground;
  context.lineWidth = 1.6;
  for (const [colour, group] of Map.groupBy(dots, scene.colourOf)) {
    context.fillStyle = colour[scene.theme];
    for (const dot of group) {
      const size = Math.max(radius(dot), least);
      context.beginPath();
      context.arc(camera.screenX(dot.x), camera.screenY(dot.y), size, 0, 2 * Math.PI);
      if (alpha === 1 && size > 3) context.stroke();
      context.fill();
    }
  }
}

function paintEdges({ context, camera, scene, radius, ink }) {
  const { centre, similar, cites, citedBy } = scene.web;
  const point = (dot) => ({ x: camera.screenX(dot.x), y: camera.screenY(dot.y) });
  const middle = point(centre);
  context.strokeStyle = context.fillStyle = ink.line;
  context.lineWidth = 1.1;
  context.globalAlpha = 0.24;
  context.beginPath();
  for (const { x, y } of similar.map(point)) {
    context.moveTo(middle.x, middle.y);
    context.lineTo(x, y);
  }
  context.stroke();
  context.globalAlpha = 0.72;
  for (const dot of cites) paintArrow(context, middle, point(dot), radius(dot) + 2);
  for (const dot of citedBy) paintArrow(context, point(dot), middle, radius(centre) + 6);
}

/** A bent line whose head stops `short` pixels before its goal. */
function paintArrow(context, from, to, short) {
  const bend = {
    x: (from.x + to.x) / 2 + BEND * (to.y - from.y),
    y: (from.y + to.y) / 2 - BEND * (to.x - from.x),
  };
  const heading = Math.atan2(to.y - bend.y, to.x - bend.x);
  const behind = ({ x, y }, length, turn = 0) => ({
    x: x - length * Math.cos(heading + turn),
    y: y - length * Math.sin(heading + turn),
  });
  const tip = behind(to, short);
  const neck = behind(tip, ARROW_PIXELS * 0.9);
  context.beginPath();
  context.moveTo(from.x, from.y);
  context.quadraticCurveTo(bend.x, bend.y, neck.x, neck.y);
  context.stroke();
  context.beginPath();
  for (const { x, y } of [tip, behind(tip, ARROW_PIXELS, 0.38), behind(tip, ARROW_PIXELS, -0.38)]) {
    context.lineTo(x, y);
  }
  context.fill();
}

function paintRing({ context, camera, radius, ink }, dot) {
  context.strokeStyle = ink.line;
  context.lineWidth = 2;
  context.beginPath();
  context.arc(
    camera.screenX(dot.x),
    camera.screenY(dot.y),
    Math.max(radius(dot), 3.5) + 3.5,
    0,
    2 * Math.PI,
  );
  context.stroke();
}
