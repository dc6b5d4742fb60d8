// A list of any length that costs only as much as the user scrolls through.

import { refill } from "../core/dom.js";
import { continuation, effect, onCleanup } from "../core/signals.js";

/**
 * Fills `list` from `items()`, a batch at a time; `render` makes one element per item of a batch.
 * The list keeps its length when the items change, and starts over when `subject()` does.
 */
export function growing(list, { items, render, subject, batch }) {
  let wanted;
  effect(() => {
    subject();
    wanted = batch;
    list.closest(".scroller")?.scrollTo({ top: 0 });
  });
  effect(() => {
    const [all, resume] = [items(), continuation()];
    const end = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      resume(() => list.append(...render(all.slice(wanted, (wanted += batch)))));
      watchEnd();
    });
    const watchEnd = () => {
      end.disconnect();
      if (wanted < all.length)
        for (const last of [...list.children].slice(-batch / 2)) end.observe(last);
    };
    onCleanup(() => end.disconnect());
    refill(list, () => render(all.slice(0, wanted)));
    watchEnd();
  });
  return list;
}
