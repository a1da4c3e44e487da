//! Files and pasted text: what the menus ask for, and what arrives.

use bevy::prelude::*;

use super::shared::{
    Action, Clipboard, Dialog, Errand, FileKind, MenuFocus, Model, Phase, Vocabulary,
};
use crate::{
    house::{Arrived, Export, House, Launch, Order},
    platform::{self, Arrival, files},
    store::Library,
    view::Msg,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            (run_errands, receive_files).in_set(Phase::Input),
            forget_link.run_if(|model: Res<Model>| model.would_continue()).in_set(Phase::Present),
        ),
    );
}

fn run_errands(
    mut errands: MessageReader<Errand>,
    model: Res<Model>,
    words: Res<Vocabulary>,
    mut clipboard: Clipboard,
    mut actions: MessageWriter<Action>,
) {
    for errand in errands.read() {
        match errand {
            Errand::Copy(_) | Errand::Send(_) | Errand::FetchAgain => {}
            Errand::Export(what) => _ = actions.write_batch(export(&model, what).map(tell)),
            Errand::OpenFile(kind) => {
                let (name, extensions) = match kind {
                    FileKind::Games => (Msg::Games, &["pdn", "txt"][..]),
                    FileKind::Backup => (Msg::Backups, &["json"][..]),
                };
                files::open_file(&[
                    (words.say(&name), extensions),
                    (words.say(&Msg::AllFiles), &["*"]),
                ]);
            }
            Errand::OpenPdn(game) => {
                _ = actions.write(Launch::of_pdn(game).map_or_else(tell, Action::Start))
            }
            Errand::Paste => {
                let pasted = files::paste(|| clipboard.read());
                actions.write_batch(pasted.map(|arrival| welcome(&model, arrival)));
            }
        }
    }
}

/// Returns what the player should be told.
fn export(house: &House, what: &Export) -> Option<Msg> {
    match house.export(what)? {
        Ok((name, text)) => files::save_file(&name, text),
        Err(refusal) => return Some(refusal),
    }
    let is_partial = house.store().library().is_some_and(Library::is_partial);
    (*what == Export::Backup && is_partial).then_some(Msg::BackupIsPartial)
}

fn receive_files(
    mut drops: MessageReader<FileDragAndDrop>,
    model: Res<Model>,
    focus: Res<MenuFocus>,
    mut actions: MessageWriter<Action>,
) {
    // What is pasted into a text field is not meant as a game.
    let mut arrival = files::take_arrival().filter(|_| !focus.is_typing);
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            arrival = files::read_dropped(path_buf);
        }
    }
    actions.write_batch(arrival.map(|arrival| welcome(&model, arrival)));
}

/// If it cannot be opened, the game on the board is left as it is.
fn welcome(house: &House, arrival: Arrival) -> Action {
    match arrival.map_err(Msg::from).and_then(|bytes| house.read(&bytes)) {
        Ok(Arrived::Game(launch)) => Action::Start(launch),
        Ok(Arrived::Games(games)) => Dialog::ChooseGame(games.into()).into(),
        Ok(Arrived::Backup(backup)) => Action::Close.and(Order::Restore(backup)),
        Err(cause) => tell(cause),
    }
}

fn tell(notice: Msg) -> Action {
    Dialog::Notice(vec![notice]).into()
}

/// Once a link's game has been played on and saved, a reload should continue it, not start it again.
fn forget_link() {
    platform::forget_link();
}
