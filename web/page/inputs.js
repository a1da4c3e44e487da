// A real input over each of the game's text fields. The other end is src/app/ui/page_inputs.rs.

import { textOf } from "./storage.js";

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {string} text
 * @property {number} mostLetters
 * @property {number[]} place Left, top, width and height.
 * @property {number[]} cut How much has been scrolled out of sight at the top, right, bottom and left.
 * @property {boolean} isTurned
 * @property {number} letterSize
 * @property {string} ink
 * @property {string} accent
 * @property {boolean} hasFocus
 */

/** @typedef {{ name: string, text?: string, has_focus?: boolean, pulled?: number, is_escaped?: boolean }} News As in src/app/ui/widgets/page_input.rs. */

/** iOS zooms in on an input with smaller letters. */
const LEAST_LETTER_SIZE = 16;
const KEYBOARD_GAP = 8;
const LINE_HEIGHT = 40;

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
const stage = /** @type {HTMLElement} */ (canvas.parentElement);

/** @type {Map<string, HTMLInputElement>} */
const inputs = new Map();
/** @type {Map<string, News>} */
const news = new Map();
/** @type {News[]} What this frame has been told. The game's answer comes in the next. */
let told = [];
/** @type {HTMLInputElement | undefined} */
let composing;
let onNews = () => {};

/** @param {() => void} wake */
export function watchInputs(wake) {
  onNews = wake;
  for (const type of ["resize", "scroll"]) window.visualViewport?.addEventListener(type, keepAboveKeyboard);
}

export function takeInputNews() {
  told = [...news.values()];
  news.clear();
  return told.length ? JSON.stringify(told) : undefined;
}

/**
 * None, until its field has been drawn.
 * @param {string} name
 */
export const inputNamed = (name) => [inputs.get(name) ?? []].flat();

/** @param {string} json Every field that is on show. */
export function showInputs(json) {
  const fields = /** @type {Field[]} */ (JSON.parse(json));
  fields.forEach(show);
  // The game listens for the canvas's focus, and must not hear of it in the middle of a frame.
  queueMicrotask(() => {
    const gone = [...inputs].filter(([name]) => !fields.some((field) => field.name === name));
    followFocus(fields.find((field) => field.hasFocus));
    for (const [name, input] of gone) {
      if (input === document.activeElement) canvas.focus({ preventScroll: true });
      input.remove();
      inputs.delete(name);
    }
    if (focusedInput()) keepAboveKeyboard();
  });
}

/** @param {Field} field */
function show({ name, text, mostLetters, place, cut, isTurned, letterSize, ink, accent }) {
  const input = inputs.get(name) ?? add(name);
  const [left, top, width, height] = place.map((length) => `${length}px`);
  Object.assign(input.style, {
    left,
    top,
    width,
    height,
    clipPath: `inset(${cut.join("px ")}px)`,
    transform: isTurned ? "rotate(180deg)" : "",
    fontSize: `${Math.max(letterSize, LEAST_LETTER_SIZE)}px`,
    color: ink,
    caretColor: accent,
  });
  input.maxLength = mostLetters;
  // The game has the last word on the text, once it has heard the player out.
  const isEdited = [...told, ...news.values()].some((it) => it.name === name && it.text !== undefined);
  if (!isEdited && input !== composing && input.value !== text) input.value = text;
}

/** @param {string} name */
function add(name) {
  const input = Object.assign(document.createElement("input"), { autocomplete: "off", spellcheck: false, enterKeyHint: "done", dir: "auto" });
  input.setAttribute("aria-label", name);
  input.setAttribute("autocorrect", "off");
  /** @param {Partial<News>} change */
  const tell = (change) => {
    news.set(name, { ...news.get(name), ...change, name });
    onNews();
  };
  watchTyping(input, tell);
  watchPulling(input, (distance) => tell({ pulled: (news.get(name)?.pulled ?? 0) + distance }));
  inputs.set(name, input);
  // controls.js gives it its place among the others.
  return input;
}

/**
 * @param {HTMLInputElement} input
 * @param {(change: Partial<News>) => void} tell
 */
function watchTyping(input, tell) {
  input.addEventListener("input", () => tell({ text: textOf(input.value) }));
  input.addEventListener("compositionstart", () => (composing = input));
  input.addEventListener("compositionend", () => {
    composing = undefined;
    tell({ text: textOf(input.value) });
  });
  input.addEventListener("focus", () => tell({ has_focus: true }));
  // It keeps its place while another window is in front.
  input.addEventListener("blur", () => tell({ has_focus: input === document.activeElement }));
  // What is pasted here is not a game to open.
  input.addEventListener("paste", (event) => event.stopPropagation());
  input.addEventListener("keydown", (event) => {
    // Safari marks the key that ends a composition only by this code.
    if (event.isComposing || event.keyCode === 229) return;
    if (event.key === "Enter") canvas.focus({ preventScroll: true });
    if (event.key === "Escape") tell({ is_escaped: true });
  });
}

/**
 * A swipe or a wheel that starts on an input scrolls its dialog, as it would anywhere else.
 * @param {HTMLInputElement} input
 * @param {(distance: number) => void} pull
 */
function watchPulling(input, pull) {
  let lastY = 0;
  input.addEventListener("pointerdown", ({ screenY }) => (lastY = screenY));
  input.addEventListener("pointermove", ({ screenY, pointerType }) => {
    if (pointerType === "touch") pull(screenY - lastY);
    lastY = screenY;
  });
  input.addEventListener("wheel", ({ deltaY, deltaMode }) => pull(-deltaY * (deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_HEIGHT)), { passive: true });
}

function focusedInput() {
  return [...inputs.values()].find((input) => input === document.activeElement);
}

/** @param {Field | undefined} field The one that has the game's focus, as after an arrow key. */
function followFocus(field) {
  const wanted = field && inputs.get(field.name);
  const isGameBehind = [...news.values()].some((it) => it.has_focus !== undefined);
  if (isGameBehind || wanted === focusedInput() || !stage.contains(document.activeElement)) return;
  (wanted ?? canvas).focus({ preventScroll: true });
  wanted?.select();
}

/** A keyboard on the screen covers the page without resizing it. This lifts the game by whatever the browser has not. */
function keepAboveKeyboard() {
  const [input, view] = [focusedInput(), window.visualViewport];
  const bottom = input ? stage.offsetTop + input.offsetTop + input.offsetHeight + KEYBOARD_GAP : 0;
  const hasKeyboard = view && view.height * view.scale < document.documentElement.clientHeight - 1;
  const lift = hasKeyboard ? bottom - view.offsetTop - view.height : 0;
  stage.style.transform = lift > 0 ? `translateY(${-lift}px)` : "";
}
