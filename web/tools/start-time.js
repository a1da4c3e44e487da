// Prints how long a first visit takes to start, with and without a limit on the network.
// Arguments: the folders of the sites to compare, by default the built one. Their runs alternate.

/* global document, MutationObserver */

import { chromium } from "@playwright/test";

import config from "../playwright.config.js";
import { serve } from "./server.js";
import { DIST } from "./site.js";

/** @typedef {{ takesInput: number, uncovered: number }} Times Milliseconds from the request for the page. */

const ROUNDS = 5;
const NETWORKS = [
  { name: "no limit", gzip: false, bytesPerSecond: -1 },
  { name: "10 Mbit/s, gzip", gzip: true, bytesPerSecond: 10e6 / 8 },
];

/** In the page: notes when the loading screen lets presses through, and when it has faded out. */
function watchCover() {
  const times = new Promise((resolve) => {
    let takesInput = 0;
    new MutationObserver(() => {
      const cover = document.getElementById("cover");
      if (cover?.classList.contains("leaving")) takesInput ||= performance.now();
      if (cover?.hidden) resolve({ takesInput, uncovered: performance.now() });
    }).observe(document, { subtree: true, attributeFilter: ["class", "hidden"] });
  });
  Object.assign(globalThis, { times });
}

/**
 * Each visit has a new browser, so that nothing is cached.
 * @param {string} url
 * @param {number} downloadThroughput
 * @returns {Promise<Times>}
 */
async function visit(url, downloadThroughput) {
  const browser = await chromium.launch(config.use?.launchOptions);
  try {
    const page = await browser.newPage({ viewport: config.use?.viewport });
    // Let the browser finish its own start.
    await page.waitForTimeout(1000);
    const session = await page.context().newCDPSession(page);
    if (downloadThroughput > 0) {
      await session.send("Network.enable");
      await session.send("Network.emulateNetworkConditions", { offline: false, latency: 20, downloadThroughput, uploadThroughput: -1 });
    }
    await page.addInitScript(watchCover);
    await page.goto(url);
    return await page.evaluate("times");
  } finally {
    await browser.close();
  }
}

const folders = process.argv.length > 2 ? process.argv.slice(2) : [DIST];
for (const { name, gzip, bytesPerSecond } of NETWORKS) {
  const sites = await Promise.all(folders.map((folder) => serve(folder, { gzip })));
  /** @type {Times[][]} */
  const visits = sites.map(() => []);
  // The first round only warms the server up.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, { url }] of sites.entries()) visits[index].push(await visit(url, round ? bytesPerSecond : -1));
  }
  for (const [index, [, ...times]] of visits.entries()) {
    const median = (/** @type {keyof Times} */ kind) => (times.map((it) => it[kind]).sort((a, b) => a - b)[ROUNDS >> 1] / 1000).toFixed(2);
    console.log(`${name}, ${folders[index]}: takes input after ${median("takesInput")} s, uncovered after ${median("uncovered")} s`);
    sites[index].stop();
  }
}
