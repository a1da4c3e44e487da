import { expect, test } from "./fixtures.js";

const tablesOf = (site) => site.requests.filter((path) => path.endsWith(".wgsl")).map((path) => path.split("/").at(-1)).sort();

test.use({ viewport: { width: 640, height: 480 }, expectedErrors: /Failed to load resource/ });

test("a table is fetched when it is first needed, a failure says so, and it is kept for playing offline", async ({ page, player, site }) => {
  // Having beaten level 4 opens England, and not Bengal.
  const stored = (data) => JSON.stringify({ version: 5, saved_at: 0, data });
  await player.seedStorage({ settings: stored({ motion: "Reduced" }), "profile/1": stored([{ at: 1, deed: { Beat: 4 } }]) });
  await player.open();
  await expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
  expect(tablesOf(site)).toEqual([]);

  await page.context().setOffline(true);
  await player.press("The journey", "England", "Gardener", "Start");
  await expect(player.status).toContainText("The Oak table could not be downloaded");
  await page.context().setOffline(false);
  await player.press("OK");
  await player.reload();
  await player.press("Continue");
  await expect.poll(() => tablesOf(site)).toEqual(["england-pieces.wgsl", "england-table.wgsl"]);
  await expect(player.status).toHaveText(/White played .*Black to move/);
  await player.settled();
  const corner = () => page.screenshot({ clip: { x: 0, y: 440, width: 40, height: 40 } });
  const online = await corner();

  site.stop();
  await player.reload();
  await player.press("Continue");
  await expect.poll(async () => (await corner()).equals(online)).toBe(true);
  await expect(player.status).not.toContainText("could not be downloaded");
  await player.screenshot("oak-offline");
});
