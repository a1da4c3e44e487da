// Keeps the browser from scrolling, zooming, selecting or opening a menu on the canvas.

/** @param {HTMLCanvasElement} canvas */
export function claimPointers(canvas) {
  // Safari's gesturestart zooms on a pinch whatever the style sheet says.
  for (const type of ["pointerdown", "touchstart", "gesturestart", "wheel", "contextmenu"]) {
    canvas.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
  canvas.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }));
}
