// The engine's Web Worker. engine-client.js prepends wasm-bindgen's script to this one.
/* global wasm_bindgen */

/** @type {{ answer(request: string): string } | undefined} */
let engine;

onmessage = (/** @type {MessageEvent<{ module: WebAssembly.Module, request: string }>} */ { data }) => {
  if (!engine) {
    wasm_bindgen.initSync({ module: data.module });
    engine = new wasm_bindgen.WorkerEngine();
  }
  postMessage(engine.answer(data.request));
};
