//! The Bevy app. Each file has one `plugin` function that adds what the file defines.

pub mod audio;
pub mod board;
mod computer;
mod foundation;
mod inspect;
mod keyboard;
#[cfg_attr(not(target_arch = "wasm32"), path = "launch/native.rs")]
#[cfg_attr(target_arch = "wasm32", path = "launch/web.rs")]
mod launch;
pub mod layout;
mod pacing;
mod replay;
pub mod saving;
mod table;
pub mod theme;
pub mod ui;

use bevy::prelude::*;

pub use self::{
    foundation::add_windowless_plugins,
    launch::run,
    table::{GameTable, Preferences},
};
use crate::{platform::Storage, rules::Game};

/// The order of work in a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Pointers, keys and the engine become intents.
    Input,
    /// Intents change the game.
    Apply,
    /// The board catches up with the game.
    Present,
    /// Changes are saved.
    Persist,
}

#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Title,
    Game,
}

/// What the app shows first.
#[derive(Clone)]
pub enum Opening {
    Title,
    /// Straight to the board, as if Continue or else Play had been pressed.
    Play,
    /// A game from the command line or a link.
    Given(Box<Game>),
}

/// The whole game, on top of Bevy's own plugins.
pub fn add_game(app: &mut App, opening: Opening, storage: Storage) {
    let screen = if matches!(opening, Opening::Title) { Screen::Title } else { Screen::Game };
    table::seat_players(app, opening, storage);
    app.configure_sets(
        Update,
        (Phase::Input, Phase::Apply, Phase::Present, Phase::Persist).chain(),
    )
    .insert_state(screen)
    .add_plugins((
        table::plugin,
        saving::plugin,
        replay::plugin,
        computer::plugin,
        keyboard::plugin,
        layout::plugin,
        board::plugin,
        ui::plugin,
        audio::plugin,
        pacing::plugin,
    ));
}
