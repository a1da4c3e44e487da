// The game's storage: texts under keys, in IndexedDB. src/platform/storage.rs describes jobs and news.

import { askToPersist } from "./persistence.js";
import { saveOnLeaving, takeUnsavedJobs } from "./unsaved.js";

/**
 * @typedef {{ key: string, expected: "Anything" | { Exactly: string | null }, effect: "Remove" | "SetAside" | { Put: string } }} Change
 * @typedef {{ Change: Change[] } | { Read: string[] }} Job
 * @typedef {[key: string, text: string][]} Texts
 */

const STORE = "texts";
/** @type {Promise<IDBDatabase> | undefined} */
let connection;
/** @type {Promise<unknown>} The job that the next has to wait for. */
let lastJob = Promise.resolve();
/** @type {string[]} */
const news = [];
/** @type {Texts} */
let firstLook = [];
/** @type {string[]} As JSON, the oldest first. */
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
  // Otherwise this page would block whoever wants to clear the site's data.
  database.onversionchange = () => database.close();
  return database;
}

/**
 * Does some work in one transaction, which takes effect whole or not at all.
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
  // A browser may have closed a connection that it has had for a while, and it does not always say so.
  return connection ? attempt().catch(attempt) : attempt();
}

/**
 * Half a surrogate pair would make the JSON that carries every record unreadable.
 * @param {unknown} value
 */
export const textOf = (value) => String(value).replace(/\p{Surrogate}/gu, "\ufffd");

/** @param {string[]} prefixes */
function read(prefixes) {
  return transact("readonly", async (store) => {
    const lists = prefixes.map(async (prefix) => {
      const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
      const [keys, texts] = await Promise.all([resultOf(store.getAllKeys(range)), resultOf(store.getAll(range))]);
      return /** @type {Texts} */ (keys.map((key, index) => [textOf(key), textOf(texts[index])]));
    });
    return (await Promise.all(lists)).flat();
  });
}

/**
 * @param {IDBObjectStore} store
 * @param {Change} change
 */
async function make(store, { key, expected, effect }) {
  const held = await resultOf(store.get(key));
  const found = held === undefined ? null : textOf(held);
  if (expected !== "Anything" && expected.Exactly !== found) return { Found: found };
  if (effect === "SetAside") store.put(held, `damaged/${key}-${Date.now()}`);
  await resultOf(/** @type {IDBRequest} */ (typeof effect === "object" ? store.put(effect.Put, key) : store.delete(key)));
  return "Done";
}

/**
 * A game or progress. Settings, and the bookmark of a game that has not begun, are no great loss.
 * @param {Change} change
 */
const isWorthKeeping = ({ key, effect }) => typeof effect === "object" && /^(games|profile)\//.test(key);

/** @param {Job} job */
async function carryOut(job) {
  try {
    if ("Read" in job) return { Read: { Ok: await read(job.Read) } };
    const receipts = await transact("readwrite", async (store) => {
      const made = [];
      for (const change of job.Change) made.push(await make(store, change));
      return made;
    });
    if (job.Change.some(isWorthKeeping)) void askToPersist();
    return { Changed: { receipts, failure: null } };
  } catch (error) {
    return "Read" in job ? { Read: { Err: textOf(error) } } : { Changed: { receipts: [], failure: textOf(error) } };
  }
}

/** The game cannot wait for storage while it starts, so this reads ahead. A failure can wait until there is something to save. */
export async function takeFirstLook() {
  saveOnLeaving(() => unfinishedJobs.filter((job) => job.startsWith('{"Change"')));
  for (const job of takeUnsavedJobs()) await carryOut(JSON.parse(job));
  const look = () => read(["settings", "current", "profile/", "matches/", "studies/", "games/", "playing/"]);
  firstLook = await look().catch(look).catch(() => []);
}

export function forgetFirstLook() {
  firstLook = [];
}

/** @param {string} place A key, or a folder with its slash. */
export const readNow = (place) => JSON.stringify(firstLook.filter(([key]) => (place.endsWith("/") ? key.startsWith(place) : key === place)));

/** @param {string} job As JSON. */
export function store(job) {
  unfinishedJobs.push(job);
  return (lastJob = lastJob.then(async () => {
    news.push(JSON.stringify(await carryOut(JSON.parse(job))));
    unfinishedJobs.shift();
  }));
}

export const takeStorageNews = () => news.shift();
