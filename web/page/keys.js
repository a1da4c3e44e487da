// Decides which key events go to the game and which to the browser.

import { isKeyHandledByElement } from "./controls.js";

const MODIFIERS = ["Shift", "Control", "Alt", "AltGraph", "Meta"];

/** @type {string | undefined} */
let consumedKey;

/** @param {HTMLCanvasElement} canvas The only element on which the game listens for keys. */
export function routeKeys(canvas) {
  /** @param {KeyboardEvent} event */
  const route = (event) => {
    if (event.key === "Tab") {
      // Leave Tab to the browser, which moves through the elements of controls.js.
      if (event.target === canvas) event.stopPropagation();
    } else if (event.target !== canvas) {
      // Forward every keyup, or the game would think that the key is still held.
      if (event.type === "keyup" || !isKeyHandledByElement(event)) forwardToCanvas(event, canvas);
    } else if (event.type === "keydown" && !MODIFIERS.includes(event.key)) {
      if (isForGame(event)) event.preventDefault();
      else event.stopPropagation();
    }
  };
  for (const type of /** @type {const} */ (["keydown", "keyup"])) canvas.parentElement?.addEventListener(type, route, { capture: true });
}

/**
 * @param {KeyboardEvent} event
 * @param {HTMLCanvasElement} canvas
 */
function forwardToCanvas(event, canvas) {
  const { type, key, code, location, repeat, shiftKey, ctrlKey, altKey, metaKey } = event;
  const held = { shiftKey, ctrlKey, altKey, metaKey, modifierAltGraph: event.getModifierState("AltGraph") };
  const copy = new KeyboardEvent(type, { key, code, location, repeat, ...held, bubbles: true, cancelable: true });
  const isConsumed = !canvas.dispatchEvent(copy);
  // Firefox would click the focused button on releasing a Space that the game has consumed.
  if (type === "keydown") consumedKey = isConsumed ? key : undefined;
  if (consumedKey === key) event.preventDefault();
  if (type === "keyup") consumedKey = undefined;
}

/**
 * Undo and redo are the game's only shortcuts with Ctrl or Cmd. A paste arrives as the browser's paste event.
 * @param {KeyboardEvent} event
 */
function isForGame(event) {
  const { key, code } = event;
  if (/^(F\d+$|Browser|Media|AudioVolume)/.test(key)) return false;
  // Firefox also reports a Mac's Option key as AltGraph.
  if (event.getModifierState("AltGraph")) return key.length === 1 && !event.metaKey;
  if (event.altKey) return false;
  if (!event.ctrlKey && !event.metaKey) return true;
  // As in src/app/input/key_press.rs, a non-Latin letter is identified by its physical key.
  return key >= "\u0370" ? /^Key[YZ]$/.test(code) : /^[yz]$/i.test(key);
}
