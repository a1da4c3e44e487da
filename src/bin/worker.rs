//! The engine as a Web Worker: a wasm file of its own, without Bevy and built for speed.

fn main() {}

#[cfg(target_arch = "wasm32")]
mod exports {
    use alquerque::engine::{Engine, Request};
    use wasm_bindgen::prelude::*;
    use web_time::Instant;

    #[wasm_bindgen]
    #[derive(Default)]
    pub struct WorkerEngine(Engine);

    #[wasm_bindgen]
    impl WorkerEngine {
        #[wasm_bindgen(constructor)]
        pub fn new() -> Self {
            Self::default()
        }

        /// Takes a `Request` as JSON, and returns the `Reply` as JSON.
        pub fn answer(&mut self, request: &str) -> Result<String, JsError> {
            let asked = Instant::now();
            let request: Request = serde_json::from_str(request)?;
            Ok(serde_json::to_string(&self.0.answer(&request, &asked))?)
        }
    }
}
