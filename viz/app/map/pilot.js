// Decides where the camera goes, and keeps that in the address.
//
// At home, the view holds the whole map, and follows it as the map or the window changes.

import { debounced } from "../core/dom.js";
import { go, route } from "../core/route.js";
import { effect, untracked } from "../core/signals.js";

// How many pixels apart neighbouring dots can be: at home, after a flight, and at most.
const GAP_PIXELS = { home: 34, flight: 110, most: 260 };
const REVEAL_MARGIN = 40;
const ZOOM_STEP = 1.7;

export class Pilot {
  homeScale = 1;
  #isHome = true;
  #frame = null;
  #written = null;
  // How far panels have moved the middle of the view, in pixels. The address leaves that out, so
  // that Back finds the dots where they were, whichever panels are open.
  #shift = { dx: 0, dy: 0 };

  /** `layout()` has the `dots` of the map and the usual `gap` between two. */
  constructor(camera, layout) {
    this.camera = camera;
    this.layout = layout;
    this.remember = debounced(() => this.#write(), 250);
    effect(() => route.at() !== this.#written && untracked(() => this.#follow("flyTo")));
    effect(() => layout() && untracked(() => this.#refit()));
  }

  steer(view) {
    this.#leaveHome();
    this.camera.jumpTo(view);
  }

  fly(view) {
    this.#leaveHome();
    this.camera.flyTo(view);
  }

  zoom(factor, { x, y } = {}) {
    this.fly(this.camera.zoomed(factor, x, y, this.camera.target));
  }

  zoomIn() {
    this.zoom(ZOOM_STEP);
  }

  zoomOut() {
    this.zoom(1 / ZOOM_STEP);
  }

  show(places) {
    if (places.length) this.fly(this.camera.framing(places, GAP_PIXELS.flight / this.layout().gap));
  }

  /** Bring a place into view, if it is not. */
  reveal(place) {
    const { target } = this.camera;
    if (!this.#frame || this.#isHome || this.camera.shows(place, REVEAL_MARGIN, target)) return;
    this.fly({ x: place.x, y: place.y, scale: target.scale });
  }

  goHome() {
    this.#isHome = true;
    this.remember();
    this.#refit();
  }

  /** Take on a new rectangle of the window, with the dots staying where the user sees them. */
  resize(frame) {
    const [old, camera] = [this.#frame, this.camera];
    this.#frame = frame;
    Object.assign(camera, { width: frame.width, height: frame.height });
    if (!old) return this.#follow("jumpTo");
    const dx = (old.left + old.right - frame.left - frame.right) / 2;
    const dy = (old.top + old.bottom - frame.top - frame.bottom) / 2;
    this.#shift = { dx: this.#shift.dx + dx, dy: this.#shift.dy + dy };
    camera.jumpTo(camera.panned(dx, dy, camera.target));
    this.#refit();
  }

  #refit(move = "flyTo") {
    const { dots, gap } = this.layout();
    if (!this.#frame || !dots.length) return;
    const home = this.camera.framing(dots, GAP_PIXELS.home / gap);
    this.homeScale = home.scale;
    this.camera.limits = { least: home.scale / 2, most: GAP_PIXELS.most / gap };
    if (this.#isHome) this.camera[move](home);
  }

  #follow(move) {
    this.#written = route.at();
    const [x, y, scale] = route.at().split("_").map(Number);
    this.#isHome = !(scale > 0 && Number.isFinite(x + y + scale));
    this.#refit(move);
    const { dx, dy } = this.#shift;
    if (!this.#isHome) this.camera[move](this.camera.panned(dx, dy, { x, y, scale }));
  }

  #leaveHome() {
    this.#isHome = false;
    this.remember();
  }

  #write() {
    const { x, y, scale } = this.camera.panned(-this.#shift.dx, -this.#shift.dy, this.camera.target);
    this.#written = this.#isHome ? "" : `${x.toFixed(1)}_${y.toFixed(1)}_${scale.toPrecision(4)}`;
    go({ at: this.#written }, { replace: true });
  }
}
