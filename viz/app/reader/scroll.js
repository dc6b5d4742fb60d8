// The column of pages. Only those near the view are loaded, and the address follows the scrolling.

import { h, onResize } from "../core/dom.js";
import { clamp } from "../core/format.js";
import { go, route } from "../core/route.js";
import { effect, onCleanup, signal } from "../core/signals.js";
import { Sheet } from "./sheet.js";

// Pages that fly past while the scroll bar is dragged are not worth drawing.
const MILLISECONDS_BETWEEN_LOADS = 120;
const READING_LINE = 0.35; // how far down the view the eye is taken to be
const GUTTER = 20;

export class Scroll {
  failure = signal(null);
  current = null; // the number of the page being read
  onHit = () => {}; // called with a page that was opened, and its first hit
  #arrivedAt = 0; // after the last jump; any other position is the user's own scrolling
  #width = 0;
  #loaded = new Set();
  #share = 0; // of the whole column, above the view
  #timer = 0;
  #isOpen = true;

  constructor(paper, query, zoom) {
    this.sheets = Array.from({ length: paper.pages }, (_, at) => new Sheet(paper, at + 1, query));
    this.column = h(
      "div.sheets",
      { style: () => ({ "--zoom": zoom() }) },
      this.sheets.map((sheet) => sheet.element),
    );
    this.element = h(
      "div.scroller",
      { tabindex: 0, "aria-label": "Pages", onscroll: () => this.#loadSoon() },
      this.column,
    );
    onResize(this.column, () => this.#keepPlace());
    effect(() => {
      const [number, y] = [clamp(parseInt(route.page()) || 1, 1, paper.pages), Number(route.y())];
      if (y || number !== this.current) this.#open(number, y);
    });
    onCleanup(() => {
      this.#isOpen = false;
      clearTimeout(this.#timer);
    });
  }

  /** Bring an element of a page to the reading line. */
  reveal(number, element) {
    const { top } = element.getBoundingClientRect();
    const distance =
      top - this.element.getBoundingClientRect().top - READING_LINE * this.element.clientHeight;
    this.#arrive(number, this.element.scrollTop + distance);
  }

  /** Show a page: at `y` if that is given, else at its first hit, else from the top. */
  async #open(number, y) {
    const [sheet, isFirst] = [this.sheets[number - 1], this.current === null];
    this.current = number;
    const { width, height } = await sheet
      .mark()
      .catch((error) => this.failure.set(error.message) ?? {});
    if (!width || !this.#isOpen || this.current !== number) return;
    // Pages are taken to be of this shape until they are loaded.
    if (isFirst) this.column.style.setProperty("--shape", width / height);
    if (!document.activeElement.matches("input")) this.element.focus({ preventScroll: true });
    const { offsetTop, offsetHeight } = sheet.element;
    if (y)
      this.#arrive(
        number,
        offsetTop + offsetHeight * (1 - y / height) - READING_LINE * this.element.clientHeight,
      );
    else if (sheet.hits.length) this.onHit(number, sheet.hits[0]);
    else this.#arrive(number, offsetTop - GUTTER);
  }

  #arrive(number, top) {
    this.element.scrollTop = top;
    this.#arrivedAt = this.element.scrollTop;
    this.#turnTo(number);
    this.#load();
  }

  #turnTo(number) {
    if (number !== this.current) go({ page: (this.current = number), y: null }, { replace: true });
  }

  #loadSoon() {
    this.#share = this.element.scrollTop / this.element.scrollHeight;
    this.#timer ||= setTimeout(() => {
      this.#timer = 0;
      const { scrollTop, clientHeight } = this.element;
      if (scrollTop !== this.#arrivedAt)
        this.#turnTo(this.#indexAt(scrollTop + READING_LINE * clientHeight) + 1);
      this.#load();
    }, MILLISECONDS_BETWEEN_LOADS);
  }

  #load() {
    const { scrollTop, clientHeight } = this.element;
    const near = this.sheets.slice(
      this.#indexAt(scrollTop - clientHeight),
      this.#indexAt(scrollTop + 2 * clientHeight) + 1,
    );
    for (const sheet of this.#loaded) if (!near.includes(sheet)) sheet.unload();
    this.#loaded = new Set(near);
    for (const sheet of [this.sheets[this.current - 1], ...near]) sheet.load();
  }

  #keepPlace() {
    const [before, width] = [this.#width, this.column.clientWidth];
    this.#width = width;
    if (before && before !== width && this.#loaded.size)
      this.#arrive(this.current, this.#share * this.element.scrollHeight);
  }

  #indexAt(offset) {
    return Math.max(
      this.sheets.findLastIndex((sheet) => sheet.element.offsetTop <= offset),
      0,
    );
  }
}
