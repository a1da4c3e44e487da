//! The `alquerque` program.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    alquerque::cli::main()
}

/// In a browser, the page calls [`start`] when it is ready.
#[cfg(target_arch = "wasm32")]
fn main() {}

/// Opens the game that a link's fragment describes, or returns what is wrong with it.
#[cfg(all(target_arch = "wasm32", feature = "gui"))]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start(fragment: &str) -> Option<String> {
    alquerque::app::run(fragment).err()
}

/// The page calls this when it has something for the sleeping game.
#[cfg(all(target_arch = "wasm32", feature = "gui"))]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn wake() {
    alquerque::platform::wake();
}
