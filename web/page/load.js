// Gets the game's own wasm running, or says why it cannot.

import { showProblem, showProgress } from "./cover.js";
import { download, fileUrl, keepForOffline } from "./download.js";

const GAME = "game_bg.wasm";

/** @returns {Promise<{ start(fragment: string): string | undefined, wake(): void } | undefined>} Nothing if it failed. */
export async function loadGame() {
  try {
    // Content-Length would be the compressed size, so the build writes the true one into the page.
    const size = Number(document.documentElement.dataset.gameBytes);
    const [game, wasm] = await Promise.all([import(fileUrl("game.js")), download(GAME, (bytes) => showProgress(bytes / size))]);
    if (wasm.size !== size) throw new Error(`${wasm.size} of ${size} bytes arrived`);
    await game.default({ module_or_path: await wasm.arrayBuffer() });
    void keepForOffline(GAME, wasm);
    return game;
  } catch (error) {
    showProblem(`The game could not be downloaded (${error instanceof Error ? error.message : error}). Check your connection.`, "Try again");
  }
}
