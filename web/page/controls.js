// Keeps an invisible DOM element over each control, text and board point on the canvas, for screen readers and the Tab
// key. The Rust side is src/app/access/web.rs.

import { setControls } from "./gestures.js";
import { inputsForField } from "./inputs.js";

/**
 * @typedef {object} OutlineItem
 * @property {string} id
 * @property {"button" | "field" | "heading" | "picture" | "text"} kind
 * @property {string} name
 * @property {string | null} details
 * @property {boolean | null} isPressed
 * @property {boolean | null} isExpanded
 * @property {boolean} isDisabled
 * @property {number[]} place Left, top, width and height.
 * @property {import("./gestures.js").Gesture | null} gesture
 */

/**
 * @typedef {object} Outline
 * @property {[id: string, title: string] | null} dialog
 * @property {string} board The board's accessible name.
 * @property {OutlineItem[]} points
 * @property {OutlineItem[]} parts
 * @property {string | null} focus
 * @property {string | null} wayIn The id of the only board point that is a tab stop.
 */

const TAGS = { button: "button", heading: "h2", picture: "span", text: "p" };

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
const layer = /** @type {HTMLElement} */ (document.getElementById("controls"));
const board = document.createElement("div");
board.setAttribute("role", "group");

/** @type {Map<string, HTMLElement>} */
let elements = new Map();
/** The parent of the elements: the layer itself, or a dialog inside it. */
let container = layer;
/** @type {Map<string, string | undefined>} The id that last had the focus, for the screen and each covered dialog. */
const focusByScreen = new Map();
/** @type {[event: string, id: string][]} */
const requests = [];
/** @type {string | null} */
let gameFocus = null;
/** While the player uses a pointer, the DOM focus does not follow the game's focus. */
let isUsingPointer = false;
/** True while the DOM focus is being moved to match the game's. Such moves are not reported back, as they could be stale. */
let isSyncingFocus = false;
/** True after an arrow key on the board, when the game's focus may be ahead of the DOM's. */
let isArrowNavigating = false;
/** @type {Outline | undefined} */
let lastOutline;

/** @param {() => void} wake */
export function watchControls(wake) {
  for (const type of ["click", "focusin", "focusout"]) {
    layer.addEventListener(type, ({ target }) => {
      // A focusout also fires when the window loses the focus. The element then stays active, so ignore it.
      const stays = type === "focusout" && target === document.activeElement;
      if (!(target instanceof HTMLButtonElement) || stays || isSyncingFocus) return;
      isUsingPointer &&= type === "focusout";
      isArrowNavigating = false;
      requests.push([type, target.dataset.id ?? ""]);
      wake();
    });
  }
  // Tell the game that the canvas has the focus while any element of the layer has it.
  for (const [type, onCanvas] of /** @type {const} */ ([["focusin", "focus"], ["focusout", "blur"]])) {
    layer.addEventListener(type, ({ relatedTarget }) => isInLayer(relatedTarget) || canvas.dispatchEvent(new FocusEvent(onCanvas)));
  }
  addEventListener("pointerdown", ({ target }) => (isUsingPointer = !(target instanceof HTMLButtonElement)), { capture: true });
  addEventListener("keydown", trapTab, { capture: true });
}

/**
 * Whether the focused element handles this key itself, so that the game must not receive it.
 * @param {KeyboardEvent} event
 */
export function isKeyHandledByElement({ target, key }) {
  if (!(target instanceof HTMLButtonElement)) return target instanceof HTMLInputElement;
  isArrowNavigating ||= key.startsWith("Arrow") && board.contains(target);
  return ["Enter", " "].includes(key) && !(isArrowNavigating && board.contains(target));
}

export function takeRequests() {
  return requests.length ? JSON.stringify(requests.splice(0)) : undefined;
}

/** @param {string} json */
export function showOutline(json) {
  lastOutline = JSON.parse(json);
  // Deferred, because updating may fire focus events on the canvas, which the game cannot handle in mid-frame.
  queueMicrotask(() => lastOutline && render(lastOutline));
}

/** Attaches inputs that were created a frame after their field appeared in the outline. */
export function attachInputs() {
  const hasDetachedInput = lastOutline?.parts.some(({ kind, name }) => kind === "field" && inputsForField(name).some((input) => !input.isConnected));
  if (hasDetachedInput) queueMicrotask(() => lastOutline && render(lastOutline));
}

/** @param {unknown} target */
const isInLayer = (target) => target instanceof Node && layer.contains(target);

