import { HIGH_DPI_PHONE, expect, test } from "./fixtures.js";

/** Holds the game's download back until the returned function is called. */
async function holdDownload(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/game_bg.wasm", (route) => released.then(() => route.continue()));
  return release;
}

const pictureBox = (page) => page.evaluate(() => {
  const { x, y, width, height } = document.querySelector("#lines").getBoundingClientRect();
  return [x, y, x + width, y + height];
});

/** Compares the picture's lines with the outermost of the game's points. */
async function expectOnBoard(player, box, message) {
  const points = (await player.inspect()).controls.filter(([name]) => /^[a-i][1-9]$/.test(name));
  const edges = [Math.min, Math.max].flatMap((extreme) => [1, 2].map((axis) => extreme(...points.map((point) => point[axis]))));
  expect(Math.max(...edges.map((edge, index) => Math.abs(edge - box[index]))), message).toBeLessThan(3);
}

test.use({ serviceWorkers: "block" });

test("the first paint has the board where the game draws it, on any screen", async ({ page, player }) => {
  const sizes = [[360, 640], [390, 844], [844, 390], [768, 1024], [1180, 820], [1366, 768], [1920, 1080], [300, 500], [960, 640]];
  const release = await holdDownload(page);
  await player.visit();
  const boxes = [];
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await player.frames(2);
    boxes.push(await pictureBox(page));
  }
  await page.screenshot({ path: "test-results/loading.png" });
  await page.mouse.click(100, 100);
  expect(await page.locator("#card").evaluate((card) => card.getAnimations().length), "an early press is answered").toBe(1);

  release();
  await page.locator("#cover").waitFor({ state: "hidden" });
  for (const [index, [width, height]] of sizes.entries()) {
    await page.setViewportSize({ width, height });
    await expect(() => expectOnBoard(player, boxes[index], `${width}×${height}`)).toPass({ timeout: 20_000 });
  }
});

test.describe("on a phone", () => {
  test.use(HIGH_DPI_PHONE);

  test("a later visit first paints the last game's board, and reads no other game", async ({ page, player }) => {
    const solved = [{ at: 1, deed: { Solved: "moving" } }];
    await player.seedStorage({ "profile/1": JSON.stringify({ version: 5, saved_at: 0, data: solved }) });
    await player.open("#rules=sholo-guti");
    await player.play("c4-c5");
    await expect.poll(() => page.url()).not.toContain("#");
    await player.stored({ "games/0000000000000001": "another game" });

    await page.addInitScript(() => {
      const { getAll } = IDBObjectStore.prototype;
      window.keysRead = [];
      IDBObjectStore.prototype.getAll = function (range) {
        window.keysRead.push(range.lower, range.upper);
        return getAll.call(this, range);
      };
    });
    const release = await holdDownload(page);
    await page.reload();
    const box = await pictureBox(page);
    await page.screenshot({ path: "test-results/loading-again.png" });
    release();
    await player.ready();
    await expectOnBoard(player, box);
    const games = new Set((await page.evaluate(() => window.keysRead)).filter((key) => key.startsWith("games/")));
    expect([games.size, games.has("games/0000000000000001")]).toEqual([1, false]);
  });
});

test("only the game itself is fetched before play", async ({ page, player }) => {
  await page.addInitScript(() => {
    const { fetch } = window;
    window.fetchedEarly = [];
    window.fetch = (url) => {
      if (document.querySelector("#cover:not(.leaving, [hidden])")) window.fetchedEarly.push(url.split("/").at(-1));
      return fetch(url);
    };
  });
  const later = ["engine_bg.wasm", "emblems.json"].map((name) => page.waitForResponse(`**/${name}`));
  await player.visit();
  await Promise.all(later);
  expect(await page.evaluate(() => window.fetchedEarly)).toEqual(["game_bg.wasm"]);
});
