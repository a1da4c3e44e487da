// The loading screen (#cover), which hides the canvas while the game loads or when it cannot run.

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const { translate } = alquerqueLanguage;
const SLIDE_MILLIS = 300;
const FADE_MILLIS = 250;

let hasError = false;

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

/**
 * Slides the loading picture on to the game's board, and then fades the loading screen out.
 * @param {number} left The board's left edge, relative to the canvas.
 * @param {number} top
 * @param {number} width The board's width. With 0, the picture does not move.
 */
export function showGame(left, top, width) {
  if (hasError) return;
  const cover = element("cover");
  const canvas = element("game").getBoundingClientRect();
  const from = element("picture").getBoundingClientRect();
  const slideMillis = width ? SLIDE_MILLIS : 0;
  const [dx, dy] = [canvas.left + left - from.left, canvas.top + top - from.top];
  cover.classList.add("leaving");
  const animations = [cover.animate({ opacity: 0 }, { delay: slideMillis, duration: FADE_MILLIS, fill: "forwards" })];
  if (width) {
    const transform = `translate(${dx}px, ${dy}px) scale(${width / from.width})`;
    animations.push(element("picture").animate({ transform }, { duration: slideMillis, easing: "ease-in-out", fill: "forwards" }));
  }
  animations[0].onfinish = () => {
    cover.hidden = !hasError;
    cover.classList.remove("leaving");
    animations.forEach((animation) => animation.cancel());
  };
  element("game").focus({ preventScroll: true });
}

/**
 * Shows an error with a button. Only the first error is shown, since later ones follow from it.
 * @param {string} text
 * @param {string} [label] The button's label.
 * @param {() => void} [onClick]
 */
export function showError(text, label = translate("reload"), onClick = () => location.reload()) {
  if (hasError) return;
  hasError = true;
  element("message").textContent = text;
  announce(text);
  element("progress").hidden = true;
  element("cover").hidden = false;
  Object.assign(element("remedy"), { hidden: false, textContent: label }).focus();
  element("remedy").onclick = () => {
    hasError = false;
    element("remedy").hidden = true;
    onClick();
  };
}
