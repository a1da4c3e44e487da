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
mod table;
pub mod theme;
pub mod ui;

use bevy::prelude::*;

pub use self::{
    foundation::add_windowless_plugins,
    launch::run,
    table::{GameTable, Preferences},
};
use crate::rules::Game;

/// The order of work in a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Pointers, keys and the engine become intents.
    Input,
    /// Intents change the game.
    Apply,
    /// The board catches up with the game.
    Present,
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
    /// Straight to the board, as if Play had been pressed.
    Play,
    /// A game from the command line or a link.
    Given(Box<Game>),
}

/// The whole game, on top of Bevy's own plugins.
pub fn add_game(app: &mut App, opening: Opening) {
    app.configure_sets(Update, (Phase::Input, Phase::Apply, Phase::Present).chain())
        .insert_state(if matches!(opening, Opening::Title) { Screen::Title } else { Screen::Game })
        .add_plugins((
            table::plugin(opening),
            computer::plugin,
            keyboard::plugin,
            layout::plugin,
            board::plugin,
            ui::plugin,
            audio::plugin,
            pacing::plugin,
        ));
}
