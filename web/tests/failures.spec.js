import { Player, expect, removeWebAudio, test } from "./fixtures.js";

test.use({ serviceWorkers: "block", expectedErrors: /Failed to load resource|unreachable|CONTEXT_LOST|Content Security Policy/ });

/** Serves the page as a host with this Content Security Policy would. */
function restrict(page, policy) {
  return page.route(/\?inspect$/, async (route) => {
    await route.fulfill({ response: await route.fetch(), headers: { "Content-Type": "text/html", "Content-Security-Policy": policy } });
  });
}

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

test.describe(() => {
  test.use({ expectedErrors: /Unexpected/ });

  test("a browser that cannot read the page's own script says so", async ({ page, player }) => {
    await page.route("**/main.js", (route) => route.fulfill({ contentType: "text/javascript", body: "syntax from the future" }));
    await player.visit();
    await expect(player.message).toHaveText("This browser is too old for the game.");
  });
});

test("code that the browser does not know, or may not compile, is not blamed on the connection", async ({ page, player }) => {
  const fromTheFuture = async (route) => {
    const VERSION_BYTE = 4;
    await route.fulfill({ body: (await (await route.fetch()).body()).fill(9, VERSION_BYTE, VERSION_BYTE + 1) });
  };
  for (const arrange of [
    () => page.route("**/game_bg.wasm", fromTheFuture),
    () => page.route("**/game.js", (route) => route.fulfill({ contentType: "text/javascript", body: "syntax from the future" })),
    () => restrict(page, "script-src 'self' 'unsafe-inline'"),
  ]) {
    await page.unrouteAll();
    await arrange();
    await player.visit();
    await expect(player.message).toHaveText(/^The browser could not compile the game \(.+\)\. It may be too old/s);
  }
});

test("a lack of memory says so", async ({ playwright, launchOptions, site }) => {
  const browser = await playwright.chromium.launch({ ...launchOptions, args: [...launchOptions.args, "--js-flags=--wasm-max-mem-pages=8"] });
  try {
    const player = new Player(await browser.newPage(), site.url);
    await player.visit();
    await expect(player.message).toContainText("could not give the game enough memory");
  } finally {
    await browser.close();
  }
});

test("any other failure to start is not blamed on the connection", async ({ page, player }) => {
  await page.addInitScript(() => (WebAssembly.instantiateStreaming = () => Promise.reject(new WebAssembly.LinkError("no such import"))));
  await player.visit();
  await expect(player.message).toHaveText("The game was downloaded, but could not start (no such import).");
});

test("a lost graphics context brings the game back, but does not reload for ever", async ({ page, player }) => {
  const loseContext = (hidden) => page.evaluate(async (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    const canvas = document.querySelector("#game");
    canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
    await new Promise((resolve) => canvas.addEventListener("webglcontextlost", resolve));
  }, hidden);
  await player.open("#rules=dama,captures=forced");
  await player.play("c2-c3");
  await expect(player.status).toContainText("Black played c4xc2");
  await expect.poll(() => page.url()).not.toContain("#");

  await loseContext(true);
  await player.frames(5);
  await Promise.all([page.waitForEvent("load"), page.evaluate(() => void setTimeout(() => document.dispatchEvent(new Event("visibilitychange"))))]);
  await player.ready();
  await expect(player.status).toContainText("Black played c4xc2");

  await Promise.all([page.waitForEvent("load"), loseContext(false)]);
  await player.ready();
  await expect(player.status).toContainText("Black played c4xc2");

  await page.clock.setFixedTime(await page.evaluate(() => Number(sessionStorage.getItem("alquerque reloaded at"))));
  await loseContext(false);
  await expect(player.message).toContainText("took the game's graphics away");
  await expect(player.message).toBeVisible();
});

test("a panic says so", async ({ page, player }) => {
  // The page's own check passes, and then Bevy finds no graphics.
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    let requests = 0;
    HTMLCanvasElement.prototype.getContext = function (...args) {
      return this.id === "game" && ++requests > 1 ? null : getContext.apply(this, args);
    };
  });
  await player.visit();
  await expect(player.message).toContainText("stopped because of an error: panicked at");
});

test("a failed worker can be retried", async ({ page, player }) => {
  await page.addInitScript(removeWebAudio);
  await page.route("**/engine_bg.wasm", (route) => route.fulfill({ status: 500 }));
  await player.openFreeGame();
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

test("a worker that the browser refuses is not called a failure to load", async ({ page, player }) => {
  await restrict(page, "worker-src 'none'");
  await player.openFreeGame();
  await expect(player.status).toContainText("its worker failed (the browser did not start it)");
  // Some browsers refuse by throwing.
  await page.evaluate(() => {
    window.Worker = function () {
      throw new DOMException("insecure", "SecurityError");
    };
  });
  await player.press("Try again");
  await expect(player.status).toContainText("its worker failed (insecure)");
});
