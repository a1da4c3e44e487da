// Fetches this release's files, and keeps them for playing offline.

const { release = "" } = document.documentElement.dataset;
const site = new URL("..", import.meta.url);

/** @param {string} name */
export const fileUrl = (name) => new URL(name, import.meta.url).href;

/**
 * @param {string} name
 * @param {number} [size] A host can answer with less, or with a page of its own, and call that a success.
 * @param {(bytes: number) => void} [onProgress] Counts bytes after the host's compression is undone.
 * @returns {Promise<Blob>}
 */
export async function download(name, size, onProgress) {
  const response = await fetch(fileUrl(name));
  if (!response.ok || !response.body) throw new Error(alquerqueLanguage.say("serverAnswered", { name, status: response.status }));
  const reader = response.body.getReader();
  const chunks = [];
  let received = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    received += part.value.length;
    onProgress?.(received);
  }
  if (size !== undefined && received !== size) throw new Error(alquerqueLanguage.say("cutShort", { arrived: received, size }));
  return new Blob(chunks);
}

/**
 * Hands a file to the service worker, so that it is not downloaded twice.
 * @param {string} name
 * @param {Blob} content Known to be whole.
 */
export async function keep(name, content) {
  try {
    const cache = await caches.open(`${site.pathname} ${release}`);
    if (!(await cache.match(fileUrl(name)))) await cache.put(fileUrl(name), new Response(content));
  } catch {
    // Private windows, plain HTTP and some iframes have no storage. The game still works online.
  }
}

export async function keepTheRest() {
  try {
    const { active } = await navigator.serviceWorker.register(new URL("service-worker.js", site));
    // A worker is installed only once, and its cache may have been emptied since.
    active?.postMessage(release);
  } catch {
    // Nor have they service workers.
  }
}
