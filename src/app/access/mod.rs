//! Screen readers. One outline of the screen goes to AccessKit on the desktop, and to elements on a page.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod outline;
#[cfg(target_arch = "wasm32")]
mod page;
mod requests;

use bevy::prelude::*;

pub use self::outline::{Outline, outline};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(requests::plugin);
    #[cfg(not(target_arch = "wasm32"))]
    app.add_plugins(desktop::plugin);
    #[cfg(target_arch = "wasm32")]
    app.add_plugins(page::plugin);
}
