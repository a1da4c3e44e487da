import { cpSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { serve } from "../tools/server.js";
import { DIST, filesIn } from "../tools/site.js";
import { alquerque, expect, test } from "./fixtures.js";

const isKept = (page) => expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
const releaseOf = (page) => page.locator("html").getAttribute("data-release");

test("after one visit it reloads and plays with the server stopped", async ({ page, player, site }) => {
  await player.open();
  await isKept(page);
  expect(site.requests.filter((path) => path.endsWith("game_bg.wasm"))).toHaveLength(1);
  const { errors } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  site.stop();
  await page.reload();
  await player.ready();
  await expect(player.status).toContainText("White to move");
});

test("one visit online restores a cache that was deleted, or that lost some files", async ({ page, player, site }) => {
  const keptFiles = () => page.evaluate(async () => {
    const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return lists.flat().map(({ url }) => url).filter((url) => !url.includes("/extra/")).sort();
  });
  const needed = filesIn(DIST).filter((file) => !["service-worker.js", "licences.txt", "third-party-notices.txt", "preview.jpg"].includes(file) && !file.includes("/extra/"));
  const whole = needed.map((file) => site.url + file.replace("index.html", "")).sort();
  await player.open();
  await isKept(page);

  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await player.reload();
  await expect.poll(keptFiles).toEqual(whole);
  expect(site.requests.filter((path) => path.endsWith("game_bg.wasm")), "one download for each filling").toHaveLength(2);

  await page.evaluate(async (lost) => {
    const cache = await caches.open((await caches.keys())[0]);
    await Promise.all(lost.map((url) => cache.delete(url)));
  }, whole.filter((url) => /engine|icon/.test(url)));
  await player.reload();
  await expect.poll(keptFiles).toEqual(whole);

  site.stop();
  await player.reload();
  await expect(player.status).toContainText("White to move");
});

test("a cache that cannot be read does not stop play online", async ({ page, context, player }) => {
  await player.open();
  await isKept(page);
  await context.serviceWorkers()[0].evaluate(() => (caches.match = () => Promise.reject(new DOMException("broken", "UnknownError"))));
  await player.reload();
  await expect(player.status).toContainText("White to move");
});

test.describe("after a move to another host", () => {
  test.use({ expectedErrors: /status of 404|^foreign .*\/new\// });

  test("a site that has moved is not hidden by the copy for playing offline", async ({ page, player, site }) => {
    await player.open();
    await isKept(page);
    site.stop();
    const moved = await serve(DIST, { path: "/new/" });
    let status = 503;
    const oldHost = createServer((_, response) => response.writeHead(status, { Location: `${moved.url}licences.txt` }).end("No game here"));
    await new Promise((resolve) => oldHost.listen(new URL(site.url).port, "127.0.0.1", resolve));
    try {
      await page.reload();
      expect(await page.title(), "a host that is down is like no network").toBe("Alquerque");
      status = 404;
      await page.reload();
      await expect(page.locator("body")).toHaveText("No game here");
      status = 301;
      await page.reload();
      expect(page.url()).toBe(`${moved.url}licences.txt`);
    } finally {
      moved.stop();
      oldHost.close().closeAllConnections();
    }
  });
});

test("a link has a picture for chats, and About leads to the notices", async ({ page, context, player }) => {
  await player.openFreeGame();
  const image = await page.request.get(new URL(await page.locator('[property="og:image"]').getAttribute("content"), page.url()).href);
  expect(image.headers()["content-type"]).toBe("image/jpeg");

  await player.press("Menu", "Home", "Menu", "About");
  await player.screenshot("about");
  await expect(page.getByRole("dialog")).toContainText(alquerque("--version")[0].replace("alquerque", "Version"));
  await expect(page.locator("[aria-modal]"), "VoiceOver would ignore #status").toHaveCount(0);
  const [notices] = await Promise.all([context.waitForEvent("page"), player.press("Third-party notices")]);
  for (const text of ["bevy_ecs", "Permission is hereby granted", "SIL OPEN FONT LICENSE"]) await expect(notices.locator("body")).toContainText(text);
});

test.describe("on a host that compresses", () => {
  test.use({ gzip: true });

  test("the progress bar rises to exactly the whole", async ({ page, player }) => {
    await page.addInitScript(() => {
      const shares = (window.shares = []);
      Object.defineProperty(HTMLProgressElement.prototype, "value", { set: shares.push.bind(shares) });
    });
    await player.open();
    const shares = await page.evaluate(() => window.shares);
    expect(shares.length).toBeGreaterThan(2);
    expect(shares.indexOf(1)).toBe(shares.length - 1);
  });
});

test.describe("with a copy of the site", () => {
  test.use({
    // eslint-disable-next-line no-empty-pattern -- Playwright insists on a pattern here.
    folder: async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "alquerque-"));
      cpSync(DIST, folder, { recursive: true });
      await use(folder);
      rmSync(folder, { recursive: true });
    },
  });

  test("a new deployment replaces the old one whole", async ({ page, player, site, folder }) => {
    await player.open();
    await isKept(page);
    const old = await releaseOf(page);
    renameSync(join(folder, old), join(folder, "r-new"));
    for (const path of ["index.html", "service-worker.js"].map((name) => join(folder, name))) {
      writeFileSync(path, readFileSync(path, "utf8").replaceAll(old, "r-new"));
    }
    await page.reload();
    await player.ready();
    await expect.poll(() => page.evaluate(() => caches.keys())).toEqual(["/games/alquerque/ r-new"]);
    site.stop();
    await page.reload();
    await player.ready();
    expect(await releaseOf(page)).toBe("r-new");
    await expect(player.status).toContainText("White to move");
  });
});
