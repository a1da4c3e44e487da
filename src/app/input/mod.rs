//! Turns the pointer and the keys into messages.

mod key_press;
mod keyboard;
mod pointer;

use bevy::{prelude::*, window::WindowFocused};

pub(super) use self::keyboard::SHORTCUTS;
use super::{gameplay::RefreshFromStorage, shared::AppSystems};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((pointer::plugin, keyboard::plugin))
        .add_systems(Update, refresh_on_focus.in_set(AppSystems::Input));
}

/// The player may have played in another window meanwhile.
fn refresh_on_focus(
    mut focus: MessageReader<WindowFocused>,
    mut refresh: MessageWriter<RefreshFromStorage>,
) {
    if focus.read().last().is_some_and(|window| window.focused) {
        refresh.write(RefreshFromStorage);
    }
}
