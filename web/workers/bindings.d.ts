/** The bindings that wasm-bindgen generates from src/bin/worker.rs. */
declare const wasm_bindgen: {
  initSync(source: { module: WebAssembly.Module }): void;
  WorkerEngine: new () => { follow(request: string): boolean; answer(request: string): string; prepare(): boolean };
};
