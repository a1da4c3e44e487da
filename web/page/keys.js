// Shares the keys between the game and the browser.

import { keepsKey } from "./controls.js";

const MODIFIERS = ["Shift", "Control", "Alt", "AltGraph", "Meta"];

/** @type {string | undefined} */
let takenKey;

/** @param {HTMLCanvasElement} canvas The game listens there, and nowhere else. */
export function shareKeys(canvas) {
  /** @param {KeyboardEvent} event */
  const share = (event) => {
    if (event.key === "Tab") {
      // It is the browser's, which takes it through the elements of controls.js.
      if (event.target === canvas) event.stopPropagation();
    } else if (event.target !== canvas) {
      // The game hears of every release, or it would take a key to be held for ever.
      if (event.type === "keyup" || !keepsKey(event)) passOn(event, canvas);
    } else if (event.type === "keydown" && !MODIFIERS.includes(event.key)) {
      if (isForGame(event)) event.preventDefault();
      else event.stopPropagation();
    }
  };
  for (const type of /** @type {const} */ (["keydown", "keyup"])) canvas.parentElement?.addEventListener(type, share, { capture: true });
}

/**
 * @param {KeyboardEvent} event
 * @param {HTMLCanvasElement} canvas
 */
function passOn(event, canvas) {
  const { type, key, code, location, repeat, shiftKey, ctrlKey, altKey, metaKey } = event;
  const held = { shiftKey, ctrlKey, altKey, metaKey, modifierAltGraph: event.getModifierState("AltGraph") };
  const copy = new KeyboardEvent(type, { key, code, location, repeat, ...held, bubbles: true, cancelable: true });
  const isTaken = !canvas.dispatchEvent(copy);
  // Firefox would click a button at the release of a Space that the game has taken.
  if (type === "keydown") takenKey = isTaken ? key : undefined;
  if (takenKey === key) event.preventDefault();
  if (type === "keyup") takenKey = undefined;
}

/**
 * Of all combinations, the game has only undo and redo. It hears of a paste from the browser.
 * @param {KeyboardEvent} event
 */
function isForGame(event) {
  const { key, code } = event;
  if (/^(F\d+$|Browser|Media|AudioVolume)/.test(key)) return false;
  // Firefox takes a Mac's Option for AltGr too.
  if (event.getModifierState("AltGraph")) return key.length === 1 && !event.metaKey;
  if (event.altKey) return false;
  if (!event.ctrlKey && !event.metaKey) return true;
  // As in src/app/input/strokes.rs, a letter of another script goes by its place.
  return key >= "\u0370" ? /^Key[YZ]$/.test(code) : /^[yz]$/i.test(key);
}
