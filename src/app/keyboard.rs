//! Shortcuts during a game.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::{GameTable, Phase, Screen, table::Ask, ui::Menus};
use crate::play::Intent;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_shortcuts.in_set(Phase::Input));
}

fn read_shortcuts(
    mut keys: MessageReader<KeyboardInput>,
    table: Res<GameTable>,
    screen: Res<State<Screen>>,
    menus: Res<Menus>,
    mut ask: MessageWriter<Ask>,
) {
    let listening = *screen == Screen::Game && !menus.has_dialog();
    for key in keys.read().filter(|key| listening && key.state.is_pressed()) {
        let intent = match &key.logical_key {
            Key::Escape => Intent::TakeBack,
            Key::Character(letter) => match letter.to_lowercase().as_str() {
                "u" | "z" => Intent::Undo,
                "r" | "y" => Intent::Redo,
                "f" => Intent::Flip,
                "h" => Intent::ClaimHuff,
                "p" => Intent::Pause(!table.session().is_paused()),
                _ => continue,
            },
            _ => continue,
        };
        ask.write(Ask(intent));
    }
}
