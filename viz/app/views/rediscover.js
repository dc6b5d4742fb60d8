// Unread papers that are worth a look.

import { h } from "../core/dom.js";
import { byline } from "../core/format.js";
import { read } from "../core/route.js";
import { button } from "../parts/controls.js";
import { thumbnail, titleButton } from "../parts/paper.js";
import { change } from "../state/paper.js";
import { page } from "./page.js";

const ABOUT =
  "Unread papers that are close to those you starred or read, or much cited by the rest.";

export function rediscoverView() {
  return page("Rediscover", ABOUT, "rediscover", (found) =>
    found.length
      ? h("ol.cards", found.map(suggestion))
      : h("p.nothing", "There is nothing to suggest just now."),
  );
}

function suggestion({ card, reason, file }) {
  const mark = (value) => () => change(card.id, "mark", { mark: value });
  const isQueued = card.mark === "to-read";
  return h(
    "li.card",
    h(
      "button.cover",
      { onclick: () => read(card.id), "aria-label": `Read ${card.label}` },
      thumbnail(card.status, file, 96),
    ),
    h(
      "div",
      titleButton(card),
      h("p.byline", byline(card)),
      h("p.reason", reason),
      h(
        "div.actions",
        button(null, "To read", mark(isQueued ? "unread" : "to-read"), {
          "aria-pressed": isQueued,
        }),
        button(null, "Dismiss", mark("dismissed")),
      ),
    ),
  );
}
