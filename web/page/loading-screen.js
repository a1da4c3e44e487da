// The loading screen (#cover), which hides the canvas while the game loads or when it cannot run.

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const { translate } = alquerqueLanguage;
const FADE_MILLIS = 120;

let hasError = false;
let isReloading = false;

/**
 * @param {string} status
 * @param {string} [warning] Announced at once, interrupting the screen reader.
 */
export function announce(status, warning = "") {
  for (const [id, text] of Object.entries({ status, warning })) {
    if (element(id).textContent !== text) element(id).textContent = text;
  }
}

/** @param {number} fraction From 0 to 1. */
export function showProgress(fraction) {
  /** @type {HTMLProgressElement} */ (element("progress")).value = fraction;
  if (!hasError) element("message").textContent = fraction < 1 ? translate("progress", { percent: Math.floor(fraction * 100) }) : translate("settingUp");
}

/** A press cannot reach the game yet, so it draws the eye to the progress bar. */
export function answerEarlyPresses() {
  element("cover").addEventListener("pointerdown", () => hasError || element("card").animate({ transform: ["scale(1.08)", "none"] }, 300));
}

export function showGame() {
  if (hasError) return;
  const cover = element("cover");
  cover.classList.add("leaving");
  cover.animate({ opacity: 0 }, FADE_MILLIS).onfinish = () => {
    cover.hidden = !hasError && !isReloading;
    cover.classList.remove("leaving");
  };
  element("game").focus({ preventScroll: true });
}

/** Covers a game that is about to be reloaded. Its errors no longer matter. */
export function showReloading() {
  isReloading = true;
  element("cover").hidden = false;
}

/**
 * Shows an error with a button. Only the first error is shown, since later ones follow from it.
 * @param {string} text
 * @param {string} [label] The button's label.
 * @param {() => void} [onClick]
 */
export function showError(text, label = translate("reload"), onClick = () => location.reload()) {
  if (hasError || isReloading) return;
  hasError = true;
  element("cover").classList.add("failed");
  element("message").textContent = text;
  announce(text);
  element("progress").hidden = true;
  element("cover").hidden = false;
  Object.assign(element("remedy"), { hidden: false, textContent: label }).focus();
  element("remedy").onclick = () => {
    hasError = false;
    element("cover").classList.remove("failed");
    element("remedy").hidden = true;
    onClick();
  };
}
