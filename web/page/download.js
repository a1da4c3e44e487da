// Fetches this release's files, and keeps them for playing offline.

const { release = "" } = document.documentElement.dataset;
const site = new URL("..", import.meta.url);

/** @param {string} name */
export const fileUrl = (name) => new URL(name, import.meta.url).href;

/**
 * @param {string} name
 * @param {(bytes: number) => void} [onProgress] Counts bytes after the host's compression is undone.
 * @returns {Promise<Blob>}
 */
export async function download(name, onProgress) {
  const response = await fetch(fileUrl(name));
  if (!response.ok || !response.body) throw new Error(`${name}: the server answered ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  let received = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    onProgress?.((received += part.value.length));
  }
  return new Blob(chunks);
}

/**
 * Starts the service worker, having handed it the big file so that it is not downloaded twice.
 * @param {string} name
 * @param {Blob} content Known to be whole.
 */
export async function keepForOffline(name, content) {
  try {
    const cache = await caches.open(`${site.pathname} ${release}`);
    if (!(await cache.match(fileUrl(name)))) await cache.put(fileUrl(name), new Response(content));
    const { active } = await navigator.serviceWorker.register(new URL("service-worker.js", site));
    // A worker is installed only once, and its cache may have been emptied since.
    active?.postMessage(release);
  } catch {
    // Private windows, plain HTTP and some iframes have no storage. The game still works online.
  }
}
