import { readFileSync } from "node:fs";

import { PHONE, expect, test } from "./fixtures.js";

const pageWords = (tag) => JSON.parse(readFileSync(new URL(`../../assets/locales/${tag}/page.json`, import.meta.url), "utf8"));
const extrasOf = (site) => site.requests.filter((path) => /\/extra\/.*\.(ftl|ttf)$/.test(path)).map((path) => path.split("/").at(-1)).sort();
const button = (page, name) => page.getByRole("button", { name, exact: true });
const speaks = (page, lang, dir) => expect(page.locator(`html[lang=${lang}][dir=${dir}]`)).toBeAttached();

test.describe("on an Arabic phone", () => {
  test.use({ ...PHONE, locale: "ar-KM" });

  test("a first visit is in Arabic, fetches no other language, and works offline", async ({ page, player, site }) => {
    await page.goto(player.url);
    await speaks(page, "ar", "rtl");
    await expect(button(page, "القائمة")).toBeAttached();
    await expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
    expect(extrasOf(site)).toEqual(["ElMessiri.ttf", "NotoSansArabic.ttf", "ar.ftl"]);
    site.stop();
    await page.reload();
    await expect(page.locator("#cover")).toBeHidden();
    await expect(button(page, "القائمة")).toBeAttached();
    await page.screenshot({ path: "test-results/arabic.png" });
  });
});

test.describe("in a Spanish browser", () => {
  test.use({ locale: "es-MX", serviceWorkers: "block", expectedErrors: /Failed to load resource/ });

  test("the loading page's errors and a bad link are in Spanish, and ?inspect keeps to English", async ({ page, player }) => {
    await page.route("**/main.js", (route) => route.fulfill({ status: 404 }));
    await page.goto(player.url);
    await expect(player.message).toHaveText(pageWords("es").scriptsMissing);
    await player.visit();
    await expect(player.message).toHaveText(pageWords("en").scriptsMissing);
    await page.unrouteAll();
    await page.goto(`${player.url}#turns=a1-a2`);
    await expect(player.message).toContainText("a2 está ocupado");
    await expect(page.locator("#remedy")).toHaveText(pageWords("es").withoutLink);
  });
});

test.describe(() => {
  test.use({ serviceWorkers: "block", expectedErrors: /Failed to load resource/ });

  test("a language is fetched when it is chosen, a failure says so, and the choice outlasts a reload", async ({ page, player, site }) => {
    await player.open();
    expect(extrasOf(site)).toEqual([]);
    await page.route("**/fr.ftl", (route) => route.fulfill({ body: "<html>Please log in to this network" }));
    await player.press("Menu", "Settings", "Français");
    await expect(player.status).toContainText("Français could not be downloaded (35 of");
    await page.unrouteAll();
    await player.press("OK");
    await expect(button(page, "English")).toHaveAttribute("aria-pressed", "true");
    expect(Object.values(await player.stored()).join()).not.toContain('"language":"');
    await player.press("Français");
    await expect(page.getByRole("dialog", { name: "Réglages" })).toBeAttached();
    await speaks(page, "fr", "ltr");
    await player.hasStored('"language":"fr"');

    await page.route("**/game_bg.wasm", (route) => route.fulfill({ status: 503 }));
    await page.reload();
    await expect(page.locator("#remedy")).toHaveText(pageWords("fr").tryAgain);
  });
});

test("a Greek name fetches its font, and a new release brings along the extras in use", async ({ page, player, site }) => {
  const white = encodeURIComponent("Ελένη").replaceAll("%", "-");
  await player.open(`#game=5f0c2a91d4e7b368&white=${white}&turns=c2-c3&sender=white`);
  await expect.poll(() => extrasOf(site)).toEqual(["NotoSans.ttf"]);
  await player.screenshot("greek");
  await expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);

  await page.evaluate(async () => {
    const older = await caches.open(`${location.pathname} r-older`);
    await older.put("r-older/extra/es.ftl", new Response(""));
    navigator.serviceWorker.controller.postMessage(document.documentElement.dataset.release);
  });
  await expect.poll(() => extrasOf(site)).toEqual(["NotoSans.ttf", "es.ftl"]);
});

test("a name in a script that our fonts lack is drawn with the browser's fonts", async ({ page, player }) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.drawn = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.drawn.push(text);
      fillText.call(this, text, ...place);
    };
  });
  await player.open();
  await player.press("Menu", "New game", "Two players");
  await page.getByRole("textbox", { name: "White's name" }).fill("李明 🦊");
  await page.getByRole("textbox", { name: "Black's name" }).fill("प्रिया রবি Rao");
  await player.press("Start");
  await player.screenshot("system-fonts");
  expect(new Set(await page.evaluate(() => window.drawn))).toEqual(new Set(["李", "明", "🦊", "प्रिया", "রবি"]));
});
