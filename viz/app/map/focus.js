// What other parts of the window ask of the map.

import { signal } from "../core/signals.js";

/** The id of a paper to ring. */
export const pointedAt = signal(null);

/** Papers to pick out for the moment. */
export const spotlight = signal(null);

/** Papers to fly to. The map clears this when it sets off. */
export const destination = signal(null);

export function flyToPapers(papers) {
  destination.set(papers);
}
