//! The plugins that make up the game.

use bevy::prelude::*;

use super::{
    access, actions, audio, autoplay, backup_reminder, board, computer, files, input, pacing,
    shared::{self, Model, Screen},
    sharing, ui,
};
use crate::house::House;

/// The whole game, on top of Bevy's own plugins.
pub fn add_game(app: &mut App, house: House, screen: Screen) {
    app.insert_resource(Model::new(house)).insert_state(screen).add_plugins((
        shared::plugin,
        input::plugin,
        board::plugin,
        audio::plugin,
        ui::plugin,
        access::plugin,
        actions::plugin,
        files::plugin,
        backup_reminder::plugin,
        sharing::plugin,
        computer::plugin,
        autoplay::plugin,
        pacing::plugin,
    ));
}
