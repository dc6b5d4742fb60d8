// The dialogs in which the user changes topics.

import { post } from "../core/api.js";
import { h } from "../core/dom.js";
import { counted } from "../core/format.js";
import { signal } from "../core/signals.js";
import { showForm } from "../parts/ask.js";
import { button } from "../parts/controls.js";
import { toast } from "../parts/toast.js";
import { atlas } from "../state/atlas.js";
import { checkPulse } from "../state/pulse.js";

const KEPT = "A topic that you change is yours: it outlasts every new fit of the map.";

export function changeTopic({ id, parent, label }) {
  const changes = [];
  const send = async (action, done, data) => {
    changes.push(await post(`topics/${id}/${action}`, data));
    offerUndo(done, changes);
  };
  const split = () => send("split", parent === null ? "Split the topic." : "Made the topic.");
  if (parent !== null)
    return showForm(`Make “${label}” a topic of its own?`, h("p.faint", KEPT), split);
  const submit = async (form, pressed) => {
    if (pressed === "split") return split();
    if (form.label !== label) await send("rename", "Renamed the topic.", { label: form.label });
    if (+form.other) await send("merge", "Merged the topics.", { other: +form.other });
  };
  const isDivided = atlas().topics.some((topic) => topic.parent === id);
  showForm(
    "Change this topic",
    [
      h("label", "Label", h("input", { name: "label", value: label, required: true, dir: "auto" })),
      h(
        "label",
        "Merge another into it",
        h("select", { name: "other" }, h("option", { value: "0" }, "None"), topicOptions(id)),
      ),
      h("p.faint", KEPT),
    ],
    submit,
    isDivided && button(null, "Split into its subtopics", null, { type: "submit", value: "split" }),
  );
}

export function moveToTopic(ids) {
  const chosen = signal("new");
  const papers = counted(ids.length, "paper");
  const move = async ({ topic, label }) => {
    const target = topic === "new" ? { label } : { topic: +topic || null };
    offerUndo(`Moved ${papers}.`, [await post("topics/move", { ids, ...target })]);
  };
  const select = h(
    "select",
    { name: "topic", onchange: ({ target }) => chosen.set(target.value) },
    h("option", { value: "new" }, "A new topic"),
    topicOptions(),
    h("option", { value: "0" }, "No topic"),
  );
  const isOld = () => chosen() !== "new";
  const input = h("input", { name: "label", required: true, disabled: isOld, dir: "auto" });
  const controls = [h("label", "Topic", select), h("label", { hidden: isOld }, "Label", input)];
  showForm(`Move ${papers}`, [controls, h("p.faint", KEPT)], move);
}

function offerUndo(done, changes) {
  const run = async () => {
    for (const change of changes.toReversed()) await post("topics/undo", { change });
    checkPulse();
    toast("Undone.");
  };
  checkPulse();
  toast(done, { label: "Undo", run });
}

function topicOptions(without = null) {
  const offered = atlas().topics.filter(({ id, parent }) => parent === null && id !== without);
  return offered.map(({ id, label }) => h("option", { value: String(id) }, label));
}
