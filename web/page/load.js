// Downloads and instantiates the game's wasm, or shows why that failed.

import { showError, showProgress } from "./loading-screen.js";
import { download, fileUrl, cacheFile, registerServiceWorker } from "./download.js";

const GAME = "game_bg.wasm";
const { translate } = alquerqueLanguage;

/** @returns {Promise<{ start(fragment: string): string | undefined, wake(): void } | undefined>} Undefined if loading failed. */
export async function loadGame() {
  let isDownloaded = false;
  try {
    // Content-Length would be the compressed size, so the build writes the true one into the page.
    const size = Number(document.documentElement.dataset.gameBytes);
    const [game, wasm] = await Promise.all([import(fileUrl("game.js")), download(GAME, size, (bytes) => showProgress(bytes / size))]);
    isDownloaded = true;
    await game.default({ module_or_path: await wasm.arrayBuffer() });
    void cacheFile(GAME, wasm).then(registerServiceWorker);
    return game;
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
