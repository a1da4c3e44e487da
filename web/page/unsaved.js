// Writes that IndexedDB has not finished when the page goes. They are put in localStorage, which
// takes them at once, and the next visit carries them out.

const PREFIX = "alquerque unsaved ";
const key = `${PREFIX}${Math.random()}`;

/**
 * Storage may be blocked or full, and then only the last instant is lost.
 * @param {() => void} work
 */
function attempt(work) {
  try {
    work();
  } catch {
    // Nothing else can take it in time.
  }
}

/** @param {() => string[]} unfinishedJobs */
export function saveOnLeaving(unfinishedJobs) {
  addEventListener("pagehide", () => attempt(() => unfinishedJobs().length > 0 && localStorage.setItem(key, JSON.stringify(unfinishedJobs()))));
  // A page that comes back from the browser's cache goes on with them itself.
  addEventListener("pageshow", () => attempt(() => localStorage.removeItem(key)));
}

/** The jobs that earlier visits have left, once. */
export function takeUnsavedJobs() {
  /** @type {string[]} */
  const jobs = [];
  attempt(() => {
    for (const name of Object.keys(localStorage).filter((it) => it.startsWith(PREFIX))) {
      const text = localStorage.getItem(name);
      localStorage.removeItem(name);
      jobs.push(...JSON.parse(text ?? "[]"));
    }
  });
  return jobs;
}
