import { mkdirSync, writeFileSync } from "node:fs";

import { serve } from "../tools/server.js";
import { PHONE, Player, expect, test } from "./fixtures.js";

/** Mocks the share sheet: records what is shared, or cancels if `closesSheet` is set. */
function addShareSheet() {
  navigator.canShare = () => true;
  navigator.share = async ({ text }) => {
    if (window.closesSheet) throw new DOMException("", "AbortError");
    window.shared = text;
  };
}

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test.describe("two people far apart", () => {
  test.use(PHONE);

  test("play by link, from a phone with a share sheet to a computer without", async ({ browser, page, player: zoe, site }) => {
    await page.addInitScript(addShareSheet);
    await zoe.open();
    await zoe.press("Menu", "New game", "By link");
    await page.getByRole("textbox", { name: "Your name" }).fill("Zoë & Co");
    await zoe.screenshot("link-new-game");
    await zoe.press("Start");
    await zoe.play("c2-c3");
    await zoe.screenshot("link-to-send");

    await page.evaluate(() => (window.closesSheet = true));
    await zoe.press("Send");
    await zoe.find("Copy link");
    await expect(zoe.status).toContainText("Whoever opens the link");
    await zoe.screenshot("link-cancelled");
    await page.evaluate(() => (window.closesSheet = false));
    await zoe.press("Send");
    await expect(zoe.status).toContainText("The link is with the app that you chose.");
    await zoe.screenshot("link-sent");
    const invitation = await page.evaluate(() => window.shared);
    expect(invitation).toContain(`${site.url}#game=`);

    const computer = await browser.newContext({ viewport: { width: 960, height: 640 }, isMobile: false, hasTouch: false, permissions: ["clipboard-read", "clipboard-write"] });
    const ali = new Player(await computer.newPage(), site.url, false);
    await ali.open(`${new URL(invitation).hash.replaceAll("&", "&amp;")}).`);
    await expect(ali.status).toContainText("Zoë & Co played c2-c3");
    await ali.screenshot("link-joining");
    await ali.press("That is right");
    await ali.play("c4xc2");
    await ali.press("Offer draw", "Send");
    await ali.page.getByRole("textbox", { name: "Your name" }).fill("Ali");
    await ali.screenshot("link-name");
    await ali.press("Copy link");
    await expect(ali.status).toContainText("The link is on the clipboard.");
    await ali.screenshot("link-copied");
    const answer = new URL(await clipboard(ali.page)).hash;
    await computer.close();

    await page.goto("about:blank");
    await zoe.open(answer);
    await expect(zoe.status).toContainText("Ali offers a draw.");
    await zoe.screenshot("link-offer");
    await zoe.press("Accept draw");
    await zoe.screenshot("link-result");
    await zoe.press("Send");
    await expect.poll(() => page.evaluate(() => window.shared)).toContain("end=draw-agreed");
    await zoe.hasStored('"delivered":{"turns":2,"offers_draw":true,"is_over":true}');

    await page.goto("about:blank");
    await zoe.open(answer);
    await expect(zoe.status).toContainText("This link is old");
    await zoe.screenshot("link-old");
    expect(Object.keys(await zoe.stored()).filter((key) => key.startsWith("games/"))).toHaveLength(1);
  });
});

test.describe("in another origin's frame, with no permissions", () => {
  let host;
  test.afterEach(() => host.stop());

  /** Opens the game in an iframe that fills a host page on another port, and so of another origin. */
  async function framed(page, site) {
    const folder = test.info().outputPath("host");
    const style = "display: block; width: 100vw; height: 100vh; border: 0";
    mkdirSync(folder);
    writeFileSync(`${folder}/index.html`, `<body style="margin: 0"><iframe src="${site.url}?inspect#rules=dama" style="${style}"></iframe>`);
    host = await serve(folder, {});
    page.on("pageerror", (error) => expect.soft(error).toBeUndefined());
    await page.goto(host.url);
    const frame = page.frames()[1];
    const inside = new Player(Object.assign(Object.create(frame), { mouse: page.mouse, screenshot: (options) => page.screenshot(options) }), site.url, false);
    await inside.ready();
    await inside.press("Menu", "New game", "By link", "Start");
    await inside.play("c2-c3");
    await inside.press("Send");
    return [inside, frame];
  }

  test("a link is copied the old way, and leads to the address that the player gives", async ({ page, context, site }) => {
    const [player, frame] = await framed(page, site);
    await frame.getByRole("textbox").last().fill("https://example.org/play/");
    await player.press("Copy link");
    await expect(player.status).toContainText("The link is on the clipboard.");
    await context.grantPermissions(["clipboard-read"]);
    expect(await clipboard(page)).toMatch(/^https:\/\/example\.org\/play\/#game=.*&sender=white$/);
  });

  test("where even that fails, the link is shown, with the publisher's address", async ({ page, site }) => {
    await page.addInitScript(() => {
      document.execCommand = () => false;
      addEventListener("DOMContentLoaded", () => (document.documentElement.dataset.site = "https://example.org/published/"));
    });
    const [player, frame] = await framed(page, site);
    await player.press("Copy link");
    await expect(frame.getByRole("textbox", { name: "The link" })).toHaveValue(/^https:\/\/example\.org\/published\/#game=/);
    await expect(player.status).toContainText("Whoever opens the link");
    await player.screenshot("link-by-hand");
  });
});
