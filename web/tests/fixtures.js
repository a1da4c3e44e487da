import { execFileSync } from "node:child_process";

import { test as base, expect } from "@playwright/test";

import { serve } from "../tools/server.js";
import { DIST } from "../tools/site.js";

export { expect };
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 1, hasTouch: true, isMobile: true };
/** For tests that depend on the pixel ratio. Software rendering is much slower with four times the pixels. */
export const HIGH_DPI_PHONE = { ...PHONE, deviceScaleFactor: 2 };

/** An init script. Without Web Audio there is no music, so the engine has the only worker. */
export const removeWebAudio = () => delete window.AudioContext;

/** Runs the native program, and returns its output lines. */
export function alquerque(...args) {
  return execFileSync(process.env.ALQUERQUE, args, { encoding: "utf8" }).split("\n").filter(Boolean);
}

/** Drives the page by mouse or touch, and reads it as a screen reader would. */
export class Player {
  constructor(page, url, hasTouch) {
    Object.assign(this, { page, url, hasTouch, status: page.locator("#status"), message: page.locator("#message") });
  }

  visit(fragment = "") {
    return this.page.goto(`${this.url}?inspect${fragment}`);
  }

  async open(fragment) {
    await this.visit(fragment);
    await this.ready();
  }

  /** A newcomer's page opens on the journey. This is a player who has changed a choice in New game. */
  async seedFreePlayer() {
    const data = { new_game: { watched_levels: [2, 2] } };
    await this.seedStorage({ settings: JSON.stringify({ version: 5, saved_at: 0, data }) });
  }

  async openFreeGame() {
    await this.seedFreePlayer();
    await this.open();
  }

  async ready() {
    await expect(this.page.locator("#cover")).toBeHidden();
    await this.settled();
  }

  async inspect() {
    const [animating, controls] = JSON.parse(await this.page.locator("#game").getAttribute("data-controls"));
    return { animating, controls };
  }

  frames(count) {
    return this.page.evaluate(async (count) => {
      while (count--) await new Promise(requestAnimationFrame);
    }, count);
  }

  async settled() {
    await this.frames(3);
    await expect.poll(async () => (await this.inspect()).animating).toBe(false);
  }

  async find(label) {
    const found = async () => (await this.inspect()).controls.findLast(([name]) => name === label);
    // A dialog is laid out invisibly for a frame before it moves into place.
    const isInPlace = async () => {
      const before = await found();
      await this.frames(2);
      return before !== undefined && String(before) === String(await found());
    };
    await expect.poll(isInPlace, { message: `a control named ${label}` }).toBe(true);
    return (await found()).slice(1);
  }

  /** Presses buttons by their labels, and points by their names. */
  async press(...labels) {
    for (const label of labels) {
      const [x, y] = await this.find(label);
      // Wait, or the game would ignore this press as the second half of a double tap.
      const last = this.lastPress;
      if (last && Math.hypot(x - last.x, y - last.y) < 50) await this.page.waitForTimeout(500);
      this.lastPress = { x, y };
      await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
      await this.frames(/^[a-i][1-9]$/.test(label) ? 2 : 6);
    }
  }

  /** Enters a turn, and confirms it if it misses a capture. */
  async play(turn) {
    await this.settled();
    await this.press(...turn.match(/[a-i][1-9]/g));
    await this.settled();
    for (const label of ["Stop here", "Play anyway"]) {
      if (await this.hasControl(label)) await this.press(label);
    }
  }

  async hasControl(label) {
    return (await this.inspect()).controls.some(([name]) => name === label);
  }

  /** Writes these entries to IndexedDB, and returns all its entries. */
  stored(texts = {}) {
    // Passed as JSON, which preserves lone surrogates.
    return this.page.evaluate(async (json) => {
      const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const opening = indexedDB.open("alquerque");
      opening.onupgradeneeded = () => opening.result.createObjectStore("texts");
      const database = await resultOf(opening);
      const store = database.transaction("texts", "readwrite").objectStore("texts");
      Object.entries(JSON.parse(json)).forEach(([key, text]) => store.put(text, key));
      const [keys, values] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
      await new Promise((resolve) => (store.transaction.oncomplete = resolve));
      database.close();
      return Object.fromEntries(keys.map((key, index) => [key, values[index].toWellFormed()]));
    }, JSON.stringify(texts));
  }

  /** Fills the browser's storage before the game is opened. */
  async seedStorage(texts) {
    await this.page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }));
    await this.page.goto(`${this.url}blank`);
    await this.stored(texts);
  }

  hasStored(text) {
    return expect.poll(async () => Object.values(await this.stored()).join()).toContain(text);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async screenshot(name) {
    await this.settled();
    await this.page.screenshot({ path: `test-results/${name}.png` });
  }
}

export const test = base.extend({
  folder: [DIST, { option: true }],
  gzip: [false, { option: true }],
  /** Console errors that a test causes on purpose. */
  expectedErrors: [/$^/, { option: true }],

  site: async ({ folder, gzip }, use) => {
    const site = await serve(folder, { path: "/games/alquerque/", gzip });
    await use(site);
    site.stop();
  },

  player: async ({ page, site, hasTouch, expectedErrors }, use) => {
    const errors = [];
    // Offline, the browser logs the failed download of music or drawings that it has not kept. The game goes on without them.
    const isAboutOptionalFile = (message) => /\/extra\/(music|emblems|map)\./.test(message.location().url) && message.text().startsWith("Failed to load resource");
    page.on("console", (message) => message.type() === "error" && !isAboutOptionalFile(message) && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("request", (request) => request.url().includes(new URL(site.url).origin) || errors.push(`foreign ${request.url()}`));
    await use(new Player(page, site.url, hasTouch));
    expect(errors.filter((error) => !expectedErrors.test(error))).toEqual([]);
  },
});
