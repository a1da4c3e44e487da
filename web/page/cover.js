// The sheet that lies over the canvas while the game loads, or when it cannot run.

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const { say } = alquerqueLanguage;
const GLIDE_MILLIS = 300;
const FADE_MILLIS = 250;

let hasProblem = false;

/**
 * @param {string} status
 * @param {string} [warning] It interrupts whatever is being read.
 */
export function announce(status, warning = "") {
  for (const [id, text] of Object.entries({ status, warning })) {
    if (element(id).textContent !== text) element(id).textContent = text;
  }
}

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  /** @type {HTMLProgressElement} */ (element("progress")).value = share;
  if (!hasProblem) element("message").textContent = share < 1 ? say("progress", { percent: Math.floor(share * 100) }) : say("settingUp");
}

/**
 * The picture's board glides to where the real one is, and the real one shows through.
 * @param {number} left In the canvas.
 * @param {number} top
 * @param {number} width With 0, the picture stays where it is.
 */
export function showGame(left, top, width) {
  if (hasProblem) return;
  const cover = element("cover");
  const canvas = element("game").getBoundingClientRect();
  const from = element("picture").getBoundingClientRect();
  const glide = width ? GLIDE_MILLIS : 0;
  const [across, down] = [canvas.left + left - from.left, canvas.top + top - from.top];
  cover.classList.add("leaving");
  const motions = [cover.animate({ opacity: 0 }, { delay: glide, duration: FADE_MILLIS, fill: "forwards" })];
  if (width) {
    const transform = `translate(${across}px, ${down}px) scale(${width / from.width})`;
    motions.push(element("picture").animate({ transform }, { duration: glide, easing: "ease-in-out", fill: "forwards" }));
  }
  motions[0].onfinish = () => {
    cover.hidden = !hasProblem;
    cover.classList.remove("leaving");
    motions.forEach((motion) => motion.cancel());
  };
  element("game").focus({ preventScroll: true });
}

/**
 * Only the first problem is shown, since the rest follow from it.
 * @param {string} text
 * @param {string} [label] What the button offers.
 * @param {() => void} [remedy]
 */
export function showProblem(text, label = say("reload"), remedy = () => location.reload()) {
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
