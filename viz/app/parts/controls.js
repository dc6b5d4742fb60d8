// Buttons, drop-down choices and menus.

import { h } from "../core/dom.js";
import { icon } from "./icons.js";

export function iconButton(name, label, onclick, attributes = {}) {
  return h(
    "button.tool",
    { title: label, "aria-label": label, onclick, ...attributes },
    icon(name),
  );
}

export function button(name, label, onclick, attributes = {}) {
  return h("button.button", { type: "button", onclick, ...attributes }, name && icon(name), label);
}

/** A link to the PDF itself, for the browser's own viewer. `page` may be a signal. */
export function pdfLink(selector, file, page, ...children) {
  const href = () => `${file}/pdf#page=${page instanceof Function ? page() : page}`;
  return h(selector, { href, target: "_blank", rel: "noreferrer" }, ...children);
}

export function swatch(colour) {
  return h("span.swatch", { style: { background: colour } });
}

/**
 * A chip over the system's own drop-down. `options()` gives `{ value, label, indent }`, and the
 * chip shows `name` while the value is empty.
 */
export function choice(name, value, options, choose) {
  const isChosen = (option) => option.value === value();
  const item = (option) =>
    h(
      "option",
      { value: option.value, selected: isChosen(option) },
      "\u2003".repeat(option.indent ?? 0),
      option.label,
      option.count && ` (${option.count})`,
    );
  const onchange = (event) => choose(event.target.value);
  return h(
    "span.button.choice",
    { "data-set": () => Boolean(value()) },
    h("span.clipped", () => (value() ? (options().find(isChosen)?.label ?? value()) : name)),
    icon("down"),
    h("select", { "aria-label": name, onchange }, () => options().map(item)),
  );
}

/** A button that drops a list of `{ label, remark, run }`. */
export function menu(opener, items) {
  const entry = ({ label, remark, run }) => {
    const onclick = () => {
      list.hidePopover();
      return run();
    };
    return h("button", { onclick }, h("span", label), h("span.faint", remark));
  };
  const onbeforetoggle = () => {
    const { right, bottom } = opener.getBoundingClientRect();
    list.style.inset = `${bottom + 6}px ${innerWidth - right}px auto auto`;
  };
  const list = h("div.menu", { popover: "auto", onbeforetoggle }, items.map(entry));
  opener.popoverTargetElement = list;
  return [opener, list];
}
