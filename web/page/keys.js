// Shares the keys between the game and the browser.

const MODIFIERS = ["Shift", "Control", "Alt", "AltGraph", "Meta"];

/** Presses of Tab that the game has yet to follow, less those of Shift+Tab. */
let tabSteps = 0;
let tabRoom = { back: 0, forth: 0 };

/** A game that has stopped would never let the focus go. */
const isCovered = () => document.querySelector("#cover:not([hidden], .leaving)") !== null;

export function takeTabSteps() {
  const steps = tabSteps;
  tabSteps = 0;
  return steps;
}

/**
 * How many steps stay within the game. The other end is src/app/ui/page_tabs.rs.
 * @param {number} back
 * @param {number} forth
 */
export function setTabRoom(back, forth) {
  tabRoom = { back, forth };
}

/**
 * @param {HTMLElement} stage It holds the canvas and the inputs.
 * @param {() => void} wake
 */
export function shareKeys(stage, wake) {
  /** @param {KeyboardEvent} event */
  const share = (event) => {
    if (event.key === "Tab") {
      event.stopPropagation();
      if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || isCovered()) return;
      tabSteps += event.shiftKey ? -1 : 1;
      if (-tabRoom.back <= tabSteps && tabSteps <= tabRoom.forth) event.preventDefault();
      wake();
    } else if (event.target instanceof HTMLCanvasElement && !MODIFIERS.includes(event.key)) {
      if (isForGame(event)) event.preventDefault();
      else event.stopPropagation();
    }
  };
  stage.addEventListener("keydown", share, { capture: true });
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
