// Languages and fonts, each fetched when the game first wants it, and then kept for playing offline.

import { download, keep } from "./download.js";

/** @type {Record<string, number>} */
const SIZES = JSON.parse(document.getElementById("extras")?.textContent ?? "");

/** The game does not start until its language has come or failed. */
const PATIENCE_MILLIS = 60_000;

/** @type {Map<string, { ended: Promise<void>, bytes?: Uint8Array, failure?: string }>} */
const extras = new Map();
let onArrival = () => {};

/** @param {() => void} wake */
export function watchExtras(wake) {
  onArrival = wake;
}

/**
 * It never rejects: a failure waits for the game to ask.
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
        setTimeout(() => reject(new Error(alquerqueLanguage.say("cutShort", { arrived, size: SIZES[name] }))), PATIENCE_MILLIS);
      });
      const content = await Promise.race([download(`extra/${name}`, SIZES[name], (bytes) => (arrived = bytes)), stalled]);
      void keep(`extra/${name}`, content);
      return { bytes: new Uint8Array(await content.arrayBuffer()) };
    } catch (error) {
      return { failure: error instanceof Error ? error.message : String(error) };
    }
  };
  /** @type {Promise<void>} */
  const ended = outcome().then((result) => {
    extras.set(name, { ended, ...result });
    onArrival();
  });
  extras.set(name, { ended });
  return ended;
}

/**
 * Nothing, while it is on its way. A failure is thrown once, and the next call tries again.
 * @param {string} name
 */
export function takeExtra(name) {
  void fetchExtra(name);
  const { bytes, failure } = extras.get(name) ?? {};
  if (failure === undefined) return bytes;
  extras.delete(name);
  throw failure;
}