/** @param {Outline} outline */
function render({ dialog, board: boardName, points, parts, focus, wayIn }) {
  setControls(parts);
  const before = /** @type {HTMLElement | null} */ (document.activeElement);
  const hadFocus = before === canvas || isInLayer(before);
  const isNewScreen = dialog?.[0] !== container.dataset.id;
  const remembered = isNewScreen ? changeScreen(dialog?.[0], before) : undefined;
  if (dialog) setIfChanged(container, "aria-label", dialog[1]);
  setIfChanged(board, "aria-label", boardName);

  const old = elements;
  elements = new Map();
  /** @type {(part: OutlineItem, isStop: boolean) => HTMLElement[]} */
  const elementOf = (item, isTabStop) => {
    if (item.kind === "field") return inputsForField(item.name);
    const kept = old.get(item.id);
    const element = kept?.localName === TAGS[item.kind] ? kept : document.createElement(TAGS[item.kind]);
    elements.set(item.id, element);
    return [updateElement(element, item, isTabStop)];
  };
  reorderChildren(board, points.flatMap((point) => elementOf(point, point.id === wayIn)));
  reorderChildren(container, [...(points.length ? [board] : []), ...parts.flatMap((item) => elementOf(item, !item.isDisabled))]);

  const hasMoved = focus !== gameFocus && requests.length === 0;
  gameFocus = focus;
  if (!hadFocus) return;
  const fallback = dialog && !isUsingPointer ? container : canvas;
  const followed = hasMoved ? elements.get(focus ?? "") : undefined;
  const wanted = followed ?? elements.get(remembered ?? "");
  const isFocusReleased = hasMoved && focus === null && before instanceof HTMLButtonElement && !before.hasAttribute("aria-disabled");
  isSyncingFocus = followed !== undefined;
  if (wanted && !isUsingPointer) wanted.focus({ preventScroll: true });
  else if (isNewScreen || isFocusReleased || !before?.isConnected) fallback.focus({ preventScroll: true });
  isSyncingFocus = false;
}

/**
 * Switches to a dialog, or to the screen. If a dialog over it has just closed, returns the id that had the focus
 * before.
 * @param {string | undefined} dialog
 * @param {HTMLElement | null} focused
 */
function changeScreen(dialog, focused) {
  const key = dialog ?? "";
  focusByScreen.set(container.dataset.id ?? "", focused instanceof HTMLButtonElement ? focused.dataset.id : undefined);
  const [keys, remembered] = [[...focusByScreen.keys()], focusByScreen.get(key)];
  if (focusByScreen.has(key)) keys.slice(keys.indexOf(key)).forEach((it) => focusByScreen.delete(it));
  layer.replaceChildren();
  container = layer;
  if (dialog) {
    container = layer.appendChild(Object.assign(document.createElement("div"), { tabIndex: -1 }));
    // No aria-modal, with which VoiceOver would ignore #status. The screen's own elements are gone anyway.
    Object.entries({ role: "dialog", "data-id": dialog }).forEach(([name, value]) => setIfChanged(container, name, value));
  }
  return remembered;
}

/**
 * @param {HTMLElement} element
 * @param {OutlineItem} item
 * @param {boolean} isTabStop Whether the element is a tab stop.
 */
function updateElement(element, { id, kind, name, details, isPressed, isExpanded, isDisabled, place }, isTabStop) {
  const [left, top, width, height] = place.map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
  if (kind === "picture") {
    setIfChanged(element, "role", "img");
    setIfChanged(element, "aria-label", name);
  } else if (element.textContent !== name) {
    element.textContent = name;
  }
  if (kind === "button") {
    // Use aria-disabled: `disabled` would drop the focus, for example from Undo when nothing is left to undo.
    const attributes = { "data-id": id, tabindex: isTabStop ? 0 : -1, title: details, "aria-pressed": isPressed, "aria-expanded": isExpanded, "aria-disabled": isDisabled || null };
    Object.entries(attributes).forEach(([name, value]) => setIfChanged(element, name, value));
  }
  return element;
}

/**
 * Sets an attribute only if it has changed, because a screen reader may announce every write.
 * @param {HTMLElement} element
 * @param {string} name
 * @param {string | number | boolean | null} value
 */
function setIfChanged(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/**
 * Reorders the children without moving the focused one, because moving an element drops its focus.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} wanted
 */
function reorderChildren(parent, wanted) {
  [...parent.children].filter((child) => !wanted.some((it) => it === child)).forEach((child) => child.remove());
  /** @type {HTMLElement | null} */
  let next = null;
  for (const element of [...wanted].reverse()) {
    const isThere = element.parentElement === parent;
    if (!isThere || (element.nextSibling !== next && !element.contains(document.activeElement))) parent.insertBefore(element, next);
    next = element;
  }
}

/**
 * Keeps Tab inside an open dialog. Escape closes the dialog.
 * @param {KeyboardEvent} event
 */
function trapTab(event) {
  const { key, target, shiftKey, ctrlKey, metaKey, altKey } = event;
  isUsingPointer &&= target instanceof HTMLInputElement && key !== "Tab";
  if (key !== "Tab" || ctrlKey || metaKey || altKey || container === layer || !(target === canvas || isInLayer(target))) return;
  const stops = /** @type {HTMLElement[]} */ ([...container.querySelectorAll("input, [tabindex='0']")]);
  const [first, last] = shiftKey ? [stops.at(-1), stops[0]] : [stops[0], stops.at(-1)];
  if (target !== last && target !== container && target !== canvas) return;
  event.preventDefault();
  first?.focus({ preventScroll: true });
}
