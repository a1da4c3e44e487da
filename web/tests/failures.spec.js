import { expect, test } from "./fixtures.js";

test.use({ serviceWorkers: "block", expectedErrors: /Failed to load resource|unreachable|CONTEXT_LOST/ });

test("without WebGL2 the page says so", async ({ page, player }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await player.visit();
  await expect(player.message).toContainText("needs WebGL2");
});

test("a failed download says so", async ({ page, player }) => {
  for (const [file, answer] of [["main.js", { status: 404 }], ["game_bg.wasm", { status: 503 }], ["game_bg.wasm", { body: "cut short" }]]) {
    await page.unrouteAll();
    await page.route(`**/${file}`, (route) => route.fulfill(answer));
    await player.visit();
    await expect(player.message).toContainText("could not be downloaded");
  }
});

test("a lost graphics context says so", async ({ page, player }) => {
  await player.open();
  await page.evaluate(() => document.querySelector("#game").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await expect(player.message).toContainText("took the game's graphics away");
  await expect(player.message).toBeVisible();
});

test("a panic says so", async ({ page, player }) => {
  // The page's own check passes, and then Bevy finds no graphics.
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...args) {
      return this.id === "game" ? null : getContext.apply(this, args);
    };
  });
  await player.visit();
  await expect(player.message).toContainText("stopped because of an error: panicked at");
});

test("a failed worker can be retried", async ({ page, player }) => {
  await page.route("**/engine_bg.wasm", (route) => route.fulfill({ status: 500 }));
  await player.open();
  await expect(player.status).toContainText("The computer could not move: it could not be loaded");
  await page.unrouteAll();
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      Worker.prototype.postMessage = postMessage;
      this.postMessage({ ...message, request: "garbled" });
    };
  });
  await player.press("Try again");
  await expect(player.status).toContainText("its worker failed");
  await player.press("Try again");
  await expect(player.status).toContainText("Black to move");
});
