import { execFileSync } from "node:child_process";

import { test as base, expect } from "@playwright/test";

import { serve } from "../tools/server.js";
import { DIST } from "../tools/site.js";

export { expect };
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** The lines that the native program prints. */
export function alquerque(...args) {
  return execFileSync(process.env.ALQUERQUE, args, { encoding: "utf8" }).split("\n").filter(Boolean);
}

/** Works the page by mouse or touch, and reads it as a screen reader would. */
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
    // A dialog measures itself out of sight before it takes its place.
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
      // So soon and so near, the game would take it for the second tap of a double tap.
      const last = this.lastPress;
      if (last && Math.hypot(x - last.x, y - last.y) < 50) await this.page.waitForTimeout(500);
      this.lastPress = { x, y };
      await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
      await this.frames(/^[a-i][1-9]$/.test(label) ? 2 : 6);
    }
  }

  /** Enters a turn, and insists on it if it misses a capture. */
  async play(turn) {
    await this.settled();
    await this.press(...turn.match(/[a-i][1-9]/g));
    await this.settled();
    for (const label of ["Stop here", "Play anyway"]) {
      if (await this.offers(label)) await this.press(label);
    }
  }

  async offers(label) {
    return (await this.inspect()).controls.some(([name]) => name === label);
  }

  /** Everything in the browser's storage, after putting these texts there. */
  stored(texts = {}) {
    // As JSON, which carries half a surrogate pair.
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
  async prepare(texts) {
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

  async photograph(name) {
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
    const faults = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.url().includes(new URL(site.url).origin) || faults.push(`foreign ${request.url()}`));
    await use(new Player(page, site.url, hasTouch));
    expect(faults.filter((fault) => !expectedErrors.test(fault))).toEqual([]);
  },
});
