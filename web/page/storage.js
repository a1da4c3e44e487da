// The game's key-value storage, in IndexedDB. src/platform/backend.rs defines the JSON of jobs and their results.

import { askToPersist } from "./persistence.js";
import { saveOnLeaving, takeUnsavedJobs } from "./unsaved.js";

/**
 * @typedef {{ key: string, expected: "Anything" | { Exactly: string | null }, effect: "Remove" | "SetAside" | { Put: string } }} Change
 * @typedef {{ Change: Change[] } | { Read: string[] }} Job
 * @typedef {[key: string, text: string][]} Entries
 */

const STORE = "texts";
/** About a frame's work for the game to parse. */
const ENTRIES_PER_PART = 500;
/** @type {Promise<IDBDatabase> | undefined} */
let connection;
/** @type {Promise<unknown>} Jobs run in order, so the next one waits for this promise. */
let lastJob = Promise.resolve();
/** @type {string[]} */
const results = [];
/** @type {Map<string, string>} */
const preloadedEntries = new Map();
/** @type {string[]} Queued and running jobs as JSON, oldest first. */
const unfinishedJobs = [];

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect() {
  const request = indexedDB.open("alquerque");
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const database = await resultOf(request);
  // An open connection would block clearing the site's data.
  database.onversionchange = () => database.close();
  return database;
}

/**
 * Runs `work` in one atomic transaction.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => Promise<T>} work
 */
async function transact(mode, work) {
  const attempt = async () => {
    const database = (connection ??= connect());
    try {
      const transaction = (await database).transaction(STORE, mode, { durability: "strict" });
      const finished = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      return (await Promise.all([work(transaction.objectStore(STORE)), finished]))[0];
    } catch (error) {
      connection = undefined;
      database.then((open) => open.close()).catch(() => {});
      throw error;
    }
  };
  // Retry once, because a browser may silently close a long-lived connection.
  return connection ? attempt().catch(attempt) : attempt();
}

/**
 * Replaces lone surrogates, which would make the JSON sent to the game unreadable.
 * @param {unknown} value
 */
export const toWellFormedString = (value) => String(value).replace(/\p{Surrogate}/gu, "\ufffd");

/**
 * @param {string[]} prefixes
 * @param {(entries: Entries, remaining: number) => void} [onPart] Takes entries as they arrive. The result has the rest.
 */
function read(prefixes, onPart) {
  return transact("readonly", async (store) => {
    const rangeOf = (/** @type {string} */ prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const lists = await Promise.all(prefixes.map((prefix) => resultOf(store.getAllKeys(rangeOf(prefix)))));
    let remaining = lists.flat().length;
    /** @type {Entries} */
    const entries = [];
    for (const list of lists) {
      for (let start = 0; start < list.length; start += ENTRIES_PER_PART) {
        const keys = list.slice(start, start + ENTRIES_PER_PART);
        const texts = await resultOf(store.getAll(IDBKeyRange.bound(keys[0], keys.at(-1))));
        keys.forEach((key, index) => entries.push([toWellFormedString(key), toWellFormedString(texts[index])]));
        remaining -= keys.length;
        if (onPart && remaining > 0 && entries.length >= ENTRIES_PER_PART) onPart(entries.splice(0), remaining);
      }
    }
    return entries;
  });
}

/**
 * @param {IDBObjectStore} store
 * @param {Change} change
 */
async function applyChange(store, { key, expected, effect }) {
  const stored = await resultOf(store.get(key));
  const found = stored === undefined ? null : toWellFormedString(stored);
  if (expected !== "Anything" && expected.Exactly !== found) return { Found: found };
  if (effect === "SetAside") store.put(stored, `damaged/${key}-${Date.now()}`);
  await resultOf(/** @type {IDBRequest} */ (typeof effect === "object" ? store.put(effect.Put, key) : store.delete(key)));
  return "Done";
}

/**
 * Whether a change writes a game or progress. Only those justify asking for persistent storage.
 * @param {Change} change
 */
const needsPersistence = ({ key, effect }) => typeof effect === "object" && /^(games|profile)\//.test(key);

/**
 * @param {Job} job
 * @param {(entries: Entries, remaining: number) => void} [onPart]
 */
async function runJob(job, onPart) {
  try {
    if ("Read" in job) return { Read: { Ok: await read(job.Read, onPart) } };
    const receipts = await transact("readwrite", async (store) => {
      const applied = [];
      for (const change of job.Change) applied.push(await applyChange(store, change));
      return applied;
    });
    if (job.Change.some(needsPersistence)) void askToPersist();
    return { Changed: { receipts, failure: null } };
  } catch (error) {
    return "Read" in job ? { Read: { Err: toWellFormedString(error) } } : { Changed: { receipts: [], failure: toWellFormedString(error) } };
  }
}

/**
 * A failure is reported at the first save.
 * @param {string[]} prefixes
 */
async function preload(prefixes) {
  const entries = await read(prefixes).catch(() => read(prefixes)).catch(() => []);
  entries.forEach(([key, text]) => preloadedEntries.set(key, text));
}

/** The game reads storage synchronously at start-up, so this loads the entries first, except for the games. */
export async function preloadStorage() {
  saveOnLeaving(() => unfinishedJobs.filter((job) => job.startsWith('{"Change"')));
  for (const job of takeUnsavedJobs()) await runJob(JSON.parse(job));
  await preload(["settings", "current", "recent", "profile/", "matches/", "studies/", "playing/"]);
}

/** @param {() => string | undefined} gamesReadAtStartup Its answer may change with what has been loaded. */
export async function preloadGames(gamesReadAtStartup) {
  let loaded;
  for (let path = gamesReadAtStartup(); path && path !== loaded; path = gamesReadAtStartup()) {
    await preload([path]);
    loaded = path;
  }
}

export function dropPreloadedEntries() {
  preloadedEntries.clear();
}

/** @param {string} keyOrPrefix A key, or a prefix that ends in a slash. */
export const readNow = (keyOrPrefix) => JSON.stringify([...preloadedEntries].filter(([key]) => (keyOrPrefix.endsWith("/") ? key.startsWith(keyOrPrefix) : key === keyOrPrefix)));

/**
 * @param {string} job As JSON.
 * @param {() => void} wake Called for each result.
 */
export function store(job, wake) {
  const report = (/** @type {object} */ result) => {
    results.push(JSON.stringify(result));
    wake();
  };
  unfinishedJobs.push(job);
  lastJob = lastJob.then(async () => {
    const result = await runJob(JSON.parse(job), (entries, remaining) => report({ ReadPart: { entries, remaining } }));
    unfinishedJobs.shift();
    report(result);
  });
}

export const takeStorageNews = () => results.shift();
