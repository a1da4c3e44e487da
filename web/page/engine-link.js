// The page's end of the engine's Web Worker.

import { download } from "./download.js";

/** @typedef {{ script: string, module: WebAssembly.Module }} Program */

/**
 * Held in memory, so that a new worker starts at once, even after a deployment has removed the files.
 * @type {Promise<Program> | undefined}
 */
let program;
/** @type {Worker | undefined} */
let worker;
/** @type {{ reply?: string, failure?: string } | undefined} */
let question;
let onAnswer = () => {};

/** @param {() => void} wake The game sleeps while it waits. */
export function watchEngine(wake) {
  onAnswer = wake;
}

export function loadEngine() {
  program ??= fetchProgram();
  // Forgotten, so that a retry downloads it again.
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
  /** @type {NonNullable<typeof question>} */
  const asked = (question = {});
  /** @param {{ NotLoaded: string } | { WorkerFailed: string }} failure As in src/engine/message.rs. */
  const fail = (failure) => {
    asked.failure = JSON.stringify(failure);
    if (question === asked) stopWorker();
    onAnswer();
  };
  let isLoaded = false;
  try {
    const { script, module } = await loadEngine();
    isLoaded = true;
    if (question !== asked) return;
    worker ??= new Worker(script);
    worker.onmessage = ({ data }) => {
      asked.reply = data;
      onAnswer();
    };
    worker.onerror = (event) => {
      event.preventDefault();
      // A worker that was refused gives a bare event.
      fail({ WorkerFailed: event.message || alquerqueLanguage.say("workerRefused") });
    };
    worker.postMessage({ module, request });
  } catch (error) {
    const detail = error instanceof Error ? error.message : String(error);
    fail(isLoaded ? { WorkerFailed: detail } : { NotLoaded: detail });
  }
}

/** A busy worker reads no messages, so the only way to stop it is to end it. */
export function cancelEngine() {
  if (question && question.reply === undefined) stopWorker();
  question = undefined;
}

export function takeEngineReply() {
  const { reply, failure } = question ?? {};
  if (reply !== undefined || failure !== undefined) question = undefined;
  if (failure !== undefined) throw failure;
  return reply;
}

function stopWorker() {
  worker?.terminate();
  worker = undefined;
}
