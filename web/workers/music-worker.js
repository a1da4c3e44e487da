// The music's Web Worker. assemble.js prepends wasm-bindgen's script to this one.
/* global wasm_bindgen */

/** @type {InstanceType<typeof wasm_bindgen.WorkerMusic> | undefined} */
let music;

// Only the first message has the module.
onmessage = (/** @type {MessageEvent<{ module: WebAssembly.Module, score: string, hasHadInput: boolean }>} */ { data }) => {
  if (!music) {
    wasm_bindgen.initSync({ module: data.module });
    music = new wasm_bindgen.WorkerMusic(Math.random() * 2 ** 32);
  }
  const samples = music.render(data.score, data.hasHadInput);
  postMessage(samples ?? null, samples ? [samples.buffer] : []);
};
