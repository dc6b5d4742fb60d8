// Which part of the map is in view. Places have y upwards; the screen has it downwards.

import { clamp } from "../core/format.js";

const FLIGHT_MILLISECONDS = 480;
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

export class Camera {
  x = 0;
  y = 0;
  scale = 1; // pixels per unit
  width = 0;
  height = 0;
  limits = { least: 0, most: Infinity };
  #flight = null;

  /** `onMove` is called whenever the view needs drawing. */
  constructor(onMove) {
    this.onMove = onMove;
  }

  /** Where it is, or where it is flying to. */
  get target() {
    return this.#flight?.to ?? { x: this.x, y: this.y, scale: this.scale };
  }

  /** Where a place is on the screen. */
  point({ x, y }) {
    return {
      x: (x - this.x) * this.scale + this.width / 2,
      y: (this.y - y) * this.scale + this.height / 2,
    };
  }

  /** Whether a place is in view, by at least `margin` pixels. */
  shows({ x, y }, margin = 0, from = this) {
    return (
      Math.abs(x - from.x) * from.scale < this.width / 2 - margin &&
      Math.abs(y - from.y) * from.scale < this.height / 2 - margin
    );
  }

  jumpTo({ x, y, scale }) {
    this.#flight = null;
    Object.assign(this, { x, y, scale });
    this.onMove();
  }

  flyTo(to) {
    if (prefersStillness.matches) return this.jumpTo(to);
    this.#flight = {
      from: { x: this.x, y: this.y, scale: this.scale },
      to,
      start: performance.now(),
    };
    this.onMove();
  }

  /** Move on along the flight, if there is one. Called once a frame. */
  advance() {
    if (!this.#flight) return;
    const { from, to, start } = this.#flight;
    const time = (performance.now() - start) / FLIGHT_MILLISECONDS;
    if (time >= 1) return this.jumpTo(to);
    // The width of the view changes in step with its centre, so every dot moves in a straight line.
    const between = (a, b) => a + (b - a) * (1 - (1 - time) ** 3);
    this.x = between(from.x, to.x);
    this.y = between(from.y, to.y);
    this.scale = 1 / between(1 / from.scale, 1 / to.scale);
    this.onMove();
  }

  panned(dx, dy, { x, y, scale } = this) {
    return { x: x - dx / scale, y: y + dy / scale, scale };
  }

  /** The view after a zoom that leaves one point of the screen in place. */
  zoomed(factor, left = this.width / 2, top = this.height / 2, from = this) {
    const scale = clamp(from.scale * factor, this.limits.least, this.limits.most);
    const shift = 1 / from.scale - 1 / scale;
    return {
      x: from.x + (left - this.width / 2) * shift,
      y: from.y - (top - this.height / 2) * shift,
      scale,
    };
  }

  /** The view that holds some places, with room around them for labels. */
  framing(places, most) {
    const { left, right, bottom, top } = bounds(places);
    const room = (size) => size - 2 * Math.min(64, size / 8);
    const scale = Math.min(
      room(this.width) / (right - left),
      room(this.height) / (top - bottom),
      most,
    );
    return { x: (left + right) / 2, y: (bottom + top) / 2, scale };
  }
}

export function bounds(places) {
  const box = { left: Infinity, right: -Infinity, bottom: Infinity, top: -Infinity };
  for (const { x, y } of places) {
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.bottom = Math.min(box.bottom, y);
    box.top = Math.max(box.top, y);
  }
  return box;
}
