// Sends text to the clipboard or the share sheet, and gives the base address for links.

import { takeOrStartAction } from "./gestures.js";

/** @typedef {"Copied" | "Shared" | "Cancelled" | "Refused"} ShareResult As in src/platform/share_result.rs. */

/** @type {ShareResult[]} */
const results = [];

/** The address set at build time, or else this page's. An iframe's address is internal to its host, so it is never shared. */
export function siteAddress() {
  return document.documentElement.dataset.site || (window.top === window ? location.origin + location.pathname : undefined);
}

/** False in an iframe that lacks permission to share. */
export const hasShareSheet = () => navigator.canShare?.({ text: "Alquerque" }) ?? false;

export const takeDelivery = () => results.shift();

/** @param {string} text */
export async function copy(text) {
  results.push(await takeOrStartAction({ kind: "copy", text }));
}

/** @param {string} text */
export async function send(text) {
  results.push(await takeOrStartAction({ kind: "send", text }));
}

/**
 * @param {string} text
 * @returns {Promise<ShareResult>}
 */
export async function toShareSheet(text) {
  // Await nothing before trying the clipboard, or the user gesture would have expired.
  if (!hasShareSheet()) return toClipboard(text);
  try {
    await navigator.share({ text });
    return "Shared";
  } catch (error) {
    // Any other error means that this iframe may not share, so fall back to the clipboard.
    const isCancelled = error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
    return isCancelled ? "Cancelled" : toClipboard(text);
  }
}

/**
 * @param {string} text
 * @returns {Promise<ShareResult>}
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
 * Copies with execCommand, which is the only method that itch.io's iframe allows.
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
