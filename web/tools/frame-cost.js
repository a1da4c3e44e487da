// Prints what a frame of the built site costs in software rendering, still and during the biggest
// effect, beside a page that only fills itself from a texture. Fails if either is over budget.
// Also prints what the site costs at rest.
// Arguments: [site folder] [link fragment].

/* global document, KeyboardEvent, requestAnimationFrame, WebGL2RenderingContext */

import { chromium } from "@playwright/test";

import config from "../playwright.config.js";
import { serve } from "./server.js";
import { DIST } from "./site.js";

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ clock: number, processor: number }} Cost Milliseconds for one frame. */

const BUDGET = 6;
const VIEWPORT = { width: 1280, height: 720 };
const ROUNDS = 5;
/** As long as the biggest effect: a chain of four, a crowning and a win. */
const ROUND_MS = 6000;
const EFFECT_LINK = "#position=W:Wa1,c1,e1:Ba2,b3,d3,d4";
const EFFECT_TURN = "a1xa3xc3xe3xc5";
const IDLE_MS = 20_000;

/** In the page: redraws a canvas from a texture of its own size whenever a key is released. */
function showFill() {
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  const gl = /** @type {WebGL2RenderingContext} */ (canvas.getContext("webgl2", { antialias: false }));
  const program = gl.createProgram();
  /** @type {[number, string][]} */
  const sources = [
    [gl.VERTEX_SHADER, "out vec2 uv; void main() { uv = 2. * vec2(gl_VertexID & 1, gl_VertexID >> 1); gl_Position = vec4(2. * uv - 1., 0, 1); }"],
    [gl.FRAGMENT_SHADER, "uniform sampler2D picture; in vec2 uv; out vec4 colour; void main() { colour = texture(picture, uv); }"],
  ];
  for (const [kind, source] of sources) {
    const shader = /** @type {WebGLShader} */ (gl.createShader(kind));
    gl.shaderSource(shader, `#version 300 es\nprecision highp float; ${source}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  const texels = new Uint8Array(4 * canvas.width * canvas.height).map((_, index) => (index % 4 === 3 ? 255 : index % 251));
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, canvas.width, canvas.height, 0, gl.RGBA, gl.UNSIGNED_BYTE, texels);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  canvas.addEventListener("keyup", () => requestAnimationFrame(() => gl.drawArrays(gl.TRIANGLES, 0, 3)));
}

/**
 * In the page: keeps it drawing for this long by sending an unbound key, and counts the frames.
 * @param {number} milliseconds
 */
async function drawFrames(milliseconds) {
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  const gl = /** @type {WebGL2RenderingContext} */ (canvas.getContext("webgl2"));
  let drawn = 0;
  // Both pages draw to the default framebuffer exactly once a frame.
  gl.drawArrays = (mode, first, count) => {
    WebGL2RenderingContext.prototype.drawArrays.call(gl, mode, first, count);
    if (gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING) === null) drawn++;
  };
  const deadline = performance.now() + milliseconds;
  while (performance.now() < deadline) {
    canvas.dispatchEvent(new KeyboardEvent("keyup", { key: "F20", code: "F20" }));
    await new Promise(requestAnimationFrame);
  }
  if (drawn === 0) throw new Error("No frames were drawn.");
  return drawn;
}

/**
 * The milliseconds that all of Chromium's processes have used.
 * @param {Browser} browser
 */
async function processorTime(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/**
 * The median of several rounds, after one that warms up.
 * @param {Browser} browser
 * @param {(page: Page) => Promise<void>} open
 * @param {(page: Page) => Promise<void>} [startRound]
 * @returns {Promise<Cost>}
 */
async function measure(browser, open, startRound) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await open(page);
  /** @type {Cost[]} */
  const rounds = [];
  while (rounds.length <= ROUNDS) {
    await startRound?.(page);
    const [used, started] = [await processorTime(browser), performance.now()];
    const frames = await page.evaluate(drawFrames, ROUND_MS);
    rounds.push({ clock: (performance.now() - started) / frames, processor: ((await processorTime(browser)) - used) / frames });
  }
  rounds.shift();
  await page.close();
  const median = (/** @type {keyof Cost} */ kind) => rounds.map((round) => round[kind]).sort((a, b) => a - b)[ROUNDS >> 1];
  return { clock: median("clock"), processor: median("processor") };
}

/**
 * The fraction of a core that Chromium uses while the page is idle, measured after an equal time to settle.
 * @param {Browser} browser
 * @param {(page: Page) => Promise<void>} open
 */
async function measureIdle(browser, open) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await open(page);
  await page.waitForTimeout(IDLE_MS);
  const used = await processorTime(browser);
  await page.waitForTimeout(IDLE_MS);
  const share = ((await processorTime(browser)) - used) / IDLE_MS;
  await page.close();
  return share;
}

/**
 * @param {Page} page
 * @param {string} link
 */
async function openGame(page, link = fragment) {
  await page.goto(site.url + link);
  await page.locator("#cover").waitFor({ state: "hidden", timeout: 120_000 });
}

/**
 * Takes back the previous round's turn, and plays it again.
 * @param {Page} page
 */
async function startEffect(page) {
  await page.keyboard.press("u");
  await page.waitForTimeout(ROUND_MS / 2);
  await page.keyboard.type(EFFECT_TURN);
  await page.keyboard.press("Enter");
  await page.locator("#status", { hasText: "win" }).waitFor({ state: "attached" });
}

const [folder = DIST, fragment = ""] = process.argv.slice(2);
const site = await serve(folder, {});
const browser = await chromium.launch(config.use?.launchOptions);
try {
  const fill = await measure(browser, async (page) => {
    await page.setContent(`<body style="margin: 0"><canvas style="display: block" width=${VIEWPORT.width} height=${VIEWPORT.height}>`);
    await page.evaluate(showFill);
  });
  const game = await measure(browser, openGame);
  const effect = await measure(browser, (page) => openGame(page, EFFECT_LINK), startEffect);
  const inFills = (/** @type {Cost} */ cost) => ({ clock: cost.clock / fill.clock, processor: cost.processor / fill.processor });
  /** @type {[string, Cost][]} */
  const rows = [["fill, ms", fill], ["still, ms", game], ["ratio", inFills(game)], ["effect, ms", effect], ["ratio", inFills(effect)]];
  console.log("a frame".padEnd(10) + "processor".padStart(11) + "clock".padStart(8));
  for (const [name, { processor, clock }] of rows) {
    console.log(name.padEnd(10) + processor.toFixed(1).padStart(11) + clock.toFixed(1).padStart(8));
  }
  console.log(`At rest: ${(100 * (await measureIdle(browser, openGame))).toFixed(2)}% of a core.`);
  // Compare processor time: wall-clock time includes the fill's wait for vsync, which would flatter the game.
  if (Math.max(game.processor, effect.processor) > BUDGET * fill.processor) {
    console.error(`A frame is over its budget of ${BUDGET} times the fill.`);
    process.exitCode = 1;
  }
} finally {
  await browser.close();
  site.stop();
}
