// Text that goes out by the clipboard or the share sheet, and the address that links lead to.

import { perform } from "./gestures.js";

/** @typedef {"Copied" | "Shared" | "Cancelled" | "Refused"} Delivery As in src/platform/delivery.rs. */

/** @type {Delivery[]} */
const reports = [];

/** The publisher's, or else this page's. A frame's own address is its host's plumbing, and not one to share. */
export function siteAddress() {
  return document.documentElement.dataset.site || (window.top === window ? location.origin + location.pathname : undefined);
}

/** A frame that is not allowed to open it is told so here. */
export const hasShareSheet = () => navigator.canShare?.({ text: "Alquerque" }) ?? false;

export const takeDelivery = () => reports.shift();

/** @param {string} text */
export async function copy(text) {
  reports.push(await perform({ kind: "copy", text }));
}

/** @param {string} text */
export async function send(text) {
  reports.push(await perform({ kind: "send", text }));
}

/**
 * @param {string} text
 * @returns {Promise<Delivery>}
 */
export async function toShareSheet(text) {
  // Nothing may be awaited before the clipboard is tried, or the press would be over.
  if (!hasShareSheet()) return toClipboard(text);
  try {
    await navigator.share({ text });
    return "Shared";
  } catch (error) {
    // Otherwise this frame may not open it.
    const isCancelled = error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
    return isCancelled ? "Cancelled" : toClipboard(text);
  }
}

/**
 * @param {string} text
 * @returns {Promise<Delivery>}
 */
export async function toClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
    return "Copied";
  } catch {
    return copyBySelecting(text) ? "Copied" : "Refused";
  }
}

/**
 * The old way, which is all that itch.io's frame allows.
 * @param {string} text
 */
function copyBySelecting(text) {
  const focused = document.activeElement;
  const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  area.style.cssText = "position: fixed; top: 0; opacity: 0";
  document.body.append(area);
  area.select();
  const isCopied = document.execCommand("copy");
  area.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return isCopied;
}
