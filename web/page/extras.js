// The extras: languages, fonts, music, tables and illustrations that are downloaded on first use, and then cached for offline play.

import { download, cacheFile, readCachedFile } from "./download.js";

/** @type {Record<string, number>} */
const SIZES = JSON.parse(document.getElementById("extras")?.textContent ?? "");

/** Start-up waits for the language file, so a stalled download has to fail eventually. */
const TIMEOUT_MILLIS = 60_000;

/** @type {Map<string, { ended: Promise<void>, bytes?: Uint8Array, failure?: string }>} */
const extras = new Map();
let onEnded = () => {};
let areIllustrationsAllowed = false;

/** @param {() => void} wake */
export function watchExtras(wake) {
  onEnded = wake;
}

/** Until this is called, the illustrations are not downloaded, because they would delay the first screen. */
export function allowIllustrations() {
  areIllustrationsAllowed = true;
}

/** Reads the tables and illustrations that an earlier visit has cached, so that the first frame has them. */
export async function preloadCachedArt() {
  const names = Object.keys(SIZES).filter((name) => name.endsWith(".wgsl") || name.endsWith(".json"));
  await Promise.all(names.map(async (name) => {
    const cached = await readCachedFile(`extra/${name}`);
    if (cached && cached.byteLength === SIZES[name]) extras.set(name, { ended: Promise.resolve(), bytes: new Uint8Array(cached) });
  }));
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
  if (areIllustrationsAllowed || !name.endsWith(".json")) void fetchExtra(name);
  const { bytes, failure } = extras.get(name) ?? {};
  if (failure === undefined) return bytes;
  extras.delete(name);
  throw failure;
}
