// An element for each of the game's controls, texts and points, for screen readers and for Tab.
// They lie unseen over what the canvas draws. The other end is src/app/access/page.rs.

import { setControls } from "./gestures.js";
import { inputNamed } from "./inputs.js";

/**
 * @typedef {object} Part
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
 * @property {string} board Its name.
 * @property {Part[]} points
 * @property {Part[]} parts
 * @property {string | null} focus
 * @property {string | null} wayIn The one point that Tab stops at.
 */

const TAGS = { button: "button", heading: "h2", picture: "span", text: "p" };

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
const layer = /** @type {HTMLElement} */ (document.getElementById("controls"));
const board = document.createElement("div");
board.setAttribute("role", "group");

/** @type {Map<string, HTMLElement>} */
let elements = new Map();
/** What holds them: the layer itself, or a dialog in it. */
let holder = layer;
/** @type {Map<string, string | undefined>} For the screen and each dialog under the one on top, what had the focus. */
const trail = new Map();
/** @type {[event: string, id: string][]} */
const requests = [];
/** @type {string | null} */
let gamesFocus = null;
/** Whoever works the canvas by pointer has no use for a focus that jumps about. */
let isPointing = false;
/** The game is not told of its own moves of the focus, since it may have moved on by then. */
let isFollowing = false;
/** Once an arrow has moved the focus, the game knows sooner than the page where that is. */
let isSteered = false;
/** @type {Outline | undefined} */
let last;

/** @param {() => void} wake */
export function watchControls(wake) {
  for (const type of ["click", "focusin", "focusout"]) {
    layer.addEventListener(type, ({ target }) => {
      // It keeps its place while another window is in front.
      const stays = type === "focusout" && target === document.activeElement;
      if (!(target instanceof HTMLButtonElement) || stays || isFollowing) return;
      isPointing &&= type === "focusout";
      isSteered = false;
      requests.push([type, target.dataset.id ?? ""]);
      wake();
    });
  }
  // To the game, the canvas has the focus for as long as any of these has.
  for (const [type, onCanvas] of /** @type {const} */ ([["focusin", "focus"], ["focusout", "blur"]])) {
    layer.addEventListener(type, ({ relatedTarget }) => isOurs(relatedTarget) || canvas.dispatchEvent(new FocusEvent(onCanvas)));
  }
  addEventListener("pointerdown", ({ target }) => (isPointing = !(target instanceof HTMLButtonElement)), { capture: true });
  addEventListener("keydown", goRound, { capture: true });
}

/**
 * Whether a key that is pressed on one of these elements is its own, and not the game's.
 * @param {KeyboardEvent} event
 */
export function keepsKey({ target, key }) {
  if (!(target instanceof HTMLButtonElement)) return target instanceof HTMLInputElement;
  isSteered ||= key.startsWith("Arrow") && board.contains(target);
  return ["Enter", " "].includes(key) && !(isSteered && board.contains(target));
}

export function takeRequests() {
  return requests.length ? JSON.stringify(requests.splice(0)) : undefined;
}

/** @param {string} json */
export function showOutline(json) {
  last = JSON.parse(json);
  // The game listens for the canvas's focus, and must not hear of it in the middle of a frame.
  queueMicrotask(() => last && show(last));
}

/** An input can come a frame later than its field. */
export function placeInputs() {
  const isAdrift = last?.parts.some(({ kind, name }) => kind === "field" && inputNamed(name).some((input) => !input.isConnected));
  if (isAdrift) queueMicrotask(() => last && show(last));
}

/** @param {unknown} target */
const isOurs = (target) => target instanceof Node && layer.contains(target);

