import { readFileSync } from "node:fs";

import { Player, expect, test } from "./fixtures.js";

test("a reload continues the game, and a second tab leaves it alone", async ({ context, player, site }) => {
  await player.open("#position=W:Wa1,e1:Bd5,e5");
  await player.press("a1", "a2");
  await expect(player.status).toHaveText(/^Black played/);
  const before = await player.status.textContent();
  await player.hasStored(before.match(/played (\S+)\./)[1]);
  await player.reload();
  await expect(player.status).toHaveText(before);

  const other = new Player(await context.newPage(), site.url, false);
  await other.open("#position=W:Wa1:Ba2");
  await other.press("a1", "a3");
  await expect.poll(async () => Object.keys(await other.stored()).map((key) => key.split("/")[0])).toEqual(["current", "games", "games"]);
  await other.press("Menu", "Home", "Menu", "Library");
  await other.find("You – Beginner (level 1)");
  await other.screenshot("library");
});

test("games come in by file, drop and paste, and go out by file and link", async ({ page, context, player, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open("#rules=dama");
  const chooser = page.waitForEvent("filechooser");
  await player.press("Menu", "Share or open", "Open file");
  const buffer = Buffer.from('\ufeff[White "<i>../Zoë"]\r\n1. c2–c3', "utf16le");
  await (await chooser).setFiles({ name: "game.pdn", mimeType: "text/plain", buffer });
  await expect(player.status).toHaveText(/^<i>\.\.\/Zoë played c2-c3/);

  const downloading = page.waitForEvent("download");
  await player.press("Menu", "Share or open", "Save PDN", "Copy link");
  const download = await downloading;
  expect(download.suggestedFilename()).toMatch(/^alquerque-[\d-]+iZoë\.pdn$/);
  expect(readFileSync(await download.path(), "utf8")).toContain("1. c2-c3 *");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(`${site.url}#rules=dama&turns=c2-c3`);

  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["1. c2-c4"], "bad.pdn"));
    return data;
  });
  await page.dispatchEvent("#game", "drop", { dataTransfer });
  await expect(player.status).toContainText('Line 1: turn 1, "c2-c4", is not legal');
  await player.press("OK");

  await page.evaluate(() => navigator.clipboard.writeText("#turns=d3-c3+b3xd3"));
  await page.keyboard.press("Control+v");
  await player.press("Abandon");
  await expect(player.status).toHaveText(/^Black played b3xd3/);
});

test("the flip and the players outlast a reload, before any move", async ({ player }) => {
  await player.openFreeGame();
  await expect(player.status).toContainText("Black to move");
  await player.press("Flip", "White: Beginner (1)", "Scholar", "Done");
  const corner = await player.find("a1");
  await player.hasStored('{"Computer":5}');
  await player.reload();
  await player.find("White: Scholar (5)");
  expect(await player.find("a1")).toEqual(corner);
});

test("a lesson solved in one tab outlasts a setting changed in another, and a backup carries both", async ({ browser, context, player, site }) => {
  await player.open("#rules=dama");
  const other = new Player(await context.newPage(), site.url, false);
  await other.open("#rules=dama");
  await other.press("Learn to play", "Crowning", "c3", "c5");
  await other.hasStored('"Solved":"crowning"');
  await other.page.close();
  await player.press("Menu", "Settings", "Quieter", "Back", "Close", "c2", "c3");
  await player.hasStored('"volume":7');
  await player.reload();
  const downloading = player.page.waitForEvent("download");
  await player.press("Menu", "Home", "Menu", "Library");
  await player.find("You – Beginner (level 1)");
  await player.press("Back up");
  const backup = readFileSync(await (await downloading).path());
  await player.page.close();

  const device = await browser.newContext();
  const elsewhere = new Player(await device.newPage(), site.url, false);
  await elsewhere.open("#rules=dama");
  const chooser = elsewhere.page.waitForEvent("filechooser");
  await elsewhere.press("Menu", "Home", "Menu", "Library", "Restore");
  await (await chooser).setFiles({ name: "backup.json", mimeType: "application/json", buffer: backup });
  await expect(elsewhere.page.getByText("It adds 1 game.")).toBeAttached();
  await elsewhere.screenshot("restore");
  await elsewhere.press("Yes, restore");
  await expect(elsewhere.status).toContainText("It added or lengthened 1 game.");
  for (const text of ['"Solved":"crowning"', '"volume":7', "c2-c3"]) await elsewhere.hasStored(text);
  await device.close();
});
