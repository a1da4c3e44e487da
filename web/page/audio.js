// Plays the sounds that the game synthesises.

const SUSPEND_AFTER_MS = 3000;

/** @type {AudioBuffer[]} */
const sounds = [];
/** @type {AudioContext | undefined} */
let context;
let suspendTimer = 0;

/** Browsers allow sound only after a gesture. Until then sounds are dropped, not queued. */
export function enableAudioOnGesture() {
  for (const gesture of ["pointerdown", "pointerup", "keydown"]) {
    addEventListener(gesture, () => {
      if (globalThis.AudioContext && navigator.userActivation?.hasBeenActive !== false) resumeBriefly((context ??= new AudioContext()));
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
 * @param {number} index The sound's position in the order of addSound calls.
 * @param {number} gain
 */
export function playSound(index, gain) {
  if (!context) return;
  resumeBriefly(context);
  const source = new AudioBufferSourceNode(context, { buffer: sounds[index] });
  source.connect(new GainNode(context, { gain })).connect(context.destination);
  source.start();
}

/**
 * A running AudioContext uses processor time even in silence, so this suspends it again after a delay.
 * @param {AudioContext} audio
 */
function resumeBriefly(audio) {
  // Without an audio device, resume and suspend fail and the game stays silent.
  audio.resume().catch(() => {});
  clearTimeout(suspendTimer);
  suspendTimer = window.setTimeout(() => audio.suspend().catch(() => {}), SUSPEND_AFTER_MS);
}
