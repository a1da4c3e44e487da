// WebKit opens a file chooser, or the clipboard, only while it handles a press. The game hears of
// the press a frame later, so the page starts the work itself, and hands it over when the game asks.

/**
 * @typedef {{ kind: "openFile" | "paste" | "copy" | "send", text?: string }} Gesture As in src/app/access/page.rs.
 * @typedef {{ id: string, kind: string, isDisabled: boolean, place: number[], gesture: Gesture | null }} Control
 */

// What egui takes for a click, and what the game takes for the second half of a double tap.
const CLICK = { pixels: 6, millis: 800 };
const DOUBLE_TAP = { pixels: 24, millis: 400 };
/** Work that the game has not asked for by then belongs to a press that it has ignored. */
const HANDOVER_MILLIS = 5000;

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
const hasStarted = ({ kind, text }) => started?.gesture.kind === kind && started.gesture.text === text && performance.now() - started.at < HANDOVER_MILLIS;

/**
 * The result of the work that the press has started, or else of starting it now.
 * @param {Gesture} gesture
 */
export function perform(gesture) {
  const result = started && hasStarted(gesture) ? started.result : actions[gesture.kind](gesture.text ?? "");
  started = undefined;
  return result;
}

/** @param {Control | undefined} button */
function press(button) {
  const gesture = button?.gesture;
  if (!gesture || button.isDisabled || hasStarted(gesture)) return;
  started = { gesture, at: performance.now(), result: actions[gesture.kind](gesture.text ?? "") };
  // The game is told of a failure when it asks for the result.
  started.result.catch(() => {});
}

/** @type {(first: PointerEvent | undefined, second: PointerEvent, within: { pixels: number, millis: number }) => boolean} */
const areClose = (first, second, { pixels, millis }) =>
  first !== undefined && Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY) <= pixels && second.timeStamp - first.timeStamp <= millis;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {typeof actions} work
 */
export function watchGestures(canvas, work) {
  actions = work;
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
