// The entry point: loads the game, and exposes the page's functions to it.

import { addSound, canPlaySound, canVibrate, configureAudio, enableAudioOnGesture, playSound, vibrate } from "./audio.js";
import { attachInputs, showOutline, takeRequests, watchControls } from "./controls.js";
import { reloadOnContextLoss } from "./context-loss.js";
import { cacheFile, registerServiceWorker } from "./download.js";
import { announce, answerEarlyPresses, showGame, showError, showProgress } from "./loading-screen.js";
import { askEngine, cancelEngine, loadEngine, takeEngineReply, watchEngine } from "./engine-client.js";
import { allowIllustrations, fetchExtra, preloadCachedArt, takeExtra, watchExtras } from "./extras.js";
import { canShareClip, clipToShareSheet, openFile, openNotices, paste, prepareClip, readClipboard, saveFile, shareClip, shareFile, showFilePicker, showNotices, takeArrival, watchDropsAndPastes } from "./files.js";
import { watchGestures } from "./gestures.js";
import { forgetLink, setDepth, takeBackStep, watchHistory } from "./history.js";
import { showInputs, takeInputNews, watchInputs } from "./inputs.js";
import { routeKeys } from "./keys.js";
import { GAME_FILE, loadGame } from "./load.js";
import { extendMusic, pauseMusicWhileHidden, setMusic } from "./music.js";
import { isStoragePersistent } from "./persistence.js";
import { correctDevicePixels } from "./pixels.js";
import { preventPointerDefaults } from "./pointers.js";
import { copy, hasShareSheet, send, siteAddress, takeDelivery, toClipboard, toShareSheet } from "./sharing.js";
import { dropPreloadedEntries, readNow, store, preloadGames, preloadStorage, takeStorageNews } from "./storage.js";
import { drawText } from "./system-text.js";

const { translate } = alquerqueLanguage;
const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let wake = () => {};
let onShown = () => {};

// Rust imports these functions by name, in src/platform/web/page.rs.
const page = {
  showGame: () => {
    dropPreloadedEntries();
    showGame();
    onShown();
  },
  setLoadingPicture: alquerqueLoadingPicture.set,
  canvasWidth: () => canvas.parentElement?.clientWidth,
  canvasHeight: () => canvas.parentElement?.clientHeight,
  setDepth,
  takeBackStep,
  showInputs: (/** @type {string} */ json) => {
    showInputs(json);
    attachInputs();
  },
  takeInputNews,
  showOutline,
  takeRequests,
  announce,
  browsersLanguage: () => alquerqueLanguage.browserLanguage,
  pagesLanguage: () => document.documentElement.lang,
  setLanguage: alquerqueLanguage.setLanguage,
  takeExtra,
  drawText,
  configureAudio,
  canPlaySound,
  addSound,
  playSound,
  setMusic,
  extendMusic,
  canVibrate,
  vibrate,
  prefersReducedMotion: () => reducedMotion.matches,
  openFile,
  openNotices,
  saveFile,
  shareFile,
  prepareClip,
  canShareClip,
  shareClip,
  isStoragePersistent,
  paste,
  takeArrival,
  takeStorageNews,
  readNow,
  store: (/** @type {string} */ job) => store(job, wake),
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
  crash: (/** @type {string} */ cause) => showError(translate("crashed", { detail: cause })),
  isInspected: () => new URLSearchParams(location.search).has("inspect"),
  describe: (/** @type {string} */ json) => (canvas.dataset.controls = json),
};
Object.assign(globalThis, { alquerquePage: page });

/** The game then gets this context from the canvas. A multisampled one would be of no use to it. */
const createGlContext = () => canvas.getContext("webgl2", { antialias: false, powerPreference: "low-power" });

function watchPage() {
  answerEarlyPresses();
  reloadOnContextLoss(canvas);
  // Some failures, such as running out of memory, trap without a Rust panic.
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && page.crash(error.message));
  watchHistory(() => wake());
  watchInputs(() => wake());
  watchControls(() => wake());
  watchExtras(() => wake());
  routeKeys(canvas);
  preventPointerDefaults(canvas);
  watchGestures(canvas, { openFile: showFilePicker, paste: readClipboard, copy: toClipboard, send: toShareSheet, shareClip: clipToShareSheet, openNotices: showNotices });
}

/**
 * What the first screen does not need waits until that is shown.
 * @param {Blob} wasm
 */
async function loadTheRest(wasm) {
  allowIllustrations();
  // If this fails, the game says so when it needs the engine.
  await loadEngine().catch(() => {});
  await cacheFile(GAME_FILE, wasm);
  await registerServiceWorker();
}

async function main() {
  // The download goes on while the browser starts its graphics, which takes a while.
  const loading = globalThis.WebAssembly && loadGame();
  if (!loading || !createGlContext()) {
    return showError(translate("needsWebGl"));
  }
  correctDevicePixels();
  enableAudioOnGesture();
  pauseMusicWhileHidden();
  watchPage();
  const { lang } = document.documentElement;
  // English is compiled into the game. Any other language must load before start, to explain a bad link.
  const messages = lang === "en" ? undefined : fetchExtra(`${lang}.ftl`);
  const preloading = Promise.all([preloadStorage(), preloadCachedArt(), messages]);
  const loaded = await loading;
  if (!loaded) return;
  const { game, wasm } = loaded;
  await preloading;
  await preloadGames(game.gamesReadAtStartup);
  onShown = () => void loadTheRest(wasm);
  wake = game.wake;
  watchDropsAndPastes(wake);
  watchEngine(wake);
  const linkError = game.start(location.hash);
  if (linkError !== undefined) {
    showError(translate("badLink", { detail: linkError }), translate("withoutLink"), () => {
      page.forgetLink();
      showProgress(1);
      game.start("");
    });
  }
}

main().catch((error) => page.crash(String(error)));
