// Plays the sounds that the game synthesises.

const REST_AFTER_MS = 3000;

/** @type {AudioBuffer[]} */
const sounds = [];
/** @type {AudioContext | undefined} */
let context;
let restTimer = 0;

/** Browsers allow sound only after a gesture. Until then sounds are dropped, not queued. */
export function enableAudioOnGesture() {
  for (const gesture of ["pointerdown", "pointerup", "keydown"]) {
    addEventListener(gesture, () => {
      if (globalThis.AudioContext && navigator.userActivation?.hasBeenActive !== false) wake((context ??= new AudioContext()));
    }, { capture: true });
  }
}

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 */
export function addSound(samples, sampleRate) {
  if (!globalThis.AudioBuffer) return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  sounds.push(buffer);
}

/**
 * @param {number} index In the order that the sounds were added.
 * @param {number} gain
 */
export function playSound(index, gain) {
  if (!context) return;
  wake(context);
  const source = new AudioBufferSourceNode(context, { buffer: sounds[index] });
  source.connect(new GainNode(context, { gain })).connect(context.destination);
  source.start();
}

/**
 * A running context costs processor time even in silence, so it is put to rest again soon.
 * @param {AudioContext} audio
 */
function wake(audio) {
  // With no audio device these fail, and the game is silent.
  audio.resume().catch(() => {});
  clearTimeout(restTimer);
  restTimer = window.setTimeout(() => audio.suspend().catch(() => {}), REST_AFTER_MS);
}
