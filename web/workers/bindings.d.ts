/** The bindings that wasm-bindgen generates from src/bin/worker.rs and src/bin/music.rs. */
declare const wasm_bindgen: {
  initSync(source: { module: WebAssembly.Module }): void;
  WorkerEngine: new () => { follow(request: string): boolean; answer(request: string): string; prepare(): boolean };
  WorkerMusic: new (seed: number) => { render(score: string, hasHadInput: boolean): Float32Array<ArrayBuffer> | undefined };
};
