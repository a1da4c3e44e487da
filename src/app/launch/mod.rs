//! Starts the game, in a window or on a page.

#[cfg(not(target_arch = "wasm32"))]
mod frame_limit;
#[cfg(target_os = "linux")]
mod graphics;
#[cfg(target_arch = "wasm32")]
mod loading_picture;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(not(target_arch = "wasm32"))]
mod power;
#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(not(target_arch = "wasm32"))]
mod window_size;

#[cfg(not(target_arch = "wasm32"))]
pub use native::run;
#[cfg(target_arch = "wasm32")]
pub use web::run;
