/** The bindings that wasm-bindgen generates from src/bin/worker.rs. */
declare const wasm_bindgen: {
  initSync(source: { module: WebAssembly.Module }): void;
  WorkerEngine: new () => { answer(request: string): string };
};
