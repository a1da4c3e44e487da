import { HIGH_DPI_PHONE, alquerque, expect, removeWebAudio, test } from "./fixtures.js";

const pointsOf = (turn) => turn.match(/[a-e][1-5]/g);

test("a first visit is a live board, and a whole game can be played by mouse", async ({ player }) => {
  await player.openFreeGame();
  const turns = [];
  for (;;) {
    await expect(player.status).toHaveText(/White played .*Black to move|wins|Draw\./);
    const said = await player.status.textContent();
    turns.push(...(said.match(/White played (\S+)\./)?.slice(1) ?? []));
    if (!said.includes("Black to move")) break;
    if (turns.length === 1) await player.screenshot("free-game");

    // Guide offers only the turns that miss no capture.
    const missesNothing = (turn) => !alquerque("show", ...turns, turn).join().includes(":H");
    const turn = [...alquerque("best", "--level=6", "--seed=1", ...turns), ...alquerque("moves", ...turns)].find(missesNothing);
    if (turns.length === 1) expect(turn, "a capture in two taps").toMatch(/^..x..$/);
    await player.press(...pointsOf(turn));
    turns.push(turn);
    await expect(player.status).not.toHaveText(said);
  }
  const winner = { "1-0": "White wins", "0-1": "Black wins", "1/2-1/2": "Draw" }[alquerque("show", ...turns).at(-1).split(" ")[1]];
  await expect(player.status).toContainText(winner);
  await player.screenshot("game-over");
});

/** Counts the frames that are drawn, in `window.drawnAt`. */
function countFrames() {
  const { drawElements, drawElementsInstanced } = WebGL2RenderingContext.prototype;
  const drawnAt = (window.drawnAt = new Set());
  for (const draw of [drawElements, drawElementsInstanced]) {
    WebGL2RenderingContext.prototype[draw.name] = function (...args) {
      drawnAt.add(document.timeline.currentTime);
      draw.apply(this, args);
    };
  }
}

async function framesDuring(player, work = () => player.frames(30)) {
  await player.page.evaluate(() => window.drawnAt.clear());
  await work();
  await player.frames(6);
  return player.page.evaluate(() => window.drawnAt.size);
}

test("a long search draws nothing and leaves the page free, and undo cancels it", async ({ page, player }) => {
  await page.addInitScript(countFrames);
  await page.addInitScript(removeWebAudio);
  await page.addInitScript(() => {
    // A real search that outlasts the test, however fast the machine.
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function ({ module, request }) {
      const task = window.thinkLong ? { task: { Play: { Millis: 600_000 } } } : {};
      postMessage.call(this, { module, request: JSON.stringify({ ...JSON.parse(request), ...task }) });
    };
    window.thinkLong = true;
  });
  await player.open("#position=W:Wa1,b1,c1,d1,e1:Ba5,b5,c5,d5,e5");
  const started = page.waitForEvent("worker");
  await player.press("a1", "a2");
  const worker = await started;
  await player.settled();
  await expect.poll(() => framesDuring(player)).toBe(0);
  expect(await framesDuring(player, () => player.press("Flip"))).toBeGreaterThan(0);
  await expect(player.status).toContainText("Black to move");

  await Promise.all([worker.waitForEvent("close"), player.press("Undo")]);
  await expect(player.status).toHaveText(/^White to move/);
  await page.evaluate(() => (window.thinkLong = false));
  await player.press("e1", "e2");
  await expect(player.status).toHaveText(/^Black played/);
});

test("a link opens its game", async ({ player }) => {
  await player.open("#rules=dama%2Ccaptures%3Dforced&turns=c2-c3+c4xc2");
  await expect(player.status).toContainText("Black played c4xc2. White to move.");
});

test("a bad link says what is wrong and offers a new game", async ({ page, player }) => {
  await player.visit("#turns=c2-c3+<b>c4</b>+c5-c4");
  await expect(player.message).toContainText('Turn 2, "<b>c4</b>", cannot be read');
  await expect(player.status).toContainText("This link cannot be opened");
  await page.getByRole("button", { name: "Go on without it" }).click();
  await player.ready();
  await expect(player.status).toContainText("White to move");
});

