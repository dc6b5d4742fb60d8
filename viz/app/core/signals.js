// State that redraws what depends on it. A signal is a function that returns its value; an effect
// runs again when a signal that it called is set. What an effect started ends when it runs again.

import { clickIsOver } from "./press.js";

let running = null;
let made = 0;
const due = new Set();

export function signal(value, same = Object.is) {
  const readers = new Set();
  const read = () => {
    const reader = running;
    if (reader && !readers.has(reader)) {
      readers.add(reader);
      reader.cleanups.push(() => readers.delete(reader));
    }
    return value;
  };
  read.set = (next) => {
    if (same(value, next)) return;
    value = next;
    if (!due.size) queueMicrotask(runDue);
    for (const reader of readers) due.add(reader);
  };
  return read;
}

export function effect(body) {
  const self = { body, age: made++, cleanups: [] };
  onCleanup(() => stop(self));
  within(self, body);
}

export function onCleanup(cleanup) {
  running?.cleanups.push(cleanup);
}

/** Lets a later callback go on with the work of the effect that is running now. */
export function continuation() {
  const self = running;
  return (body) => within(self, body);
}

/** An owner of effects that lasts until it is ended, whatever runs meanwhile. */
export function scope() {
  const self = { cleanups: [] };
  return { run: (body) => within(self, () => effect(body)), end: () => stop(self) };
}

export function untracked(read) {
  return within(null, read);
}

export function derived(compute, same = Object.is) {
  const result = signal(undefined, (old, next) => old !== undefined && same(old, next));
  effect(() => result.set(compute()));
  return result;
}

/** Derived data that counts as changed only when its content is. */
export function steady(compute) {
  return derived(compute, (old, next) => JSON.stringify(old) === JSON.stringify(next));
}

/** The last result of `load(inputs())`. One load runs at a time, so none pile up at the server. */
export function loaded(inputs, load) {
  const result = signal(null);
  let queue = Promise.resolve();
  effect(() => {
    const asked = inputs();
    let outdated = false;
    onCleanup(() => (outdated = true));
    const update = async () => {
      const value = await load(asked);
      await clickIsOver();
      result.set(value);
    };
    queue = queue.then(() => outdated || update()).catch(reportError);
  });
  return result;
}

function within(owner, body) {
  const outer = running;
  running = owner;
  try {
    return body();
  } finally {
    running = outer;
  }
}

function stop(self) {
  due.delete(self);
  for (const cleanup of self.cleanups.splice(0)) cleanup();
}

// The oldest goes first: it may feed the younger ones, or own them and end them.
function runDue() {
  while (due.size) {
    let oldest = null;
    for (const each of due) if (!oldest || each.age < oldest.age) oldest = each;
    stop(oldest);
    try {
      within(oldest, oldest.body);
    } catch (error) {
      reportError(error);
    }
  }
}
