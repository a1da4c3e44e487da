// WebKit opens the file picker, the clipboard or the share sheet only during a user gesture. The game sees a press one
// frame too late, so the page starts the button's action itself and hands over the result when the game asks.

/**
 * @typedef {{ kind: "openFile" | "paste" | "copy" | "send" | "shareClip" | "openNotices", text?: string }} Gesture As in src/app/access/web.rs.
 * @typedef {{ id: string, kind: string, isDisabled: boolean, place: number[], gesture: Gesture | null }} Control
 */

// The thresholds of egui's click, and of the game's double tap.
const CLICK = { pixels: 6, millis: 800 };
const DOUBLE_TAP = { pixels: 24, millis: 400 };
/** An action that the game has not claimed within this time belongs to a press that the game ignored. */
const CLAIM_TIMEOUT_MILLIS = 5000;

/** @type {Control[]} */
let buttons = [];
/** @type {Record<Gesture["kind"], (text: string) => Promise<any>>} */
let actions;
/** @type {{ gesture: Gesture, at: number, result: Promise<any> } | undefined} */
let started;

/** @param {Control[]} controls */
export function setControls(controls) {
  buttons = controls.filter(({ kind }) => kind === "button");
}

/** @param {Gesture} gesture */
const hasStarted = ({ kind, text }) => started?.gesture.kind === kind && started.gesture.text === text && performance.now() - started.at < CLAIM_TIMEOUT_MILLIS;

/**
 * Returns the result of the action that a press has already started, or else starts the action now.
 * @param {Gesture} gesture
 */
export function takeOrStartAction(gesture) {
  const result = started && hasStarted(gesture) ? started.result : actions[gesture.kind](gesture.text ?? "");
  started = undefined;
  return result;
}

/** @param {Control | undefined} button */
function press(button) {
  const gesture = button?.gesture;
  if (!gesture || button.isDisabled || hasStarted(gesture)) return;
  started = { gesture, at: performance.now(), result: actions[gesture.kind](gesture.text ?? "") };
  // Avoid an unhandled rejection. The game sees the failure when it takes the result.
  started.result.catch(() => {});
}

/** @type {(first: PointerEvent | undefined, second: PointerEvent, within: { pixels: number, millis: number }) => boolean} */
const areClose = (first, second, { pixels, millis }) =>
  first !== undefined && Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY) <= pixels && second.timeStamp - first.timeStamp <= millis;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {typeof actions} handlers
 */
export function watchGestures(canvas, handlers) {
  actions = handlers;
  /** @type {PointerEvent | undefined} */
  let down;
  /** @type {PointerEvent | undefined} */
  let lastTap;
  canvas.addEventListener("pointerdown", (event) => (down = event));
  canvas.addEventListener("pointerup", (event) => {
    if (event.button !== 0 || !areClose(down, event, CLICK)) return;
    const { offsetX: x, offsetY: y } = event;
    const under = buttons.filter(({ place: [left, top, width, height] }) => x >= left && x <= left + width && y >= top && y <= top + height);
    // A button that has been scrolled out of view may lie under another.
    if (under.length === 1 && !areClose(lastTap, event, DOUBLE_TAP)) press(under[0]);
    lastTap = event;
  });
  // Keyboards and screen readers press the elements of controls.js.
  /** @param {Event} event */
  const pressElement = ({ target }) => target instanceof HTMLButtonElement && press(buttons.find(({ id }) => id === target.dataset.id));
  addEventListener("click", pressElement, { capture: true });
  addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && !event.repeat && pressElement(event), { capture: true });
}
