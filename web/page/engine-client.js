// Starts the engine's Web Worker, and passes requests and replies between it and the game.

import { download } from "./download.js";

/** @typedef {{ script: string, module: WebAssembly.Module }} Program */

/**
 * The worker's script and wasm. They stay in memory so that a new worker starts at once, even after a deployment has
 * removed the files.
 * @type {Promise<Program> | undefined}
 */
let program;
/** @type {Worker | undefined} */
let worker;
/** @type {{ reply?: string, failure?: string } | undefined} */
let pending;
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
  /** @type {NonNullable<typeof pending>} */
  const current = (pending = {});
  /** @param {{ NotLoaded: string } | { WorkerFailed: string }} failure As in src/engine/protocol.rs. */
  const fail = (failure) => {
    current.failure = JSON.stringify(failure);
    if (pending === current) stopWorker();
    onAnswer();
  };
  let isLoaded = false;
  try {
    const { script, module } = await loadEngine();
    isLoaded = true;
    if (pending !== current) return;
    worker ??= new Worker(script);
    worker.onmessage = ({ data }) => {
      current.reply = data;
      onAnswer();
    };
    worker.onerror = (event) => {
      event.preventDefault();
      // When the browser blocks a worker, the error event has no message.
      fail({ WorkerFailed: event.message || alquerqueLanguage.translate("workerRefused") });
    };
    worker.postMessage({ module, request });
  } catch (error) {
    const detail = error instanceof Error ? error.message : String(error);
    fail(isLoaded ? { WorkerFailed: detail } : { NotLoaded: detail });
  }
}

/** A busy worker reads no messages, so the only way to cancel a search is to terminate the worker. */
export function cancelEngine() {
  if (pending && pending.reply === undefined) stopWorker();
  pending = undefined;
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
}
