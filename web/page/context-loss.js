// Brings the game back after the browser has taken its WebGL context, as phones do in the background. bevy_egui cannot
// rebuild its renderer, but the game is always saved, so a reload goes on where it was.

import { showError, showReloading } from "./loading-screen.js";

const KEY = "alquerque reloaded at";
/** A visible page that loses its context again within this time would only reload for ever. */
const MIN_MILLIS_BETWEEN_RELOADS = 20_000;

/** @param {HTMLCanvasElement} canvas */
export function reloadOnContextLoss(canvas) {
  canvas.addEventListener("webglcontextlost", () => {
    if (!document.hidden && !claimReload()) return showError(alquerqueLanguage.translate("graphicsLost"));
    showReloading();
    // A page that reloaded in the background might lose its new context too.
    if (document.hidden) document.addEventListener("visibilitychange", () => location.reload(), { once: true });
    else location.reload();
  });
}

/** Whether enough time has passed since the last reload. Without storage there is no telling. */
function claimReload() {
  try {
    const last = Number(sessionStorage.getItem(KEY));
    sessionStorage.setItem(KEY, String(Date.now()));
    return Date.now() - last > MIN_MILLIS_BETWEEN_RELOADS;
  } catch {
    return false;
  }
}
