// Rescues writes that IndexedDB has not finished when the page closes. They go to localStorage, which is synchronous,
// and the next visit applies them.

const PREFIX = "alquerque unsaved ";
const key = `${PREFIX}${Math.random()}`;

/**
 * Ignores errors from localStorage, which may be blocked or full. Only the unfinished writes are then lost.
 * @param {() => void} work
 */
function ignoreErrors(work) {
  try {
    work();
  } catch {
    // No other storage is synchronous, so there is no fallback.
  }
}

/** @param {() => string[]} unfinishedJobs */
export function saveOnLeaving(unfinishedJobs) {
  addEventListener("pagehide", () => ignoreErrors(() => unfinishedJobs().length > 0 && localStorage.setItem(key, JSON.stringify(unfinishedJobs()))));
  // A page restored from the back/forward cache finishes its own jobs.
  addEventListener("pageshow", () => ignoreErrors(() => localStorage.removeItem(key)));
}

/** Removes and returns the jobs that earlier visits left unfinished. */
export function takeUnsavedJobs() {
  /** @type {string[]} */
  const jobs = [];
  ignoreErrors(() => {
    for (const name of Object.keys(localStorage).filter((it) => it.startsWith(PREFIX))) {
      const text = localStorage.getItem(name);
      localStorage.removeItem(name);
      jobs.push(...JSON.parse(text ?? "[]"));
    }
  });
  return jobs;
}
