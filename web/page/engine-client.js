// Starts the engine's Web Worker, and passes requests and replies between it and the game.

import { download } from "./download.js";

/** @typedef {{ script: string, module: WebAssembly.Module }} Program */
/** @typedef {{ request: string, reply?: string, failure?: string }} Job */

/**
 * The worker's script and wasm. They stay in memory so that a new worker starts at once, even after a deployment has
 * removed the files.
 * @type {Promise<Program> | undefined}
 */
let program;
/** @type {Worker | undefined} */
let worker;
/** Whether the worker has endgame tables or is building them. */
let hasTables = false;
/**
 * The request whose answer the game wants.
 * @type {Job | undefined}
 */
let pending;
/**
 * The request that the worker is answering, which may have been cancelled.
 * @type {Job | undefined}
 */
let running;
let onAnswer = () => {};

/** @param {() => void} wake Wakes the game, which runs no frames while it waits for a reply. */
export function watchEngine(wake) {
  onAnswer = wake;
}

export function loadEngine() {
  program ??= fetchProgram();
  // Drop a failed download, so that a retry fetches the files again.
  program.catch(() => (program = undefined));
  return program;
}

/** @returns {Promise<Program>} */
async function fetchProgram() {
  const [bindings, body, wasm] = await Promise.all(["engine.js", "engine-worker.js", "engine_bg.wasm"].map((name) => download(name)));
  const module = await WebAssembly.compile(await wasm.arrayBuffer());
  return { module, script: URL.createObjectURL(new Blob([bindings, "\n", body], { type: "text/javascript" })) };
}

/** @param {string} request */
export async function askEngine(request) {
  cancelEngine();
  pending = { request };
  // A turn does not wait for a cancelled request, even at the cost of the tables.
  if (running && isTurn(pending)) stopWorker();
  await start(pending);
}

/**
 * Posts the job to the worker, unless the worker is busy.
 * @param {Job} job
 */
async function start(job) {
  let isLoaded = false;
  try {
    const { script, module } = await loadEngine();
    isLoaded = true;
    if (pending !== job || running || job.reply !== undefined) return;
    worker ??= startWorker(script);
    running = job;
    worker.postMessage({ module, request: job.request });
  } catch (error) {
    const detail = error instanceof Error ? error.message : String(error);
    if (pending === job) fail(isLoaded ? { WorkerFailed: detail } : { NotLoaded: detail });
  }
}

/** @param {string} script */
function startWorker(script) {
  const started = new Worker(script);
  started.onmessage = (/** @type {MessageEvent<{ hasTables: boolean } | { reply: string }>} */ { data }) => {
    if (worker !== started) return;
    if ("hasTables" in data) hasTables = data.hasTables;
    else finish(data.reply);
  };
  started.onerror = (event) => {
    event.preventDefault();
    // When the browser blocks a worker, the error event has no message.
    if (worker === started) fail({ WorkerFailed: event.message || alquerqueLanguage.translate("workerRefused") });
  };
  return started;
}

/** @param {string} reply */
function finish(reply) {
  const finished = running;
  running = undefined;
  if (!pending) return;
  if (pending === finished) {
    pending.reply = reply;
    onAnswer();
  } else {
    start(pending);
  }
}

/** @param {{ NotLoaded: string } | { WorkerFailed: string }} failure As in src/engine/protocol.rs. */
function fail(failure) {
  stopWorker();
  if (pending && pending.reply === undefined) pending.failure = JSON.stringify(failure);
  onAnswer();
}

/**
 * A busy worker reads no messages, so the only way to stop a search is to terminate the worker. That loses its endgame
 * tables, so a worker with tables may finish a hint or an analysis, which is quicker than building them again.
 */
export function cancelEngine() {
  if (running && (!hasTables || isTurn(running))) stopWorker();
  pending = undefined;
}

/** @param {Job} job */
function isTurn({ request }) {
  return request.includes('"task":{"Play"');
}

export function takeEngineReply() {
  const { reply, failure } = pending ?? {};
  if (reply !== undefined || failure !== undefined) pending = undefined;
  if (failure !== undefined) throw failure;
  return reply;
}

function stopWorker() {
  worker?.terminate();
  worker = undefined;
  running = undefined;
  hasTables = false;
}
