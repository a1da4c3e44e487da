//! The plugins that make up the game.

use bevy::prelude::*;

use super::{
    access, audio, autoplay, backup_reminder, board, clip_recorder, engine_client, files,
    gameplay::{LaunchOptions, add_gameplay},
    input, notices, pacing, resign_prompt, shared, sharing, ui,
};

/// Adds the whole game, after Bevy's own plugins.
pub fn add_game(app: &mut App, options: LaunchOptions) {
    add_gameplay(app, options);
    app.add_plugins((
        shared::plugin,
        input::plugin,
        board::plugin,
        audio::plugin,
        ui::plugin,
        access::plugin,
        engine_client::plugin,
        autoplay::plugin,
        files::plugin,
        clip_recorder::plugin,
        sharing::plugin,
        notices::plugin,
        resign_prompt::plugin,
        backup_reminder::plugin,
        pacing::plugin,
    ));
}
