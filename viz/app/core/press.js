// A click is lost if its control is drawn again between the press and the release.

const CLICKED = "a[href], button, summary, [role=button]";

let press = null;

/** Resolves once no control is held down. */
export async function clickIsOver() {
  while (press) await press.promise;
}

function begin({ button, target }) {
  if (button === 0 && target.closest?.(CLICKED)) press ??= Promise.withResolvers();
}

function end({ buttons }) {
  if (buttons || !press) return;
  const { resolve } = press;
  press = null;
  setTimeout(resolve); // after the click that follows the release
}

addEventListener("pointerdown", begin, true);
// A release can go unheard, in a menu of the browser or outside its window.
for (const type of ["pointerup", "pointercancel", "pointermove", "keydown"])
  addEventListener(type, end, true);
