//! Changes the settings. `saving` notices the change and stores it.

use bevy::prelude::*;

use super::{
    events::{GameInfoChanged, SetupUsed},
    schedule::GameplaySystems,
};
use crate::{app::shared::ChangeSettings, storage::Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ChangeSettings>()
        .add_observer(remember_game_info)
        .add_observer(remember_setup)
        .add_systems(Update, change_settings.in_set(GameplaySystems::ChangeSettings));
}

// These use `set_if_neq`, because the board's textures are baked again when `Settings` changes.

fn change_settings(mut requests: MessageReader<ChangeSettings>, mut settings: ResMut<Settings>) {
    for ChangeSettings(changed) in requests.read() {
        settings.set_if_neq(changed.clone());
    }
}

fn remember_game_info(event: On<GameInfoChanged>, mut settings: ResMut<Settings>) {
    let mut changed = settings.clone();
    changed.new_game.remember_changes(&event.before, &event.after);
    settings.set_if_neq(changed);
}

fn remember_setup(event: On<SetupUsed>, settings: ResMut<Settings>) {
    settings.map_unchanged(|settings| &mut settings.new_game).set_if_neq(event.0.clone());
}
