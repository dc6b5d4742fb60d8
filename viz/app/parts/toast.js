// Short messages at the foot of the window. A request that fails unhandled ends up here.

import { ApiError } from "../core/api.js";
import { h } from "../core/dom.js";

const MILLISECONDS_PER_LETTER = 60;

export const toasts = h("div.toasts", { role: "status" });

export function toast(message) {
  const shown = h("p.toast", message);
  toasts.replaceChildren(shown);
  setTimeout(() => shown.remove(), 1500 + MILLISECONDS_PER_LETTER * message.length);
}

/** The text may be a promise, as Safari allows a write only during the click. */
export async function copy(text, what) {
  const content = Promise.resolve(text).then((ready) => new Blob([ready], { type: "text/plain" }));
  await Promise.all([
    content,
    navigator.clipboard.write([new ClipboardItem({ "text/plain": content })]),
  ]);
  toast(`Copied ${what}.`);
}

function explain(event) {
  const failure = event.reason ?? event.error;
  if (!(failure instanceof ApiError)) return;
  event.preventDefault();
  toast(failure.message);
}

addEventListener("unhandledrejection", explain);
addEventListener("error", explain);
