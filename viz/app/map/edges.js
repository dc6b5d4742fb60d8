// The lines of the map: from afar the ties between topics, and from near the edges between papers.

import { get } from "../core/api.js";
import { clamp } from "../core/format.js";
import { derived, loaded } from "../core/signals.js";
import { atlasRevision } from "../state/pulse.js";

const TIES_PER_TOPIC = 2;
const LEAST_EDGES = 2; // that make a tie
const LEAST_LIFT = 1.8; // times the edges that chance would put between the two topics
const LEAST_STRENGTH = 0.06; // of that of the strongest tie
// A tie fades as it grows from this many times the size of the view to that.
const TIE_REACH = { from: 0.6, to: 1.1 };
// Edges come in, and ties go out, as the pixels between neighbouring dots grow this much.
const FADE = { from: 22, to: 44 };
const ALPHA = { tie: 0.2, edge: 0.17, dimmed: 0.45 };
const WIDTH = { least: 1, most: 5.5 };
const BEND = 0.1;
// An edge that is longer than this many gaps would only cross the view.
const LONGEST_GAPS = 22;

/** A signal of the layout's `edges`, as pairs of dots, and its `ties`. */
export function linesOf(layout) {
  const pairs = loaded(
    () => layout().dots.length > 0 && atlasRevision(),
    (isWanted) => (isWanted ? get("edges").catch(pairs) : pairs()),
  );
  return derived(() => {
    const dots = new Map(layout().dots.map((dot) => [dot.id, dot]));
    const edges = (pairs() ?? [])
      .map(([one, other]) => [dots.get(one), dots.get(other)])
      .filter(([one, other]) => one && other);
    return { edges, ties: strongestTies(edges) };
  });
}

/** For each topic, the few to which it has the most edges, for their sizes. */
export function strongestTies(edges) {
  const crossing = edges.filter(([a, b]) => a.topic && b.topic && a.topic !== b.topic);
  const between = Map.groupBy(crossing, (ends) => String(ends.map((end) => end.topic.id).sort()));
  const abroad = Map.groupBy(crossing.flat(), (end) => end.topic.id);
  const byChance = ([a, b]) =>
    (abroad.get(a.topic.id).length * abroad.get(b.topic.id).length) / (2 * crossing.length);
  const ties = [...between.values()]
    .filter((own) => own.length >= Math.max(LEAST_EDGES, LEAST_LIFT * byChance(own[0])))
    .map((own) => {
      const [one, other] = own[0].map((end) => end.topic);
      return { ends: [one.id, other.id], strength: own.length / Math.sqrt(one.size * other.size) };
    })
    .sort((a, b) => b.strength - a.strength);
  const drawn = new Map();
  const isAmongBest = (id) => drawn.set(id, (drawn.get(id) ?? 0) + 1).get(id) <= TIES_PER_TOPIC;
  return ties
    .filter(({ strength }) => strength >= LEAST_STRENGTH * ties[0].strength)
    .filter(({ ends }) => ends.map(isAmongBest).includes(true));
}

export function paintLines({ context, camera, scene, ink }, margin) {
  const nearness = progress(scene.gap * camera.scale, FADE);
  const strength = scene.lit ? ALPHA.dimmed : 1;
  context.save();
  context.strokeStyle = ink.line;
  context.lineCap = "round";
  const alpha = ALPHA.tie * strength * (1 - nearness);
  for (const tie of alpha ? scene.ties : []) paintTie(context, camera, scene, tie, alpha);
  context.globalAlpha = ALPHA.edge * strength * nearness;
  context.lineWidth = 1;
  context.beginPath();
  for (const [one, other] of nearness > 0 ? scene.edges : []) {
    const isLong = Math.hypot(one.x - other.x, one.y - other.y) > LONGEST_GAPS * scene.gap;
    if (isLong || !(camera.shows(one, -margin) || camera.shows(other, -margin))) continue;
    const [from, to] = [camera.point(one), camera.point(other)];
    context.moveTo(from.x, from.y);
    context.lineTo(to.x, to.y);
  }
  context.stroke();
  context.restore();
}

function progress(value, { from, to }) {
  return clamp((value - from) / (to - from), 0, 1);
}

function paintTie(context, camera, { middles, ties }, { ends, strength }, alpha) {
  const [from, to] = ends.map((id) => camera.point(middles.get(id)));
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const reach = Math.hypot(dx, dy) / Math.max(camera.width, camera.height);
  context.globalAlpha = alpha * (1 - progress(reach, TIE_REACH));
  context.lineWidth = WIDTH.least + ((WIDTH.most - WIDTH.least) * strength) / ties[0].strength;
  context.beginPath();
  context.moveTo(from.x, from.y);
  context.quadraticCurveTo(from.x + dx / 2 + BEND * dy, from.y + dy / 2 - BEND * dx, to.x, to.y);
  context.stroke();
}
