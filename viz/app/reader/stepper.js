// Next and previous hit: through those of a page, then on to the nearest page that has any.

export class Stepper {
  #at = null; // the element of the current hit

  constructor(scroll, pagesWithHits) {
    this.scroll = scroll;
    this.pagesWithHits = pagesWithHits;
    scroll.onHit = (page, hit) => this.#goTo(page, hit);
  }

  /** `direction` is 1 or -1. After the last hit comes the first. */
  async step(direction) {
    const { sheets, current } = this.scroll;
    const inOrder = (items) => (direction > 0 ? items : items.toReversed());
    const hits = inOrder(sheets[current - 1].hits);
    const next = hits[hits.indexOf(this.#at) + 1];
    if (next) return this.#goTo(current, next);

    const pages = inOrder(this.pagesWithHits() ?? []);
    const page = pages.find((number) => (number - current) * direction > 0) ?? pages[0];
    if (!page) return;
    const sheet = sheets[page - 1];
    await sheet.mark();
    // The words may be in a comment or a form field, which has no box on the page.
    this.#goTo(page, inOrder(sheet.hits)[0] ?? sheet.element);
  }

  #goTo(page, hit) {
    this.#at?.removeAttribute("aria-current");
    this.#at = hit;
    hit.setAttribute("aria-current", "true");
    this.scroll.reveal(page, hit);
  }
}
