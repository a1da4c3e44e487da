//! Files and pasted text: what the menus ask for, and what arrives.

use bevy::prelude::*;

use super::shared::{
    Action, AppSystems, Clipboard, FileKind, FileRequest, Localization, MenuFocus, Model, Page,
    PageStack,
};
use crate::{
    house::{Arrived, Export, House, Order, StartGame},
    platform::{self, IncomingFile, files},
    storage::{Library, Settings},
    view::Msg,
};

/// Whether the file that comes next was chosen under Restore.
#[derive(Resource, Default)]
struct ExpectsBackup(bool);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ExpectsBackup>().add_systems(
        Update,
        (
            (run_errands, receive_files).in_set(AppSystems::Input),
            clear_url_fragment
                .run_if(|model: Res<Model>| model.would_continue())
                .in_set(AppSystems::Present),
        ),
    );
}

fn run_errands(
    mut errands: MessageReader<FileRequest>,
    model: Res<Model>,
    words: Res<Localization>,
    mut clipboard: Clipboard,
    mut expects_backup: ResMut<ExpectsBackup>,
    mut actions: MessageWriter<Action>,
) {
    for errand in errands.read() {
        match errand {
            FileRequest::Copy(_) | FileRequest::Send(_) | FileRequest::FetchAgain => {}
            FileRequest::Export(what) => {
                _ = actions.write_batch(export(&model, what, files::save_file))
            }
            FileRequest::ShareBackup => {
                actions.write_batch(export(&model, &Export::Backup, files::share_file));
            }
            FileRequest::OpenFile(kind) => {
                expects_backup.0 = *kind == FileKind::Backup;
                let (name, extensions) = match kind {
                    FileKind::Games => (Msg::Games, &["pdn", "txt"][..]),
                    FileKind::Backup => (Msg::Backups, &["json"][..]),
                };
                files::open_file(&[
                    (words.plain_text(&name), extensions),
                    (words.plain_text(&Msg::AllFiles), &["*"]),
                ]);
            }
            FileRequest::OpenPdn(game) => {
                _ = actions.write(StartGame::of_pdn(game).map_or_else(tell, Action::Start))
            }
            FileRequest::Paste => {
                let pasted = files::paste(|| clipboard.read());
                actions.write_batch(pasted.map(|arrival| welcome(&model, arrival, false)));
            }
        }
    }
}

/// `save` takes the file's name and its text.
fn export(house: &House, what: &Export, save: fn(&str, String)) -> Vec<Action> {
    match house.export(what) {
        None => return Vec::new(),
        Some(Err(refusal)) => return vec![tell(refusal)],
        Some(Ok((name, text))) => save(&name, text),
    }
    let mut actions = Vec::new();
    if *what == Export::Backup {
        let backup_offered_at = platform::now();
        actions.push(Settings { backup_offered_at, ..house.settings().clone() }.into());
        if house.store().library().is_some_and(Library::is_partial) {
            actions.push(tell(Msg::BackupIsPartial));
        }
    }
    actions
}

fn receive_files(
    mut drops: MessageReader<FileDragAndDrop>,
    model: Res<Model>,
    focus: Res<MenuFocus>,
    menus: Res<PageStack>,
    mut expects_backup: ResMut<ExpectsBackup>,
    mut actions: MessageWriter<Action>,
) {
    // What is pasted into a text field is not meant as a game.
    let mut arrival = files::take_incoming().filter(|_| !focus.is_typing);
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            arrival = files::read_dropped(path_buf);
        }
    }
    // A file dialog that was cancelled says nothing, so the expectation ends with the library's page.
    expects_backup.0 &= matches!(menus.dialog(), Some(Page::Library(_)));
    if let Some(arrival) = arrival {
        actions.write(welcome(&model, arrival, std::mem::take(&mut expects_backup.0)));
    }
}

/// If it cannot be opened, the game on the board is left as it is.
fn welcome(house: &House, arrival: IncomingFile, expects_backup: bool) -> Action {
    let read = if expects_backup { House::read_backup } else { House::read };
    match arrival.map_err(Msg::from).and_then(|bytes| read(house, &bytes)) {
        Ok(Arrived::Game(launch)) => Action::Start(launch),
        Ok(Arrived::Games(games)) => Page::ChooseGame(games.into()).into(),
        Ok(Arrived::Backup(backup)) => {
            Action::from(Order::PreviewRestore(backup.clone())).and(Page::Restore(backup))
        }
        Err(cause) => tell(cause),
    }
}

fn tell(notice: Msg) -> Action {
    Page::Notice(vec![notice]).into()
}

/// Once a link's game has been played on and saved, a reload should continue it, not start it again.
fn clear_url_fragment() {
    platform::clear_url_fragment();
}
