// The sheet that lies over the canvas while the game loads, or when it cannot run.

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

let hasProblem = false;

/** @param {string} text */
export function announce(text) {
  if (element("status").textContent !== text) element("status").textContent = text;
}

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  /** @type {HTMLProgressElement} */ (element("progress")).value = share;
  if (!hasProblem) element("message").textContent = share < 1 ? `Loading… ${Math.floor(share * 100)}%` : "Setting up the board…";
}

export function showGame() {
  if (hasProblem) return;
  element("cover").hidden = true;
  element("game").focus({ preventScroll: true });
}

/**
 * Only the first problem is shown, since the rest follow from it.
 * @param {string} text
 * @param {string} [label] What the button offers.
 * @param {() => void} [remedy]
 */
export function showProblem(text, label = "Reload", remedy = () => location.reload()) {
  if (hasProblem) return;
  hasProblem = true;
  element("message").textContent = text;
  announce(text);
  element("progress").hidden = true;
  element("cover").hidden = false;
  Object.assign(element("remedy"), { hidden: false, textContent: label }).focus();
  element("remedy").onclick = () => {
    hasProblem = false;
    element("remedy").hidden = true;
    remedy();
  };
}