test("it plays in an iframe of another origin", async ({ page, site }) => {
  const host = site.url.replace("localhost", "127.0.0.1");
  await page.goto(`${host}licences.txt`);
  await page.setContent(`<iframe src="${site.url}" width="640" height="480"></iframe>`);
  await expect(page.frameLocator("iframe").locator("#status")).toContainText("White to move");
});

test.describe("on a phone", () => {
  test.use(HIGH_DPI_PHONE);

  test("a huff and a chain are played by touch, across a rotation", async ({ page, player }) => {
    await player.open("#position=W:Wa1,e1:Ba2,b3,e4,e5,a5:He4");
    await player.press("e4");
    await expect(player.status).toContainText("Now make your move");
    await player.press("a1", "a3");
    await player.screenshot("phone-chain");

    await page.setViewportSize({ width: 640, height: 360 });
    await expect.poll(async () => (await player.find("a1"))[1]).toBeLessThan(330);
    await player.screenshot("phone-rotated");
    await player.press("c3");
    await expect(player.status).toHaveText(/White played He4,a1xa3xc3|Black played/);
    const sizes = await page.evaluate(() => [document.documentElement.scrollHeight, scrollY, visualViewport.scale]);
    expect(sizes).toEqual([360, 0, 1]);
    expect(await page.locator("#game").evaluate(({ width, height }) => [width, height])).toEqual([1280, 720]);
  });

  test("face to face, a double tap on Resign does not resign", async ({ page, player }) => {
    await player.seedStorage({ settings: JSON.stringify({ version: 2, saved_at: 0, data: { face_to_face: true } }) });
    await player.open();
    await player.press("Menu", "New game", "Two players", "Start", "c2", "c3");
    const resign = await player.find("Resign");
    for (const frames of [2, 8]) {
      await page.touchscreen.tap(...resign);
      await player.frames(frames);
    }
    await player.screenshot("phone-facing");
    await expect(player.status).toContainText("Black to move");
  });
});

test("sound starts with the first gesture, and a drag moves a piece", async ({ page, player }) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.played = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.played.push({ peak: Math.max(...this.buffer.getChannelData(0).slice(0, 4000)), context: this.context });
      start.call(this);
    };
  });
  await player.open("#position=W:Wa1,e1:Ba2,e5");
  expect(await page.evaluate(() => window.played)).toEqual([]);
  await page.mouse.move(...(await player.find("a1")));
  await page.mouse.down();
  await page.mouse.move(...(await player.find("a3")), { steps: 4 });
  await page.mouse.up();
  await expect(player.status).toHaveText(/White played a1xa3|Black played/);
  await expect.poll(() => page.evaluate(() => window.played.some(({ peak, context }) => peak > 0.3 && context.currentTime > 0))).toBe(true);
});

test("the keyboard plays, and an idle page draws nothing, even under a moving pointer", async ({ page, player }) => {
  await page.addInitScript(countFrames);
  await player.open("#position=W:Wa1,e1:Bd5,e5");
  await page.keyboard.type("a1-a2");
  await expect(player.status).toHaveText(/^Black played/);
  await player.settled();
  const framesInASecond = () =>
    page.evaluate(async () => {
      let frames = 0;
      const observer = new MutationObserver(() => frames++);
      observer.observe(document.querySelector("#game"), { attributes: true });
      await new Promise((resolve) => setTimeout(resolve, 1000));
      observer.disconnect();
      return frames;
    });
  const [[x, y], empty] = [await player.find("c3"), await player.find("b3")];
  await page.mouse.move(...empty);
  await expect.poll(framesInASecond).toBe(0);
  expect(await framesDuring(player, () => page.mouse.move(x, y, { steps: 20 }))).toBe(0);
  expect(await framesDuring(player, async () => page.mouse.move(...(await player.find("a2"))))).toBeGreaterThan(0);
});
