//! Everything that differs between a desktop and a browser, behind one set of names.

#[cfg(not(target_arch = "wasm32"))]
mod native;

#[cfg(not(target_arch = "wasm32"))]
pub use native::*;

#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(target_arch = "wasm32")]
pub use web::*;

mod storage_job;

use std::sync::OnceLock;

pub use storage_job::{Job, News, Removal};

/// The bytes of a file or of pasted text, or why they could not be had.
pub type Arrival = Result<Vec<u8>, String>;

static WAKER: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// Says how to make the sleeping app run a frame.
pub fn set_waker(waker: impl Fn() + Send + Sync + 'static) {
    WAKER.get_or_init(|| Box::new(waker));
}

/// Background work calls this when it has something for the app.
pub fn wake() {
    WAKER.get().into_iter().for_each(|waker| waker());
}
