// Gets the game's own wasm running, or says why it cannot.

import { showProblem, showProgress } from "./cover.js";
import { download, fileUrl, keepForOffline } from "./download.js";

const GAME = "game_bg.wasm";

/** @returns {Promise<{ start(fragment: string): string | undefined, wake(): void } | undefined>} Nothing if it failed. */
export async function loadGame() {
  let hasArrived = false;
  try {
    // Content-Length would be the compressed size, so the build writes the true one into the page.
    const size = Number(document.documentElement.dataset.gameBytes);
    const [game, wasm] = await Promise.all([import(fileUrl("game.js")), download(GAME, (bytes) => showProgress(bytes / size))]);
    if (wasm.size !== size) throw new Error(`${wasm.size} of ${size} bytes arrived`);
    hasArrived = true;
    await game.default({ module_or_path: await wasm.arrayBuffer() });
    void keepForOffline(GAME, wasm);
    return game;
  } catch (error) {
    showProblem(explain(error, hasArrived), "Try again");
  }
}

/**
 * @param {unknown} error
 * @param {boolean} hasArrived Whether the files were downloaded whole.
 */
function explain(error, hasArrived) {
  const detail = error instanceof Error ? error.message : String(error);
  // By its words, because browsers throw anything from a CompileError to a bare string for this.
  if (/out of (\w+ )?memory|allocat/i.test(detail)) {
    return `The browser could not give the game enough memory (${detail}). Close some other tabs or apps.`;
  }
  if ([WebAssembly.CompileError, SyntaxError, EvalError].some((kind) => error instanceof kind)) {
    return `The browser could not compile the game (${detail}). It may be too old, or WebAssembly may be blocked here.`;
  }
  return hasArrived ? `The game was downloaded, but could not start (${detail}).` : `The game could not be downloaded (${detail}). Check your connection.`;
}
