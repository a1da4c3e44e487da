//! The music as a Web Worker: a wasm file of its own, which the page fetches after the first
//! gesture.

fn main() {}

#[cfg(target_arch = "wasm32")]
mod exports {
    use alquerque::sound::MusicPlayer;
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    pub struct WorkerMusic(MusicPlayer);

    #[wasm_bindgen]
    impl WorkerMusic {
        #[wasm_bindgen(constructor)]
        pub fn new(seed: u32) -> Self {
            Self(MusicPlayer::new(seed.into()))
        }

        /// The next chunk's left channel and then its right, or nothing once the music has faded out.
        pub fn render(&mut self, score: &str, has_had_input: bool) -> Option<Vec<f32>> {
            self.0.choose(score);
            if has_had_input {
                self.0.extend();
            }
            let chunk = self.0.next_chunk()?;
            let channel = |index: usize| chunk.iter().map(move |frame| frame[index]);
            Some(channel(0).chain(channel(1)).collect())
        }
    }
}
