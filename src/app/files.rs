//! Exports files, and opens the files and pasted text that arrive.

use bevy::prelude::*;

use super::{
    gameplay::is_current_game_saved,
    shared::{
        AppSystems, BoardViewParam, CaravanCommand, ChangeSettings, Clipboard, FileRequest,
        LibraryCommand, Localization, MenuFocus, Navigate, Page, PageStack,
    },
};
use crate::{
    game::CurrentGame,
    platform::{self, IncomingFile, files},
    progress::Profile,
    storage::{Library, Settings, Store},
    transfer::{self, FileContents},
    view::Msg,
};

/// Whether the next file was chosen under Restore, and so has to be a backup.
#[derive(Resource, Default)]
struct ExpectsBackup(bool);

/// Takes a file's name and its contents.
type SaveFile = fn(&str, Vec<u8>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ExpectsBackup>().add_message::<FileRequest>().add_systems(
        Update,
        (
            (handle_requests, receive_files).chain().in_set(AppSystems::Input),
            // Once a link's game is saved, a reload should continue it, not start it again.
            platform::clear_url_fragment.run_if(is_current_game_saved).in_set(AppSystems::Present),
        ),
    );
}

fn handle_requests(
    mut requests: MessageReader<FileRequest>,
    game: Res<CurrentGame>,
    library: Res<Library>,
    localization: Res<Localization>,
    mut clipboard: Clipboard,
    mut expects_backup: ResMut<ExpectsBackup>,
    mut commands: Commands,
) {
    let choose_file = |kind: Msg, extensions: &[&str]| {
        let all_files = localization.plain_text(&Msg::AllFiles);
        files::open_file(&[(localization.plain_text(&kind), extensions), (all_files, &["*"])]);
    };
    for request in requests.read() {
        match request {
            FileRequest::ExportCurrentGame => {
                let (name, text) = transfer::pdn_file(&game.session().record(), platform::now());
                files::save_file(&name, text.into());
            }
            FileRequest::ExportStoredGame(slot) => {
                if let Some(stored) = library.game(slot) {
                    let (name, text) = transfer::pdn_file(&stored.record, stored.saved_at);
                    files::save_file(&name, text.into());
                }
            }
            FileRequest::ExportBackup => {
                commands.run_system_cached_with(export_backup, files::save_file)
            }
            FileRequest::ShareBackup => {
                commands.run_system_cached_with(export_backup, files::share_file)
            }
            FileRequest::SaveClip(clip) => files::save_file(&clip.file_name, clip.gif.clone()),
            FileRequest::ShareClip => files::share_clip(),
            FileRequest::OpenNotices => files::open_notices(),
            FileRequest::ChooseGameFile => {
                expects_backup.0 = false;
                choose_file(Msg::Games, &["pdn", "txt"]);
            }
            FileRequest::ChooseBackupFile => {
                expects_backup.0 = true;
                choose_file(Msg::Backups, &["json"]);
            }
            FileRequest::OpenPdnGame(game) => {
                show_contents(transfer::read_pdn_game(game).map(FileContents::Game), &mut commands);
            }
            FileRequest::Paste => {
                if let Some(pasted) = files::paste(|| clipboard.read()) {
                    expects_backup.0 = false;
                    commands.run_system_cached_with(open_file, pasted);
                }
            }
        }
    }
}

fn export_backup(
    In(save_file): In<SaveFile>,
    store: Res<Store>,
    library: Res<Library>,
    settings: Res<Settings>,
    profile: Res<Profile>,
    mut commands: Commands,
) {
    if !library.is_loaded() {
        return;
    }
    match store.create_backup(&library, &settings, &profile) {
        Ok(text) => save_file(&transfer::backup_file_name(), text.into()),
        Err(reason) => return show_notice(reason, &mut commands),
    }
    let backup_offered_at = platform::now();
    commands.write_message(ChangeSettings(Settings { backup_offered_at, ..settings.clone() }));
    if library.is_partial() {
        show_notice(Msg::BackupIsPartial, &mut commands);
    }
}

fn receive_files(
    mut drops: MessageReader<FileDragAndDrop>,
    focus: Res<MenuFocus>,
    pages: Res<PageStack>,
    mut expects_backup: ResMut<ExpectsBackup>,
    mut commands: Commands,
) {
    let mut incoming = files::take_incoming();
    if focus.is_typing {
        // Text that is pasted into a field is not meant as a game.
        incoming = None;
    }
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            incoming = files::read_dropped(path_buf);
        }
    }
    // A cancelled file dialog reports nothing, so stop expecting when the library's page closes.
    expects_backup.0 &= matches!(pages.dialog(), Some(Page::Library(_)));
    if let Some(file) = incoming {
        commands.run_system_cached_with(open_file, file);
    }
}

fn open_file(
    In(file): In<IncomingFile>,
    board: BoardViewParam,
    mut expects_backup: ResMut<ExpectsBackup>,
    mut commands: Commands,
) {
    let must_be_backup = std::mem::take(&mut expects_backup.0);
    let contents = file.map_err(Msg::from).and_then(|bytes| {
        if must_be_backup {
            transfer::read_backup(&bytes)
        } else {
            transfer::read_file(&bytes, board.view().shown().game().start().rules())
        }
    });
    show_contents(contents, &mut commands);
}

fn show_contents(contents: Result<FileContents, Msg>, commands: &mut Commands) {
    match contents {
        Ok(FileContents::Game(request)) => {
            commands.write_message(request);
        }
        Ok(FileContents::Run(seed)) => {
            commands.write_message(CaravanCommand::Open(seed));
        }
        Ok(FileContents::Games(games)) => {
            commands.write_message(Navigate::Open(Page::ChooseGame(games.into())));
        }
        Ok(FileContents::Backup(backup)) => {
            commands.write_message(LibraryCommand::PreviewRestore(backup.clone()));
            commands.write_message(Navigate::Open(Page::Restore(backup)));
        }
        Err(reason) => show_notice(reason, commands),
    }
}

/// Unlike a `Notice` message, this opens over a dialog: it answers what the player has just done.
fn show_notice(text: Msg, commands: &mut Commands) {
    commands.write_message(Navigate::Open(Page::Notice(vec![text])));
}
