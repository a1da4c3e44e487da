import { readFileSync, readdirSync } from "node:fs";

import { expect, test } from "./fixtures.js";

const ASSETS = new URL("../../assets/", import.meta.url);
const readAsset = (path) => readFileSync(new URL(path, ASSETS), "utf8");
const stored = (data) => JSON.stringify({ version: 5, saved_at: 0, data });
const cornerOf = (page) => page.screenshot({ clip: { x: 0, y: 440, width: 40, height: 40 } });
const tablesOf = (site) => site.requests.filter((path) => path.endsWith(".wgsl")).map((path) => path.split("/").at(-1)).sort();

test.use({ viewport: { width: 640, height: 480 }, expectedErrors: /Failed to load resource/ });

test("a table is fetched when it is first needed, a failure says so, and it is kept for playing offline", async ({ page, player, site }) => {
  // Having beaten level 4 opens England, and not Bengal.
  await player.seedStorage({ settings: stored({ motion: "Reduced" }), "profile/1": stored([{ at: 1, deed: { Beat: 4 } }]) });
  await player.open();
  await expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
  expect(tablesOf(site)).toEqual([]);
  const onDefaultTable = await cornerOf(page);

  await page.context().setOffline(true);
  await player.press("The journey", "England", "Gardener", "Start");
  await expect(player.status).toContainText("The Oak table could not be downloaded");
  await page.context().setOffline(false);
  await player.press("OK");
  await player.reload();
  await expect.poll(() => tablesOf(site)).toEqual(["england-pieces.wgsl", "england-table.wgsl"]);
  await expect(player.status).toContainText("Reach a flag.");
  await expect.poll(async () => (await cornerOf(page)).equals(onDefaultTable)).toBe(false);
  await player.settled();
  const online = await cornerOf(page);

  site.stop();
  await player.reload();
  await expect.poll(async () => (await cornerOf(page)).equals(online)).toBe(true);
  await expect(player.status).not.toContainText("could not be downloaded");
  await player.screenshot("oak-offline");
});

// A shader that the desktop accepts can still fail in WebGL2, and the fixture reports that as an error.
test("every table is drawn", async ({ page, player }) => {
  const opponents = JSON.parse(readAsset("journey.json")).flatMap(({ rules, opponents }) => opponents.map((it) => ({ ...it, rules })));
  const wins = opponents.map(({ id, strength, side, rules }, index) => {
    const winner = side === "White" ? "Black" : "White";
    const result = { rules, level: 1, side: winner, kind: "Final", persona: { strength, opponent: id }, aids: { hints: 0, undos: 0 } };
    return { at: index + 1, deed: { Finished: { ...result, game: String(1e15 + index), outcome: { winner, ending: "Blocked" } } } };
  });
  await player.seedStorage({ "profile/1": stored(wins) });
  const corners = new Set();
  for (const theme of readdirSync(new URL("themes", ASSETS))) {
    await player.seedStorage({ settings: stored({ motion: "Reduced", theme }) });
    await player.open("#rules=dama");
    await expect.poll(async () => corners.has((await cornerOf(page)).toString("base64")), { message: theme }).toBe(false);
    await player.screenshot(`table-${theme}`);
    corners.add((await cornerOf(page)).toString("base64"));
  }
});
