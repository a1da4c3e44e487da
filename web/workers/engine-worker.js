// The engine's Web Worker. engine-client.js prepends wasm-bindgen's script to this one.
/* global wasm_bindgen */

/** @type {InstanceType<typeof wasm_bindgen.WorkerEngine> | undefined} */
let engine;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let nextSlice;

onmessage = (/** @type {MessageEvent<{ module: WebAssembly.Module, request: string }>} */ { data }) => {
  clearTimeout(nextSlice);
  if (!engine) {
    wasm_bindgen.initSync({ module: data.module });
    engine = new wasm_bindgen.WorkerEngine();
  }
  postMessage({ hasTables: engine.follow(data.request) });
  postMessage({ reply: engine.answer(data.request) });
  nextSlice = setTimeout(buildTables);
};

/** Works in slices, so that the worker can read a request between them. */
function buildTables() {
  if (engine && !engine.prepare()) nextSlice = setTimeout(buildTables);
}
