//! Screen readers. One [`AccessTree`] goes to AccessKit on the desktop, and to the DOM in a browser.

#[cfg(not(target_arch = "wasm32"))]
mod native;
mod requests;
mod tree;
#[cfg(target_arch = "wasm32")]
mod web;

use bevy::prelude::*;

pub use self::tree::{AccessTree, build_access_tree};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(requests::plugin);
    #[cfg(not(target_arch = "wasm32"))]
    app.add_plugins(native::plugin);
    #[cfg(target_arch = "wasm32")]
    app.add_plugins(web::plugin);
}