/** @param {Outline} outline */
function show({ dialog, board: boardName, points, parts, focus, wayIn }) {
  setControls(parts);
  const before = /** @type {HTMLElement | null} */ (document.activeElement);
  const hadFocus = before === canvas || isOurs(before);
  const isNewScreen = dialog?.[0] !== holder.dataset.id;
  const remembered = isNewScreen ? changeScreen(dialog?.[0], before) : undefined;
  if (dialog) set(holder, "aria-label", dialog[1]);
  set(board, "aria-label", boardName);

  const old = elements;
  elements = new Map();
  /** @type {(part: Part, isStop: boolean) => HTMLElement[]} */
  const elementOf = (part, isStop) => {
    if (part.kind === "field") return inputNamed(part.name);
    const kept = old.get(part.id);
    const element = kept?.localName === TAGS[part.kind] ? kept : document.createElement(TAGS[part.kind]);
    elements.set(part.id, element);
    return [describe(element, part, isStop)];
  };
  arrange(board, points.flatMap((point) => elementOf(point, point.id === wayIn)));
  arrange(holder, [...(points.length ? [board] : []), ...parts.flatMap((part) => elementOf(part, !part.isDisabled))]);

  const hasMoved = focus !== gamesFocus && requests.length === 0;
  gamesFocus = focus;
  if (!hadFocus) return;
  const home = dialog && !isPointing ? holder : canvas;
  const followed = hasMoved ? elements.get(focus ?? "") : undefined;
  const wanted = followed ?? elements.get(remembered ?? "");
  const isLetGo = hasMoved && focus === null && before instanceof HTMLButtonElement && !before.hasAttribute("aria-disabled");
  isFollowing = followed !== undefined;
  if (wanted && !isPointing) wanted.focus({ preventScroll: true });
  else if (isNewScreen || isLetGo || !before?.isConnected) home.focus({ preventScroll: true });
  isFollowing = false;
}

/**
 * Returns what had the focus when this screen was last on top, if a dialog over it has just closed.
 * @param {string | undefined} dialog
 * @param {HTMLElement | null} focused
 */
function changeScreen(dialog, focused) {
  const key = dialog ?? "";
  trail.set(holder.dataset.id ?? "", focused instanceof HTMLButtonElement ? focused.dataset.id : undefined);
  const [keys, remembered] = [[...trail.keys()], trail.get(key)];
  if (trail.has(key)) keys.slice(keys.indexOf(key)).forEach((it) => trail.delete(it));
  layer.replaceChildren();
  holder = layer;
  if (dialog) {
    holder = layer.appendChild(Object.assign(document.createElement("div"), { tabIndex: -1 }));
    Object.entries({ role: "dialog", "aria-modal": "true", "data-id": dialog }).forEach(([name, value]) => set(holder, name, value));
  }
  return remembered;
}

/**
 * @param {HTMLElement} element
 * @param {Part} part
 * @param {boolean} isStop Whether Tab stops at it.
 */
function describe(element, { id, kind, name, details, isPressed, isExpanded, isDisabled, place }, isStop) {
  const [left, top, width, height] = place.map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
  if (kind === "picture") {
    set(element, "role", "img");
    set(element, "aria-label", name);
  } else if (element.textContent !== name) {
    element.textContent = name;
  }
  if (kind === "button") {
    // Not `disabled`, which would throw the focus off an Undo that has nothing more to undo.
    const attributes = { "data-id": id, tabindex: isStop ? 0 : -1, title: details, "aria-pressed": isPressed, "aria-expanded": isExpanded, "aria-disabled": isDisabled || null };
    Object.entries(attributes).forEach(([name, value]) => set(element, name, value));
  }
  return element;
}

/**
 * A screen reader may repeat whatever is set, even to what it was.
 * @param {HTMLElement} element
 * @param {string} name
 * @param {string | number | boolean | null} value
 */
function set(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/**
 * Moves everything round the one that has the focus, which would lose it by moving.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} wanted
 */
function arrange(parent, wanted) {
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
 * A dialog keeps Tab until it is closed, which Escape does.
 * @param {KeyboardEvent} event
 */
function goRound(event) {
  const { key, target, shiftKey, ctrlKey, metaKey, altKey } = event;
  isPointing &&= target instanceof HTMLInputElement && key !== "Tab";
  if (key !== "Tab" || ctrlKey || metaKey || altKey || holder === layer || !(target === canvas || isOurs(target))) return;
  const stops = /** @type {HTMLElement[]} */ ([...holder.querySelectorAll("input, [tabindex='0']")]);
  const [first, last] = shiftKey ? [stops.at(-1), stops[0]] : [stops[0], stops.at(-1)];
  if (target !== last && target !== holder && target !== canvas) return;
  event.preventDefault();
  first?.focus({ preventScroll: true });
}
