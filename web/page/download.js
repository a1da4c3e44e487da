// Downloads this release's files, and caches them for offline play.

const { release = "" } = document.documentElement.dataset;
const site = new URL("..", import.meta.url);

/** @param {string} name */
export const fileUrl = (name) => new URL(name, import.meta.url).href;

/** @param {string} name */
export async function fetchFile(name) {
  const response = await fetch(fileUrl(name));
  if (!response.ok || !response.body) throw new Error(alquerqueLanguage.translate("serverAnswered", { name, status: response.status }));
  return response;
}

/**
 * @param {Response} response From fetchFile.
 * @param {number} [size] The expected size. A host can answer 200 with a truncated file or an error page.
 * @param {(bytes: number) => void} [onProgress] Receives the number of bytes so far, after decompression.
 */
export async function readBody(response, size, onProgress) {
  const reader = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (response.body).getReader();
  const chunks = [];
  let received = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    received += part.value.length;
    onProgress?.(received);
  }
  if (size !== undefined && received !== size) throw new Error(alquerqueLanguage.translate("cutShort", { arrived: received, size }));
  // The cached copy needs its type, to be compiled as it is read.
  return new Blob(chunks, { type: response.headers.get("Content-Type") ?? "" });
}

/** @type {(name: string, size?: number, onProgress?: (bytes: number) => void) => Promise<Blob>} */
export const download = async (name, size, onProgress) => readBody(await fetchFile(name), size, onProgress);

/**
 * Puts a downloaded file in the service worker's cache, so that it is not downloaded twice.
 * @param {string} name
 * @param {Blob} content The complete file.
 */
export async function cacheFile(name, content) {
  try {
    const cache = await caches.open(`${site.pathname} ${release}`);
    if (!(await cache.match(fileUrl(name)))) await cache.put(fileUrl(name), new Response(content));
  } catch {
    // Private windows, plain HTTP and some iframes have no storage. The game still works online.
  }
}

/**
 * @param {string} name
 * @returns {Promise<ArrayBuffer | undefined>} Undefined if the file has not been cached.
 */
export async function readCachedFile(name) {
  try {
    return await (await caches.match(fileUrl(name)))?.arrayBuffer();
  } catch {
    // There is no storage; see cacheFile.
    return undefined;
  }
}

export async function registerServiceWorker() {
  try {
    const { active } = await navigator.serviceWorker.register(new URL("service-worker.js", site));
    // A service worker installs only once, so ask it to refill its cache, which may have been emptied since.
    active?.postMessage(release);
  } catch {
    // Private windows, plain HTTP and some iframes have no service workers. The game still works online.
  }
}
