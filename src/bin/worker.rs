//! The engine as a Web Worker: a wasm file of its own, without Bevy and built for speed.

fn main() {}

#[cfg(target_arch = "wasm32")]
mod exports {
    use std::time::Duration;

    use alquerque::{
        engine::{Budget, Engine, Request},
        rules::Game,
    };
    use wasm_bindgen::prelude::*;
    use web_time::Instant;

    /// How long the worker builds endgame tables before it reads its messages again. A browser
    /// waits 4 ms between slices, so much shorter ones would slow the building down.
    const BUILD_SLICE: Duration = Duration::from_millis(12);

    #[wasm_bindgen]
    #[derive(Default)]
    pub struct WorkerEngine {
        engine: Engine,
        /// The game of the latest request.
        game: Option<Game>,
    }

    #[wasm_bindgen]
    impl WorkerEngine {
        #[wasm_bindgen(constructor)]
        pub fn new() -> Self {
            Self::default()
        }

        /// Takes a `Request` as JSON, and makes its game the one that `prepare` works for. Returns
        /// whether that game is near its endgame tables.
        pub fn follow(&mut self, request: &str) -> Result<bool, JsError> {
            let request: Request = serde_json::from_str(request)?;
            self.game = request.game.replay().ok();
            Ok(self.game.as_ref().is_some_and(|game| self.engine.is_near_tables(game)))
        }

        /// Takes a `Request` as JSON, and returns the `Reply` as JSON.
        pub fn answer(&mut self, request: &str) -> Result<String, JsError> {
            let asked = Instant::now();
            let request: Request = serde_json::from_str(request)?;
            Ok(serde_json::to_string(&self.engine.answer(&request, &asked))?)
        }

        /// Builds endgame tables for a moment, and returns whether nothing is left to build.
        pub fn prepare(&mut self) -> bool {
            let Some(game) = &self.game else { return true };
            self.engine.prepare(game, Budget::time(BUILD_SLICE, &Instant::now()))
        }
    }
}
