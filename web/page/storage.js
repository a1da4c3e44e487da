// The game's storage: texts under keys, in IndexedDB. src/platform/storage_job.rs describes the jobs.

/**
 * @typedef {{ key: string, unchanged_from: string | null }} Removal
 * @typedef {{ Change?: { write: [string, string][], remove: Removal[] }, SetAside?: string, List?: string[] }} Job
 */

const STORE = "texts";
/** @type {Promise<IDBDatabase> | undefined} */
let database;
/** @type {string[]} */
const news = [];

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

async function openDatabase() {
  const request = indexedDB.open("alquerque");
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return resultOf(request);
}

/**
 * Does some work in one transaction, which takes effect whole or not at all.
 * @template T
 * @param {(store: IDBObjectStore) => Promise<T>} work
 */
async function transact(work) {
  const transaction = (await (database ??= openDatabase())).transaction(STORE, "readwrite");
  const finished = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  return (await Promise.all([work(transaction.objectStore(STORE)), finished]))[0];
}

/** @param {string[]} prefixes */
function list(prefixes) {
  return transact(async (store) => {
    const lists = prefixes.map(async (prefix) => {
      const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
      const [keys, texts] = await Promise.all([resultOf(store.getAllKeys(range)), resultOf(store.getAll(range))]);
      return keys.map((key, index) => [key, String(texts[index])]);
    });
    return (await Promise.all(lists)).flat();
  });
}

/** @param {Job} job */
async function carryOut({ Change, SetAside, List }) {
  if (List) return news.push(JSON.stringify({ Listed: await list(List.map((folder) => `${folder}/`)) }));
  return transact(async (store) => {
    if (SetAside) {
      store.put(await resultOf(store.get(SetAside)), `damaged/${SetAside}-${Date.now()}`);
      store.delete(SetAside);
    }
    Change?.write.forEach(([key, text]) => store.put(text, key));
    for (const { key, unchanged_from } of Change?.remove ?? []) {
      if (unchanged_from === null || unchanged_from === (await resultOf(store.get(key)))) store.delete(key);
    }
  });
}

/** @param {unknown} error */
function fail(error) {
  news.push(JSON.stringify({ Failed: `the browser's storage is blocked or full (${error})` }));
}

/** The settings and the games in progress, as JSON. A failure can wait until there is something to save. */
export async function firstLook() {
  return JSON.stringify(await list(["settings", "playing/"]).catch(() => []));
}

/** @param {string} job As JSON. */
export const store = (job) => carryOut(JSON.parse(job)).catch(fail);

export const takeStorageNews = () => news.shift();
