import { readFileSync } from "node:fs";
import { join } from "node:path";

import { WEB, filesIn } from "../tools/site.js";
import { expect, test } from "./fixtures.js";

const SAMPLES = join(WEB, "../tests/data/saves/1");
const VERSION_1 = Object.fromEntries(filesIn(SAMPLES).map((file) => [file.replace(".json", ""), readFileSync(join(SAMPLES, file), "utf8")]));

test.describe("in Hawaii", () => {
  test.use({ timezoneId: "Pacific/Honolulu" });

  test("version 1 opens whole beside a record with a lone surrogate, under the player's dates", async ({ page, player }) => {
    const odd = VERSION_1["games/1798160000000-0000000d"].replace('"name":""', '"name":"Bo\ud800"');
    await player.seedStorage({ ...VERSION_1, "games/1798150000000-0000000e": odd });
    await player.open();
    await expect(player.status).toContainText("Black played c4xc2");
    await player.find("White: Zoë");
    await player.hasStored('"Beat":2');
    await player.hasStored('"Solved":"steps"');
    await expect.poll(async () => Object.keys(await player.stored()).join()).not.toContain("playing/");

    await player.reload();
    await player.press("Menu", "Home", "Menu", "Library");
    await player.find("Bo\ufffd – Beginner (level 1)");
    await player.screenshot("migrated-library");
    const downloading = page.waitForEvent("download");
    await player.press("Zoë – Apprentice (level 3)", "Export");
    expect((await downloading).suggestedFilename()).toContain("2026-12-24");
  });
});

test("a connection that the browser has closed is opened again", async ({ page, player }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      window.gameDatabase ??= this;
      return transaction.apply(this, args);
    };
  });
  await player.open("#position=W:Wa1,e1:Bd5,e5");
  await page.evaluate(() => window.gameDatabase.close());
  await player.press("a1", "a2");
  await expect(player.status).toHaveText(/^Black played/);
  await player.hasStored("a1-a2");
});

test("blocked storage gets one notice, play goes on, and all is saved once it works", async ({ page, player }) => {
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...args) {
      if (window.isAllowed) return open.apply(this, args);
      throw new DOMException("denied", "SecurityError");
    };
  });
  await player.open("#position=W:Wa1,e1:Bd5,e5");
  await player.press("a1", "a2");
  await expect(player.status).toContainText("cannot be saved (SecurityError: denied)");
  await player.press("OK");
  await expect(player.status).toHaveText(/^Black played/);
  await player.settled();
  expect((await player.inspect()).controls.some(([label]) => label === "OK")).toBe(false);
  await page.evaluate(() => (window.isAllowed = true));
  await player.hasStored("a1-a2");
});
