// Keeps the canvas at the screen's true pixel density.

/**
 * The game sizes its canvas by ResizeObserver's device pixels. When Chromium emulates a phone it
 * reports those without the emulated density, and the game would be drawn at a fraction of its size.
 */
export function correctDevicePixels() {
  const NAME = "devicePixelContentBoxSize";
  const reported = Object.getOwnPropertyDescriptor(ResizeObserverEntry.prototype, NAME)?.get;
  if (!reported) return;
  Object.defineProperty(ResizeObserverEntry.prototype, NAME, {
    /** @this {ResizeObserverEntry} */
    get() {
      const [inlineSize, blockSize] = [this.contentRect.width, this.contentRect.height].map((size) => Math.round(size * devicePixelRatio));
      const sizes = reported.call(this);
      return Math.abs(sizes[0].inlineSize - inlineSize) <= 1 ? sizes : [{ inlineSize, blockSize }];
    },
  });
}
