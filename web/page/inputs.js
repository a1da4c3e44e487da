// Keeps an HTML input over each of the game's text fields. The Rust side is src/app/ui/html_inputs.rs.

import { toWellFormedString } from "./storage.js";

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {string} text
 * @property {number} maxChars
 * @property {number[]} place Left, top, width and height.
 * @property {number[]} cut How much is scrolled out of view at the top, right, bottom and left.
 * @property {boolean} isRotated
 * @property {number} fontSize
 * @property {string} colour
 * @property {string} accent
 * @property {boolean} hasFocus
 */

/** @typedef {{ name: string, text?: string, has_focus?: boolean, scrolled?: number, is_escaped?: boolean }} InputChange As in src/app/ui/widgets/html_input.rs. */

/** iOS zooms in on an input with a smaller font. */
const MIN_FONT_SIZE = 16;
const KEYBOARD_GAP = 8;
const LINE_HEIGHT = 40;

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
const container = /** @type {HTMLElement} */ (canvas.parentElement);

/** @type {Map<string, HTMLInputElement>} */
const inputs = new Map();
/** @type {Map<string, InputChange>} */
const changes = new Map();
/** @type {InputChange[]} The changes that the game took in this frame. Its fields reflect them only in the next. */
let takenChanges = [];
/** @type {HTMLInputElement | undefined} */
let composing;
let onChange = () => {};

/** @param {() => void} wake */
export function watchInputs(wake) {
  onChange = wake;
  for (const type of ["resize", "scroll"]) window.visualViewport?.addEventListener(type, keepAboveKeyboard);
}

export function takeInputNews() {
  takenChanges = [...changes.values()];
  changes.clear();
  return takenChanges.length ? JSON.stringify(takenChanges) : undefined;
}

/**
 * The field's input as an array, which is empty until the field has been drawn.
 * @param {string} name
 */
export const inputsForField = (name) => [inputs.get(name) ?? []].flat();

/** @param {string} json Every visible field. */
export function showInputs(json) {
  const fields = /** @type {Field[]} */ (JSON.parse(json));
  fields.forEach(updateInput);
  // Deferred, because this may fire focus events on the canvas, which the game cannot handle in mid-frame.
  queueMicrotask(() => {
    const gone = [...inputs].filter(([name]) => !fields.some((field) => field.name === name));
    syncFocus(fields.find((field) => field.hasFocus));
    for (const [name, input] of gone) {
      if (input === document.activeElement) canvas.focus({ preventScroll: true });
      input.remove();
      inputs.delete(name);
    }
    if (focusedInput()) keepAboveKeyboard();
  });
}

/** @param {Field} field */
function updateInput({ name, text, maxChars, place, cut, isRotated, fontSize, colour, accent }) {
  const input = inputs.get(name) ?? createInput(name);
  const [left, top, width, height] = place.map((length) => `${length}px`);
  Object.assign(input.style, {
    left,
    top,
    width,
    height,
    clipPath: `inset(${cut.join("px ")}px)`,
    transform: isRotated ? "rotate(180deg)" : "",
    fontSize: `${Math.max(fontSize, MIN_FONT_SIZE)}px`,
    color: colour,
    caretColor: accent,
  });
  input.maxLength = maxChars;
  // The game's text overrides the input's, but only after the game has processed the player's edits.
  const isEdited = [...takenChanges, ...changes.values()].some((it) => it.name === name && it.text !== undefined);
  if (!isEdited && input !== composing && input.value !== text) input.value = text;
}

/** @param {string} name */
function createInput(name) {
  const input = Object.assign(document.createElement("input"), { autocomplete: "off", spellcheck: false, enterKeyHint: "done", dir: "auto" });
  input.setAttribute("aria-label", name);
  input.setAttribute("autocorrect", "off");
  /** @param {Partial<InputChange>} change */
  const report = (change) => {
    changes.set(name, { ...changes.get(name), ...change, name });
    onChange();
  };
  watchTyping(input, report);
  watchScrolling(input, (distance) => report({ scrolled: (changes.get(name)?.scrolled ?? 0) + distance }));
  inputs.set(name, input);
  // controls.js attaches the input to the document, in tab order.
  return input;
}

/**
 * @param {HTMLInputElement} input
 * @param {(change: Partial<InputChange>) => void} report
 */
function watchTyping(input, report) {
  input.addEventListener("input", () => report({ text: toWellFormedString(input.value) }));
  input.addEventListener("compositionstart", () => (composing = input));
  input.addEventListener("compositionend", () => {
    composing = undefined;
    report({ text: toWellFormedString(input.value) });
  });
  input.addEventListener("focus", () => report({ has_focus: true }));
  // A blur also fires when the window loses the focus. The input then stays the active element.
  input.addEventListener("blur", () => report({ has_focus: input === document.activeElement }));
  // Keep the paste from files.js, which would try to open it as a game.
  input.addEventListener("paste", (event) => event.stopPropagation());
  input.addEventListener("keydown", (event) => {
    // Safari identifies the key that ends an IME composition only by keyCode 229.
    if (event.isComposing || event.keyCode === 229) return;
    if (event.key === "Enter") canvas.focus({ preventScroll: true });
    if (event.key === "Escape") report({ is_escaped: true });
  });
}

/**
 * Reports a swipe or wheel that starts on an input, so that the game can scroll the dialog around it.
 * @param {HTMLInputElement} input
 * @param {(distance: number) => void} onScroll
 */
function watchScrolling(input, onScroll) {
  let lastY = 0;
  input.addEventListener("pointerdown", ({ screenY }) => (lastY = screenY));
  input.addEventListener("pointermove", ({ screenY, pointerType }) => {
    if (pointerType === "touch") onScroll(screenY - lastY);
    lastY = screenY;
  });
  input.addEventListener("wheel", ({ deltaY, deltaMode }) => onScroll(-deltaY * (deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_HEIGHT)), { passive: true });
}

function focusedInput() {
  return [...inputs.values()].find((input) => input === document.activeElement);
}

/** @param {Field | undefined} field The field that has the game's focus, which an arrow key may have moved. */
function syncFocus(field) {
  const wanted = field && inputs.get(field.name);
  const isGameBehind = [...changes.values()].some((it) => it.has_focus !== undefined);
  if (isGameBehind || wanted === focusedInput() || !container.contains(document.activeElement)) return;
  (wanted ?? canvas).focus({ preventScroll: true });
  wanted?.select();
}

/** An on-screen keyboard covers the page without resizing it. This shifts the game up until the focused input is visible. */
function keepAboveKeyboard() {
  const [input, view] = [focusedInput(), window.visualViewport];
  const bottom = input ? container.offsetTop + input.offsetTop + input.offsetHeight + KEYBOARD_GAP : 0;
  const hasKeyboard = view && view.height * view.scale < document.documentElement.clientHeight - 1;
  const lift = hasKeyboard ? bottom - view.offsetTop - view.height : 0;
  container.style.transform = lift > 0 ? `translateY(${-lift}px)` : "";
}
