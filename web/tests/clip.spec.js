import { readFileSync } from "node:fs";

import { HIGH_DPI_PHONE, expect, test } from "./fixtures.js";

async function recordChainOfFour(player) {
  await player.open("#position=W:Wa1,c1,e1:Ba2,b3,d3,d4");
  await player.press("a1", "c5", "Save the best chain");
  await expect(player.page.getByRole("button", { name: "Cancel" })).toBeAttached();
  await expect(player.page.getByRole("button", { name: "Save", exact: true })).toBeAttached({ timeout: 400_000 });
}

/** Decodes a GIF with the browser's own decoder. */
function inspectGif(page, bytes) {
  return page.evaluate(async (base64) => {
    const decoder = new ImageDecoder({ type: "image/gif", data: Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)) });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
    const { image } = await decoder.decode({ frameIndex: 0 });
    const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
    context.drawImage(image, 0, 0);
    const colourAt = (x, y) => [...context.getImageData(x * image.displayWidth, y * image.displayHeight, 1, 1).data];
    // Off centre, clear of a piece's carving and of the brass lines.
    return { frameCount, repetitionCount, size: [image.displayWidth, image.displayHeight], c1: colourAt(0.54, 0.825), c5: colourAt(0.54, 0.175) };
  }, bytes.toString("base64"));
}

test.use(HIGH_DPI_PHONE);

test("the best chain is saved as a looping GIF, and shared during the tap", async ({ page, player }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      if (window.refusal) throw new DOMException("", window.refusal);
      (window.shared ??= []).push({ name: file.name, type: file.type, size: file.size, during: window.event?.type });
    };
  });
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await recordChainOfFour(player);
  await player.screenshot("clip-ready");

  await player.press("Save");
  await expect.poll(() => downloads.length).toBe(1);
  const name = downloads[0].suggestedFilename();
  expect(name).toMatch(/^alquerque-chain-of-4-[\d-]+\.gif$/);
  await downloads[0].saveAs("test-results/clip.gif");
  const bytes = readFileSync("test-results/clip.gif");
  const gif = await inspectGif(page, bytes);
  expect(gif).toMatchObject({ repetitionCount: Infinity, size: [400, 400] });
  expect(gif.frameCount).toBeGreaterThan(50);
  // The clip opens on the position before the chain, the right way up and in the right colours.
  expect(gif.c1[1]).toBeGreaterThan(gif.c5[1]);
  expect(gif.c5[0]).toBeGreaterThan(gif.c5[2]);

  await player.press("Share");
  expect(await page.evaluate(() => window.shared)).toEqual([{ name, type: "image/gif", size: bytes.length, during: "pointerup" }]);

  await page.evaluate(() => (window.refusal = "AbortError"));
  await player.press("Share");
  expect(downloads).toHaveLength(1);
  await page.evaluate(() => (window.refusal = "NotAllowedError"));
  await player.press("Share");
  await expect.poll(() => downloads.length).toBe(2);

  await player.press("Close");
  await expect(player.status).toContainText("White wins.");
});
