// The extras: languages, fonts and music that are downloaded on first use, and then cached for offline play.

import { download, cacheFile } from "./download.js";

/** @type {Record<string, number>} */
const SIZES = JSON.parse(document.getElementById("extras")?.textContent ?? "");

/** Start-up waits for the language file, so a stalled download has to fail eventually. */
const TIMEOUT_MILLIS = 60_000;

/** @type {Map<string, { ended: Promise<void>, bytes?: Uint8Array, failure?: string }>} */
const extras = new Map();
let onEnded = () => {};

/** @param {() => void} wake */
export function watchExtras(wake) {
  onEnded = wake;
}

/**
 * Starts a download. The promise never rejects: takeExtra reports a failure.
 * @param {string} name
 */
export function fetchExtra(name) {
  const known = extras.get(name);
  if (known) return known.ended;
  const outcome = async () => {
    try {
      let arrived = 0;
      /** @type {Promise<never>} */
      const stalled = new Promise((_, reject) => {
        setTimeout(() => reject(new Error(alquerqueLanguage.translate("cutShort", { arrived, size: SIZES[name] }))), TIMEOUT_MILLIS);
      });
      const content = await Promise.race([download(`extra/${name}`, SIZES[name], (bytes) => (arrived = bytes)), stalled]);
      void cacheFile(`extra/${name}`, content);
      return { bytes: new Uint8Array(await content.arrayBuffer()) };
    } catch (error) {
      return { failure: error instanceof Error ? error.message : String(error) };
    }
  };
  /** @type {Promise<void>} */
  const ended = outcome().then((result) => {
    extras.set(name, { ended, ...result });
    onEnded();
  });
  extras.set(name, { ended });
  return ended;
}

/**
 * Returns the file's bytes, or undefined while it downloads. A failure is thrown once, and the next call retries.
 * @param {string} name
 */
export function takeExtra(name) {
  void fetchExtra(name);
  const { bytes, failure } = extras.get(name) ?? {};
  if (failure === undefined) return bytes;
  extras.delete(name);
  throw failure;
}
