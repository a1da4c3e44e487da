// Downloads and instantiates the game's wasm, or shows why that failed.

import { showError, showProgress } from "./loading-screen.js";
import { fetchFile, fileUrl, readBody } from "./download.js";

/**
 * The exports of src/main.rs.
 * @typedef {{ gamesReadAtStartup(): string | undefined, start(fragment: string): string | undefined, wake(): void }} Game
 */

export const GAME_FILE = "game_bg.wasm";
const { translate } = alquerqueLanguage;

/** @returns {Promise<{ game: Game, wasm: Blob } | undefined>} Undefined if loading failed. */
export async function loadGame() {
  let isDownloaded = false;
  try {
    // Content-Length would be the compressed size, so the build writes the true one into the page.
    const size = Number(document.documentElement.dataset.gameBytes);
    const [game, response] = await Promise.all([import(fileUrl("game.js")), fetchFile(GAME_FILE)]);
    // The browser compiles one copy while the other moves the progress bar.
    const instantiating = game.default({ module_or_path: response.clone() });
    // A broken download fails to compile too, and its own error says more.
    instantiating.catch(() => {});
    const wasm = await readBody(response, size, (bytes) => showProgress(bytes / size));
    isDownloaded = true;
    await instantiating;
    return { game, wasm };
  } catch (error) {
    showError(describeError(error, isDownloaded), translate("tryAgain"));
  }
}

/**
 * @param {unknown} error
 * @param {boolean} isDownloaded Whether the files were downloaded completely.
 */
function describeError(error, isDownloaded) {
  const detail = error instanceof Error ? error.message : String(error);
  // Match on the text, because browsers throw anything from a CompileError to a bare string when out of memory.
  if (/out of (\w+ )?memory|allocat/i.test(detail)) return translate("noMemory", { detail });
  if ([WebAssembly.CompileError, SyntaxError, EvalError].some((kind) => error instanceof kind)) return translate("notCompiled", { detail });
  return translate(isDownloaded ? "notStarted" : "notDownloaded", { detail });
}
