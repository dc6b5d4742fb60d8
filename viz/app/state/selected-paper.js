// The paper that is selected, in full, and the user's changes to papers.

import { get, post } from "../core/api.js";
import { go, route } from "../core/route.js";
import { loaded, signal } from "../core/signals.js";
import { toast } from "../parts/toast.js";
import { checkPulse, revision } from "./pulse.js";

/** Where the window has no room for both beside the reader, the panel rather than the hits. */
export const wantsPanel = signal(false);

let changesMade = 0;

export const details = loaded(
  () => [Number(route.doc()), revision()],
  async ([id, current]) => {
    if (!id) return null;
    if (current === null) return details();
    const isLeft = () => Number(route.doc()) !== id;
    try {
      const before = changesMade;
      const answer = await get(`documents/${id}`);
      // An answer that the user has overtaken is out of date, and the next is on its way.
      const isChanged = changesMade > before && details()?.document.id === id;
      return isChanged || isLeft() ? details() : answer;
    } catch (error) {
      if (isLeft()) return details();
      if (error.status !== 404) throw error;
      toast("That paper is no longer in the library.");
      go({ doc: null, page: null }, { replace: true });
      return null;
    }
  },
);

let lastChange = Promise.resolve();

/** Changes are sent one after another, so that the last one made is the one that stands. */
export function change(id, action, data) {
  const send = async () => {
    const document = await post(`documents/${id}/${action}`, data);
    changesMade++;
    if (details()?.document.id === id) details.set({ ...details(), document });
    checkPulse();
    return document;
  };
  lastChange = lastChange.then(send, send);
  return lastChange;
}
