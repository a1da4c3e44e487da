// Gets the game's own wasm running, or says why it cannot.

import { showProblem, showProgress } from "./cover.js";
import { download, fileUrl, keep, keepTheRest } from "./download.js";

const GAME = "game_bg.wasm";
const { say } = alquerqueLanguage;

/** @returns {Promise<{ start(fragment: string): string | undefined, wake(): void } | undefined>} Nothing if it failed. */
export async function loadGame() {
  let hasArrived = false;
  try {
    // Content-Length would be the compressed size, so the build writes the true one into the page.
    const size = Number(document.documentElement.dataset.gameBytes);
    const [game, wasm] = await Promise.all([import(fileUrl("game.js")), download(GAME, size, (bytes) => showProgress(bytes / size))]);
    hasArrived = true;
    await game.default({ module_or_path: await wasm.arrayBuffer() });
    void keep(GAME, wasm).then(keepTheRest);
    return game;
  } catch (error) {
    showProblem(explain(error, hasArrived), say("tryAgain"));
  }
}

/**
 * @param {unknown} error
 * @param {boolean} hasArrived Whether the files were downloaded whole.
 */
function explain(error, hasArrived) {
  const detail = error instanceof Error ? error.message : String(error);
  // By its words, because browsers throw anything from a CompileError to a bare string for this.
  if (/out of (\w+ )?memory|allocat/i.test(detail)) return say("noMemory", { detail });
  if ([WebAssembly.CompileError, SyntaxError, EvalError].some((kind) => error instanceof kind)) return say("notCompiled", { detail });
  return say(hasArrived ? "notStarted" : "notDownloaded", { detail });
}
