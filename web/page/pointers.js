// Keeps the browser from scrolling, zooming, selecting or opening a menu on the canvas.

/** @param {HTMLCanvasElement} canvas */
export function preventPointerDefaults(canvas) {
  // Safari zooms on a pinch despite touch-action, unless gesturestart is prevented.
  for (const type of ["pointerdown", "touchstart", "gesturestart", "wheel", "contextmenu"]) {
    canvas.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
  canvas.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }));
}
