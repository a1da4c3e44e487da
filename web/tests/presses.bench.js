// Prints how soon each press shows its effect, and the longest task that it puts on the page's thread.
// Run with `BENCH=1 scripts/test web`.

import { readFileSync, writeFileSync } from "node:fs";

import { expect, test } from "./fixtures.js";

const readData = (path) => readFileSync(new URL(`../../tests/data/${path}`, import.meta.url), "utf8");
const LONG_GAME = `${readData("pdn/lead-thrown-away.pdn")} 0-1\n\n`;
const LIBRARY_SIZE = 30_000;

/** An init script. An effect is the first change in what a screen reader finds. */
function watchTimes() {
  const times = (window.times = { longest: 0 });
  const { requestAnimationFrame } = window;
  window.requestAnimationFrame = (callback) => requestAnimationFrame((now) => {
    const started = performance.now();
    callback(now);
    times.longest = Math.max(times.longest, performance.now() - started);
  });
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) times.longest = Math.max(times.longest, duration);
  }).observe({ type: "longtask" });
  for (const type of ["pointerup", "click", "change"]) {
    addEventListener(type, () => Object.assign(times, { pressed: performance.now(), shown: undefined }), { capture: true });
  }
  addEventListener("DOMContentLoaded", () => {
    const observer = new MutationObserver(() => (times.shown ??= performance.now()));
    const changes = { subtree: true, childList: true, attributeFilter: ["aria-pressed"] };
    for (const id of ["controls", "status"]) observer.observe(document.getElementById(id), changes);
  });
}

/** `action` ends when the work is done. */
async function measure(player, name, action) {
  await player.page.evaluate(() => (window.times.longest = 0));
  await action();
  const done = await player.page.evaluate(() => performance.now() - window.times.pressed);
  await player.page.waitForTimeout(1500);
  const { pressed, shown, longest } = await player.page.evaluate(() => window.times);
  const [effect, end, task] = [shown - pressed, done, longest].map((time) => time.toFixed(0).padStart(5));
  console.log(`${name.padEnd(28)} effect ${effect} ms, done ${end} ms, longest task ${task} ms`);
}

/** As a screen reader would, so that the control need not be in view. */
const activate = (player, name) => player.page.getByRole("button", { name, exact: true }).last().dispatchEvent("click", {}, { timeout: 10_000 });

async function measurePresses(player, ...labels) {
  for (const label of labels) await measure(player, label, () => activate(player, label));
}

async function openFile(player, label, text) {
  // Playwright would spend a long task of its own on passing a buffer.
  const file = test.info().outputPath("file");
  writeFileSync(file, text);
  const chooser = player.page.waitForEvent("filechooser");
  await player.press(label);
  await (await chooser).setFiles(file);
}

/** Copies of a finished game with its result, each under an id of its own. */
function largeBackup() {
  const file = JSON.parse(readData("backups/5.json"));
  const backup = file.data.alquerque_backup;
  const game = backup.games[3];
  game.record.particulars.seats[0].name = "Zoë";
  const ids = Array.from({ length: LIBRARY_SIZE }, (_, index) => (index + 1).toString(16).padStart(16, "0"));
  const result = { ...backup.profile[0].deed.Finished, outcome: game.record.outcome };
  backup.games = ids.map((id, index) => ({ slot: id, saved_at: 1.7e12 + index * 60_000, record: { ...game.record, id } }));
  backup.profile = ids.map((id, index) => ({ at: 1.7e12 + index * 60_000, deed: { Finished: { ...result, game: id } } }));
  backup.current = null;
  return JSON.stringify(file);
}

test.beforeEach(async ({ page, player }) => {
  await player.seedFreePlayer();
  await page.addInitScript(watchTimes);
  await player.open("#rules=dama,captures=forced");
  await page.waitForTimeout(3000);
});

test("pages and games", async ({ player }) => {
  await measure(player, "a turn", () => player.press("c2", "c3"));
  await expect(player.status).toContainText("White to move");
  await player.settled();
  await measurePresses(player, "Hint", "Menu", "Settings", "140%", "100%", "Plain", "Español", "العربية", "English", "Back", "Home");
  await measurePresses(player, "Menu", "Learn to play", "Lessons", "Back", "Rules and history", "Back", "Back", "Close");
  await measurePresses(player, "New game", "Peralikatuma", "Close", "Caravan", "Close");
  await measurePresses(player, "The journey", "Collection", "Feats", "Back", "Fisher", "Start");
  await measure(player, "resizing", () => player.page.setViewportSize({ width: 700, height: 640 }));
});

test("games from files", async ({ page, player }) => {
  await player.press("Menu", "Share or open");
  await measure(player, "a PDN file of 133 turns", () => openFile(player, "Open file", LONG_GAME));
  await measurePresses(player, "Review", "Leave");
  await player.press("Menu", "Share or open");
  await measure(player, "saving it", () => Promise.all([page.waitForEvent("download"), player.press("Save PDN")]));
  await measure(player, "a PDN file of 15000 games", () => openFile(player, "Open file", LONG_GAME.repeat(15_000)));
});

test("a large library", async ({ page, player }) => {
  await player.play("c2-c3");
  await player.press("Menu", "Home", "Menu", "Library");
  await measure(player, "opening a backup", async () => {
    await openFile(player, "Restore", largeBackup());
    await page.getByText(`It adds ${LIBRARY_SIZE} games`).waitFor({ state: "attached" });
  });
  await measure(player, "restoring it", async () => {
    await activate(player, "Yes, restore");
    await page.waitForTimeout(3000);
    await page.screenshot({ path: "test-results/restoring.png" });
    await expect(player.status).toContainText("It added", { timeout: 250_000 });
  });
  await page.waitForTimeout(10_000);
  await page.reload();
  await page.locator("#cover").waitFor({ state: "hidden" });
  console.log(`starting again: ${await page.evaluate(() => performance.now().toFixed(0))} ms`);
  await player.press("Menu", "Home", "Menu");
  await measure(player, "the library's newest games", async () => {
    await activate(player, "Library");
    await page.waitForFunction(() => document.getElementById("controls").textContent.includes(" – "));
  });
  await measure(player, "the whole library", () => page.getByRole("button", { name: "Back up", disabled: false }).waitFor({ state: "attached" }));
  await measure(player, "backing up", () => Promise.all([page.waitForEvent("download"), player.press("Back up")]));
  await measurePresses(player, "Statistics");
});
