// Files and text that come in by a dialog, a drop or the clipboard, and files that go out.

import { perform } from "./gestures.js";
import { textOf } from "./storage.js";

// One byte more than the game reads of a file, which is enough for it to refuse it.
const MOST_BYTES = 64 * 1024 * 1024 + 1;

/** @type {(Uint8Array | string)[]} A string says why nothing came: a FileFault of src/platform/arrival.rs, as JSON. */
const inbox = [];
let onArrival = () => {};

/** @param {Blob | Promise<Blob>} content */
async function deliver(content) {
  try {
    const blob = await content;
    const isEmptyText = blob.size === 0 && !(blob instanceof File);
    inbox.push(isEmptyText ? JSON.stringify("ClipboardEmpty") : new Uint8Array(await blob.slice(0, MOST_BYTES).arrayBuffer()));
  } catch (error) {
    const fault = content instanceof File ? { Unreadable: { name: textOf(content.name), detail: textOf(error) } } : "ClipboardRefused";
    inbox.push(JSON.stringify(fault));
  }
  onArrival();
}

/** @param {() => void} wake */
export function watchDropsAndPastes(wake) {
  onArrival = wake;
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const accept = (event, data) => {
    if (event.type === "drop") event.preventDefault();
    if (data) void deliver(data.files[0] ?? new Blob([data.getData("text/plain").trim()]));
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => accept(event, event.dataTransfer));
  addEventListener("paste", (event) => accept(event, event.clipboardData));
}

export function takeArrival() {
  const arrival = inbox.shift();
  if (typeof arrival === "string") throw arrival;
  return arrival;
}

/** WebKit drops a chooser whose input is not in the document. */
const chooser = Object.assign(document.createElement("input"), { type: "file", hidden: true });
chooser.onchange = async () => {
  if (chooser.files?.[0]) await deliver(chooser.files[0]);
  // Otherwise choosing the same file again would be no change.
  chooser.value = "";
};

export async function showChooser() {
  document.body.append(chooser);
  chooser.click();
}

export const readClipboard = async () => new Blob([(await navigator.clipboard.readText()).trim()]);

export const openFile = () => void perform({ kind: "openFile" });

export const paste = () => void deliver(perform({ kind: "paste" }));

/**
 * By the share sheet, where that takes files, and else as a download.
 * @param {string} name
 * @param {string} text
 */
export async function shareFile(name, text) {
  try {
    await navigator.share({ files: [new File([text], name, { type: "application/json" })] });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) saveFile(name, text);
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
