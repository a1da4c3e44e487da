// Imports files and text from the file picker, a drop or the clipboard, and exports files.

import { takeOrStartAction } from "./gestures.js";
import { toWellFormedString } from "./storage.js";

// One byte over the game's limit, so that the game can tell that a file is too large.
const MAX_BYTES = 64 * 1024 * 1024 + 1;

/** @type {(Uint8Array | string)[]} Imports that the game has yet to take. A string is an error as JSON: see src/platform/incoming.rs. */
const imports = [];
let onImport = () => {};

/** @param {Blob | Promise<Blob>} content */
async function queueImport(content) {
  try {
    const blob = await content;
    const isEmptyText = blob.size === 0 && !(blob instanceof File);
    imports.push(isEmptyText ? JSON.stringify("ClipboardEmpty") : new Uint8Array(await blob.slice(0, MAX_BYTES).arrayBuffer()));
  } catch (error) {
    const failure = content instanceof File ? { Unreadable: { name: toWellFormedString(content.name), detail: toWellFormedString(error) } } : "ClipboardRefused";
    imports.push(JSON.stringify(failure));
  }
  onImport();
}

/** @param {() => void} wake */
export function watchDropsAndPastes(wake) {
  onImport = wake;
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const accept = (event, data) => {
    if (event.type === "drop") event.preventDefault();
    if (data) void queueImport(data.files[0] ?? new Blob([data.getData("text/plain").trim()]));
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => accept(event, event.dataTransfer));
  addEventListener("paste", (event) => accept(event, event.clipboardData));
}

export function takeArrival() {
  const next = imports.shift();
  if (typeof next === "string") throw next;
  return next;
}

/** WebKit ignores a file picker whose input is not in the document. */
const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
picker.onchange = async () => {
  if (picker.files?.[0]) await queueImport(picker.files[0]);
  // Reset the input, or choosing the same file again would fire no change event.
  picker.value = "";
};

export async function showFilePicker() {
  document.body.append(picker);
  picker.click();
}

export const readClipboard = async () => new Blob([(await navigator.clipboard.readText()).trim()]);

export const openFile = () => void takeOrStartAction({ kind: "openFile" });

export const showNotices = async () => void open("third-party-notices.txt");

export const openNotices = () => void takeOrStartAction({ kind: "openNotices" });

export const paste = () => void queueImport(takeOrStartAction({ kind: "paste" }));

/** @param {File} file */
function download(file) {
  // Some browsers would show a file of a type that they know, instead of saving it.
  const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Exports through the share sheet if it accepts the file, and otherwise as a download.
 * @param {File} file
 */
async function shareOrDownload(file) {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    // The player has closed the sheet, or it is still open from an earlier press.
    const isCancelled = error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
    if (!isCancelled) download(file);
  }
}

/** @type {(name: string, bytes: Uint8Array<ArrayBuffer>) => void} */
export const saveFile = (name, bytes) => download(new File([bytes], name));

/** @type {(name: string, bytes: Uint8Array<ArrayBuffer>) => void} */
export const shareFile = (name, bytes) => void shareOrDownload(new File([bytes], name, { type: "application/json" }));

/** @type {File | undefined} The latest clip, kept here so that a press can share it during its gesture. */
let clip;

/** @type {(name: string, bytes: Uint8Array<ArrayBuffer>) => void} */
export const prepareClip = (name, bytes) => void (clip = new File([bytes], name, { type: "image/gif" }));

export const canShareClip = () => clip !== undefined && (navigator.canShare?.({ files: [clip] }) ?? false);

export async function clipToShareSheet() {
  if (clip) await shareOrDownload(clip);
}

export const shareClip = () => void takeOrStartAction({ kind: "shareClip" });
