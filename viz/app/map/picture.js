// The canvas. A small map is painted for every frame. A large one is painted with a margin, and
// that picture is slid and stretched until the margin runs out or the camera comes to rest.

import { debounced, h } from "../core/dom.js";
import { paint } from "./paint.js";

const MANY_DOTS = 2500;
const MARGIN = 360;
const MOST_STRETCH = 2;
const MILLISECONDS_OF_REST = 140;

export class Picture {
  canvas = h("canvas");
  #painted = null;

  constructor(camera) {
    this.camera = camera;
    this.sharpenSoon = debounced(() => this.#paint(this.#painted.scene), MILLISECONDS_OF_REST);
  }

  show(scene) {
    if (scene.dots.length > MANY_DOTS && scene === this.#painted?.scene && this.#slide())
      this.sharpenSoon();
    else this.#paint(scene);
  }

  /** Returns whether the old picture still fills the view. */
  #slide() {
    const { camera } = this;
    const { scale, width, height } = this.#painted;
    const stretch = camera.scale / scale;
    const middle = camera.point(this.#painted);
    const [left, top] = [middle.x - (stretch * width) / 2, middle.y - (stretch * height) / 2];
    this.canvas.style.transform = `translate(${left}px, ${top}px) scale(${stretch})`;
    const fills =
      left <= 0 &&
      top <= 0 &&
      left + stretch * width >= camera.width &&
      top + stretch * height >= camera.height;
    return fills && stretch < MOST_STRETCH;
  }

  #paint(scene) {
    const { camera, canvas } = this;
    const margin = scene.dots.length > MANY_DOTS ? MARGIN : 0;
    const [width, height] = [camera.width + 2 * margin, camera.height + 2 * margin];
    const pixels = [width, height].map((length) => Math.round(length * devicePixelRatio));
    if (canvas.width !== pixels[0] || canvas.height !== pixels[1])
      [canvas.width, canvas.height] = pixels;
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    const context = canvas.getContext("2d");
    context.reset();
    context.scale(devicePixelRatio, devicePixelRatio);
    context.translate(margin, margin);
    paint(context, camera, scene, margin);
    this.#painted = { scene, x: camera.x, y: camera.y, scale: camera.scale, width, height };
    this.#slide();
  }
}
