/** What wasm-bindgen makes of src/bin/worker.rs. */
declare const wasm_bindgen: {
  initSync(source: { module: WebAssembly.Module }): void;
  WorkerEngine: new () => { answer(request: string): string };
};
