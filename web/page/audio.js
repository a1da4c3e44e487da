// Plays the sounds that the game synthesises, and owns the AudioContext that the music shares.

const SUSPEND_AFTER_MS = 3000;

/** @typedef {{ context: AudioContext, mix: AudioNode }} Output */

/** @type {AudioBuffer[]} */
const sounds = [];
/** @type {{ sampleRate: number, curve: Float32Array<ArrayBuffer>, range: number } | undefined} */
let format;
/** @type {Output | undefined} */
let output;
let suspendTimer = 0;

// eslint-disable-next-line compat/compat -- Where this is missing, any event counts as a gesture.
const hasHadGesture = () => navigator.userActivation?.hasBeenActive !== false;

/**
 * @param {number} sampleRate
 * @param {Float32Array} limiter The limiter's output for evenly spaced inputs from -range to range.
 * @param {number} range
 */
export function configureAudio(sampleRate, limiter, range) {
  // The argument is a view of the game's memory, which is reused after this call.
  format = { sampleRate, curve: limiter.slice(), range };
}

/** Browsers allow sound only after a gesture. Until then sounds are dropped, not queued. */
export function enableAudioOnGesture() {
  // A screen reader sends only the click.
  for (const gesture of ["pointerdown", "pointerup", "keydown", "click"]) {
    addEventListener(gesture, () => {
      if (hasHadGesture()) output ??= createOutput();
      resumeBriefly();
    }, { capture: true });
  }
}

function createOutput() {
  if (!format || !globalThis.AudioContext) return undefined;
  // At any other rate, each chunk of the music would be resampled by itself, and click at its ends.
  const context = new AudioContext({ sampleRate: format.sampleRate });
  const mix = new GainNode(context, { gain: 1 / format.range });
  mix.connect(new WaveShaperNode(context, { curve: format.curve })).connect(context.destination);
  return { context, mix };
}

/** Undefined before the first gesture, and while the page is hidden. */
export const audibleOutput = () => (document.hidden ? undefined : output);

export const canPlaySound = () => audibleOutput() !== undefined;

/** @param {Float32Array<ArrayBuffer>} samples */
export function addSound(samples) {
  if (!output) return;
  const buffer = output.context.createBuffer(1, samples.length, output.context.sampleRate);
  buffer.copyToChannel(samples, 0);
  sounds.push(buffer);
}

/**
 * @param {number} index The sound's position in the order of addSound calls.
 * @param {number} gain
 * @param {number} pan
 * @param {number} playbackRate
 * @param {number} delay In seconds.
 */
export function playSound(index, gain, pan, playbackRate, delay) {
  if (!output) return;
  const { context, mix } = output;
  resumeBriefly();
  const source = new AudioBufferSourceNode(context, { buffer: sounds[index], playbackRate });
  source.connect(new GainNode(context, { gain })).connect(new StereoPannerNode(context, { pan })).connect(mix);
  source.start(context.currentTime + delay);
}

/** A running AudioContext uses processor time even in silence, so this suspends it again after a delay. */
export function resumeBriefly() {
  if (!output) return;
  const { context } = output;
  // Without an audio device, resume and suspend fail and the game stays silent.
  context.resume().catch(() => {});
  clearTimeout(suspendTimer);
  suspendTimer = window.setTimeout(() => context.suspend().catch(() => {}), SUSPEND_AFTER_MS);
}

// eslint-disable-next-line compat/compat -- This is the check for it.
export const canVibrate = () => typeof navigator.vibrate === "function";

/** @param {number} millis */
export function vibrate(millis) {
  // Chrome logs an error for a vibration before the first gesture.
  if (canVibrate() && hasHadGesture()) navigator.vibrate(millis);
}
