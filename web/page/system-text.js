// Draws text that the game's fonts lack with the browser's, which a page cannot get as files.

// As in src/platform/text_image.rs.
const HEIGHT = 2;
const BASELINE = 1.35;
const SIDE_MARGIN = 0.25;
const MAX_WIDTH = 2048;

/**
 * Returns the pixels as RGBA.
 * @param {string} text
 * @param {number} size The font's size in pixels.
 */
export function drawText(text, size) {
  const canvas = document.createElement("canvas");
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  const style = { font: `${size}px sans-serif`, fillStyle: "white", textAlign: "left" };
  Object.assign(context, style);
  canvas.width = Math.min(Math.ceil(context.measureText(text).width + 2 * SIDE_MARGIN * size), MAX_WIDTH);
  canvas.height = HEIGHT * size;
  // Resizing a canvas resets its style.
  Object.assign(context, style);
  context.fillText(text, SIDE_MARGIN * size, BASELINE * size);
  return new Uint8Array(context.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
}
