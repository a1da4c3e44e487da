//! The `alquerque` program.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    alquerque::cli::main()
}

/// In a browser, the page calls [`start`] when it is ready.
#[cfg(target_arch = "wasm32")]
fn main() {}

/// Starts the app with the game in a URL fragment. Returns an error message if the fragment is
/// invalid.
#[cfg(all(target_arch = "wasm32", feature = "gui"))]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start(fragment: &str) -> Option<String> {
    alquerque::app::run(fragment).err()
}

/// The key or the prefix of the stored games that the page has to load before [`start`].
#[cfg(all(target_arch = "wasm32", feature = "gui"))]
#[wasm_bindgen::prelude::wasm_bindgen(js_name = gamesReadAtStartup)]
pub fn games_read_at_startup() -> Option<String> {
    alquerque::storage::Store::games_read_at_startup(&*alquerque::platform::open_storage())
}

/// Wakes the sleeping app. The page calls this when it has an event for the app.
#[cfg(all(target_arch = "wasm32", feature = "gui"))]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn wake() {
    alquerque::platform::wake();
}
