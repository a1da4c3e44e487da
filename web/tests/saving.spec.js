import { readFileSync } from "node:fs";

import { Player, expect, test } from "./fixtures.js";

const storedKeys = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("alquerque").onsuccess = ({ target }) => {
          target.result.transaction("texts").objectStore("texts").getAllKeys().onsuccess = ({ target }) => resolve(target.result);
        };
      }),
  );

test("a reload continues the game, and a second tab leaves it alone", async ({ page, context, player, site }) => {
  await player.open("#position=W:Wa1,e1:Bd5,e5");
  await player.press("a1", "a2");
  await expect(player.status).toHaveText(/^Black played/);
  const before = await player.status.textContent();
  await player.settled();
  await page.reload();
  await player.ready();
  await expect(player.status).toHaveText(before);

  const other = new Player(await context.newPage(), site.url, false);
  await other.open("#position=W:Wa1:Ba2");
  await other.press("a1", "a3");
  await expect.poll(async () => (await storedKeys(other.page)).map((key) => key.split("/")[0])).toEqual(["games", "playing"]);
  await other.press("Menu", "Library");
  await other.find("White – Beginner (level 1)");
  await other.photograph("library");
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

test("blocked storage gets one notice, and play goes on", async ({ page, player }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await player.open("#position=W:Wa1,e1:Bd5,e5");
  await player.press("a1", "a2", "OK");
  await expect(player.status).toHaveText(/^Black played/);
  expect((await player.inspect()).controls.some(([label]) => label === "OK")).toBe(false);
});
