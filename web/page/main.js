// Loads the game, and gives it what it needs from the page.

import { addSound, enableAudioOnGesture, playSound } from "./audio.js";
import { placeInputs, showOutline, takeRequests, watchControls } from "./controls.js";
import { announce, showGame, showProblem, showProgress } from "./cover.js";
import { askEngine, cancelEngine, loadEngine, takeEngineReply, watchEngine } from "./engine-link.js";
import { fetchExtra, takeExtra, watchExtras } from "./extras.js";
import { openFile, paste, readClipboard, saveFile, shareFile, showChooser, takeArrival, watchDropsAndPastes } from "./files.js";
import { watchGestures } from "./gestures.js";
import { forgetLink, setDepth, takeBackStep, watchHistory } from "./history.js";
import { showInputs, takeInputNews, watchInputs } from "./inputs.js";
import { shareKeys } from "./keys.js";
import { loadGame } from "./load.js";
import { isStoragePersistent } from "./persistence.js";
import { correctDevicePixels } from "./pixels.js";
import { claimPointers } from "./pointers.js";
import { copy, hasShareSheet, send, siteAddress, takeDelivery, toClipboard, toShareSheet } from "./sharing.js";
import { forgetFirstLook, readNow, store, takeFirstLook, takeStorageNews } from "./storage.js";

const { say } = alquerqueLanguage;
const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let wake = () => {};

// The other end is src/platform/web/page.rs.
const page = {
  showGame: (/** @type {number} */ left, /** @type {number} */ top, /** @type {number} */ width) => {
    forgetFirstLook();
    showGame(left, top, reducedMotion.matches ? 0 : width);
  },
  setDepth,
  takeBackStep,
  showInputs: (/** @type {string} */ json) => {
    showInputs(json);
    placeInputs();
  },
  takeInputNews,
  showOutline,
  takeRequests,
  announce,
  browsersLanguage: () => alquerqueLanguage.browsers,
  pagesLanguage: () => document.documentElement.lang,
  setLanguage: alquerqueLanguage.follow,
  takeExtra,
  addSound,
  playSound,
  prefersReducedMotion: () => reducedMotion.matches,
  openFile,
  saveFile,
  shareFile,
  isStoragePersistent,
  paste,
  takeArrival,
  takeStorageNews,
  readNow,
  store: (/** @type {string} */ job) => void store(job).then(wake),
  wakeAfter: (/** @type {number} */ millis) => void setTimeout(() => wake(), millis),
  utcOffset: (/** @type {number} */ millis) => -60 * new Date(millis).getTimezoneOffset(),
  siteAddress,
  hasShareSheet,
  copy: (/** @type {string} */ text) => void copy(text).then(wake),
  send: (/** @type {string} */ text) => void send(text).then(wake),
  takeDelivery,
  forgetLink,
  askEngine,
  cancelEngine,
  takeEngineReply,
  crash: (/** @type {string} */ cause) => showProblem(say("crashed", { detail: cause })),
  isInspected: () => new URLSearchParams(location.search).has("inspect"),
  describe: (/** @type {string} */ json) => (canvas.dataset.controls = json),
};
Object.assign(globalThis, { alquerquePage: page });

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

function watchPage() {
  canvas.addEventListener("webglcontextlost", () => showProblem(say("graphicsLost")));
  // Not every failure is a panic: running out of memory is not.
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && page.crash(error.message));
  watchHistory(() => wake());
  watchInputs(() => wake());
  watchControls(() => wake());
  watchExtras(() => wake());
  shareKeys(canvas);
  claimPointers(canvas);
  watchGestures(canvas, { openFile: showChooser, paste: readClipboard, copy: toClipboard, send: toShareSheet });
}

async function main() {
  if (!globalThis.WebAssembly || !hasWebGl2()) {
    return showProblem(say("needsWebGl"));
  }
  correctDevicePixels();
  enableAudioOnGesture();
  watchPage();
  void loadEngine();
  const { lang } = document.documentElement;
  // English is in the game itself. Any other language has to be there to explain a bad link.
  const messages = lang === "en" ? undefined : fetchExtra(`${lang}.ftl`);
  const game = await loadGame();
  if (!game) return;
  await Promise.all([takeFirstLook(), messages]);
  wake = game.wake;
  watchDropsAndPastes(wake);
  watchEngine(wake);
  const fault = game.start(location.hash);
  if (fault !== undefined) {
    showProblem(say("badLink", { detail: fault }), say("withoutLink"), () => {
      page.forgetLink();
      showProgress(1);
      game.start("");
    });
  }
}

main().catch((error) => page.crash(String(error)));
