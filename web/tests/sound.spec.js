import { PHONE, expect, test } from "./fixtures.js";

const POSITION = "#position=W:Wa1,e1:Ba2,b3,e5,d5";

/** Logs what is played, and taps the page's output. */
function listen() {
  Object.assign(window, { effects: [], chunks: [], contexts: [] });
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    (this.buffer.numberOfChannels === 2 ? window.chunks : window.effects).push({ when, duration: this.buffer.duration });
    start.call(this, when);
  };
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      window.contexts.push(this.context);
      window.analyser = connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 }));
    }
    return connect.call(this, target);
  };
}

const musicRequests = (site) => site.requests.filter((path) => path.includes("/extra/music")).map((path) => path.split("/").at(-1)).sort();
const chunkCount = (page) => page.evaluate(() => window.chunks.length);
const contextState = (page) => page.evaluate(() => window.contexts[0].state);

/** The peak of the last 0.7 s of output. */
const outputPeak = (page) =>
  page.evaluate(() => {
    const samples = new Float32Array(window.analyser.fftSize);
    window.analyser.getFloatTimeDomainData(samples);
    return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  });

/** In Settings: the vibration's, where there is one, and then the remarks'. */
async function offButtons(player) {
  await player.find("Off");
  return (await player.inspect()).controls.filter(([name]) => name === "Off").sort((a, b) => a[2] - b[2]);
}

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test.beforeEach(({ page }) => page.addInitScript(listen));

test("music is fetched after a gesture, needs no frames, stops while hidden, and is kept for offline play", async ({ page, player, site }) => {
  await player.open(POSITION);
  await expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
  await page.mouse.move(...(await player.find("c3")));
  await player.frames(5);
  expect(musicRequests(site)).toEqual([]);
  expect(await page.evaluate(() => [window.contexts, window.effects, window.chunks])).toEqual([[], [], []]);

  await page.keyboard.press("Shift");
  await page.keyboard.press("ArrowUp");
  await expect.poll(() => chunkCount(page)).toBeGreaterThan(12);
  expect(musicRequests(site)).toEqual(["music.js", "music.wasm"]);
  await expect.poll(() => outputPeak(page)).toBeGreaterThan(0.001);

  // The game rewrites an attribute of the canvas in each frame.
  const before = await page.evaluate(() => {
    window.gameFrames = 0;
    new MutationObserver(() => window.gameFrames++).observe(document.querySelector("#game"), { attributes: true });
    return window.chunks.length;
  });
  await expect.poll(() => chunkCount(page)).toBeGreaterThan(before + 4);
  expect(await page.evaluate(() => window.gameFrames)).toBe(0);
  const [first, second] = await page.evaluate(() => window.chunks.slice(-2));
  expect(second.when).toBeCloseTo(first.when + first.duration, 6);

  await setHidden(page, true);
  const whenHidden = await chunkCount(page);
  await expect.poll(() => contextState(page)).toBe("suspended");
  expect(await chunkCount(page)).toBe(whenHidden);
  expect(await outputPeak(page)).toBeLessThan(1e-4);
  await setHidden(page, false);
  await expect.poll(() => outputPeak(page)).toBeGreaterThan(0.001);

  site.stop();
  await player.reload();
  await player.press("e1");
  await expect.poll(() => chunkCount(page)).toBeGreaterThan(0);
});

test.describe("without the service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("when the music cannot be fetched, every sound of a chain still plays", async ({ page, player }) => {
    let attempts = 0;
    await page.route("**/extra/music.wasm", (route) => route.fulfill({ status: 500 }).then(() => attempts++));
    await player.open(POSITION);
    await player.press("a1", "c3");
    await expect(player.status).toContainText("Black played");
    // The lift, two times a capture, its note and a landing, and the chain's last note.
    expect(await page.evaluate(() => window.effects.length)).toBeGreaterThanOrEqual(8);
    await expect.poll(() => contextState(page)).toBe("suspended");
    expect([attempts, await chunkCount(page)]).toEqual([1, 0]);
  });
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 400, height: 900 } });

  test("a pick-up and each capture vibrate, until that is turned off", async ({ page, player }) => {
    await page.addInitScript(() => {
      window.pulses = [];
      navigator.vibrate = (millis) => window.pulses.push(millis);
    });
    const pulses = () => page.evaluate(() => window.pulses);
    await player.open(POSITION);
    await player.press("a1", "c3");
    await expect(player.status).toContainText("Black played");
    await player.settled();
    // A slow frame can hold both captures, and then has one pulse.
    expect((await pulses()).join(" ")).toMatch(/^8 24( 24)? (12|24)$/);

    await player.press("Menu", "Settings");
    await player.screenshot("sound-settings");
    const [vibrationOff, ...others] = await offButtons(player);
    expect(others).toHaveLength(1);
    await page.touchscreen.tap(...vibrationOff.slice(1));
    await player.hasStored('"vibration":false');
    await player.reload();
    await player.press("e1");
    await expect.poll(() => page.evaluate(() => window.effects.length)).toBeGreaterThan(0);
    expect(await pulses()).toEqual([]);
  });

  test("a browser that cannot vibrate has no such setting", async ({ page, player }) => {
    await page.addInitScript(() => delete Navigator.prototype.vibrate);
    await player.open(POSITION);
    await player.press("a1", "Menu", "Settings");
    await player.find("Quieter music");
    expect(await offButtons(player)).toHaveLength(1);
  });
});
