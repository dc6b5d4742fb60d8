// The server's heartbeat: how far indexing has come, and whether the library has changed.

import { get } from "../core/api.js";
import { signal } from "../core/signals.js";

const MILLISECONDS = { open: 400, lost: 2000, refused: 2000 };

export const connection = signal("open");
export const revision = signal(null);
export const atlasRevision = signal(null); // a star, mark or tag leaves this one as it is
export const progress = signal(
  { phase: "scan" },
  (a, b) => a.phase === b.phase && a.done === b.done,
);
export const indexingError = signal(null);

export async function checkPulse() {
  try {
    const pulse = await get("pulse");
    connection.set("open");
    revision.set(pulse.revision);
    atlasRevision.set(pulse.atlasRevision);
    progress.set(pulse.progress);
    indexingError.set(pulse.error);
  } catch (error) {
    connection.set(error.status === 401 ? "refused" : "lost");
    revision.set(null);
    atlasRevision.set(null);
  }
}

async function keepChecking() {
  if (!document.hidden || revision() === null) await checkPulse();
  setTimeout(keepChecking, MILLISECONDS[connection()]);
}

keepChecking();
