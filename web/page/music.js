// Plays the music, which a Web Worker synthesises a chunk at a time. The worker is one of the extras.

import { audibleOutput, resumeBriefly } from "./audio.js";
import { fetchExtra, takeExtra } from "./extras.js";

/** Chunks last half a second. This many are queued, so that a slow frame leaves no gap. */
const QUEUED_CHUNKS = 4;
const START_DELAY_SECONDS = 0.05;
const RETRY_AFTER_MS = 60_000;

let wanted = { score: "", gain: 0, rampSeconds: 0 };
/** Whether there has been input that the worker has not been told of. */
let hasHadInput = false;
/** True before the first input, and after the worker has faded the music out. */
let hasEnded = true;
/** Whether the worker is loading or rendering, or has failed a short while ago. */
let isWaiting = false;
/** @type {Worker | undefined} */
let worker;
/** @type {GainNode | undefined} */
let volume;
let queuedChunks = 0;
/** Where the queued chunks end, in frames of the context's clock. */
let endFrame = 0;

export function pauseMusicWhileHidden() {
  document.addEventListener("visibilitychange", update);
}

/**
 * @param {string} score
 * @param {number} gain
 * @param {number} rampSeconds
 */
export function setMusic(score, gain, rampSeconds) {
  wanted = { score, gain, rampSeconds };
  update();
}

export function extendMusic() {
  hasHadInput = true;
  requestChunk();
}

function update() {
  rampVolume();
  requestChunk();
}

function rampVolume() {
  if (!volume) return;
  const now = volume.context.currentTime;
  volume.gain.cancelScheduledValues(now).setTargetAtTime(document.hidden ? 0 : wanted.gain, now, wanted.rampSeconds);
}

function requestChunk() {
  const shouldPlay = audibleOutput() && wanted.gain > 0 && (hasHadInput || !hasEnded);
  if (!shouldPlay || isWaiting || queuedChunks >= QUEUED_CHUNKS) return;
  isWaiting = true;
  if (!worker) return void startWorker().catch(retryLater);
  worker.postMessage({ score: wanted.score, hasHadInput });
  hasHadInput = false;
}

async function startWorker() {
  const names = ["music.js", "music.wasm"];
  await Promise.all(names.map(fetchExtra));
  // Every failure has to be taken, or that file would not be fetched again.
  const [script, wasm] = await Promise.all(names.map(async (name) => /** @type {Uint8Array<ArrayBuffer>} */ (takeExtra(name))));
  const module = await WebAssembly.compile(wasm);
  worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })), { name: "music" });
  worker.onmessage = (/** @type {MessageEvent<Float32Array<ArrayBuffer> | null>} */ { data }) => {
    isWaiting = false;
    hasEnded = !data;
    if (data) queueChunk(data);
    requestChunk();
  };
  worker.onerror = (event) => {
    event.preventDefault();
    retryLater();
  };
  worker.postMessage({ module, score: wanted.score, hasHadInput: true });
}

/** The game goes on without music. The first input after a pause tries again. */
function retryLater() {
  worker?.terminate();
  worker = undefined;
  setTimeout(() => (isWaiting = false), RETRY_AFTER_MS);
}

/** @param {Float32Array<ArrayBuffer>} samples The left channel, and then the right. */
function queueChunk(samples) {
  const output = audibleOutput();
  if (!output) return;
  const { context, mix } = output;
  resumeBriefly();
  if (!volume || endFrame < context.currentTime * context.sampleRate) {
    // After a gap the chunk starts in mid-wave, so a new node fades it in.
    volume?.disconnect();
    volume = new GainNode(context, { gain: 0 });
    volume.connect(mix);
    endFrame = Math.ceil((context.currentTime + START_DELAY_SECONDS) * context.sampleRate);
    volume.gain.setTargetAtTime(wanted.gain, endFrame / context.sampleRate, wanted.rampSeconds);
  }
  const length = samples.length / 2;
  const buffer = context.createBuffer(2, length, context.sampleRate);
  buffer.copyToChannel(samples.subarray(0, length), 0);
  buffer.copyToChannel(samples.subarray(length), 1);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(volume);
  source.onended = () => {
    queuedChunks--;
    requestChunk();
  };
  source.start(endFrame / context.sampleRate);
  endFrame += length;
  queuedChunks++;
}
