//! Saves after every change, and carries out what the menus ask of files and the library.

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::EguiClipboard;

use super::{
    GameTable, Phase, Preferences, Screen,
    table::{Ask, Happened},
    ui::Menus,
};
use crate::{
    archive::{Archive, StoredGame},
    platform::{self, files},
    play::{Event, Intent},
};

#[derive(Resource, Deref, DerefMut)]
pub struct Saves(pub Archive);

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Errand {
    ReadLibrary,
    Open { game: Box<StoredGame>, replay: bool },
    Delete(String),
    OpenFile,
    SaveFile { name: String, text: String },
    Paste,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Errand>().add_systems(
        Update,
        (run_errands.in_set(Phase::Input), save_changes.in_set(Phase::Persist)),
    );
}

fn run_errands(
    (mut errands, mut drops): (MessageReader<Errand>, MessageReader<FileDragAndDrop>),
    (mut saves, mut menus, mut clipboard): (ResMut<Saves>, ResMut<Menus>, ResMut<EguiClipboard>),
    mut next_screen: ResMut<NextState<Screen>>,
    mut ask: MessageWriter<Ask>,
) {
    // What is pasted into a text field is not meant as a game.
    let mut arrival = files::take_arrival().filter(|_| !menus.is_typing());
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            arrival = files::read_dropped(path_buf);
        }
    }
    for errand in errands.read().cloned() {
        match errand {
            Errand::ReadLibrary => saves.read_library(),
            Errand::Delete(key) => saves.delete(&key),
            Errand::OpenFile => files::open_file(),
            Errand::SaveFile { name, text } => files::save_file(&name, text),
            Errand::Paste => arrival = files::paste(|| clipboard.get_text()),
            Errand::Open { game, replay } => {
                if let Some(session) = saves.resume(&game) {
                    ask.write(Ask(Intent::Resume(session.into())));
                    ask.write_batch(replay.then_some(Ask(Intent::Replay)));
                    next_screen.set(Screen::Game);
                }
            }
        }
    }
    if let Some(arrival) = arrival {
        menus.receive(arrival);
    }
}

/// Saving follows the change itself, not its animation.
fn save_changes(
    (table, preferences): (Res<GameTable>, Res<Preferences>),
    mut happened: MessageReader<Happened>,
    (mut saves, mut menus): (ResMut<Saves>, ResMut<Menus>),
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if happened.read().filter(|Happened(event)| *event == Event::Replaced).count() > 0 {
        saves.begin(table.own_session());
    }
    if table.is_changed() && saves.keep(table.own_session()) {
        platform::forget_link();
    }
    if preferences.is_changed() {
        saves.keep_settings(&preferences);
    }
    for notice in saves.poll() {
        menus.tell(notice);
        redraw.write(RequestRedraw);
    }
}
