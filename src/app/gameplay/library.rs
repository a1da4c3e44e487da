//! The library of stored games: loading it, deleting from it, and restoring a backup into it.

use std::sync::Arc;

use bevy::prelude::*;
use rand::RngExt;

use super::{
    events::{GameRecordChanged, HelpUsed, ReplaceCause, ReplaceGame},
    rng::GameRng,
    schedule::GameplaySystems,
};
use crate::{
    app::shared::{LastRestorePreview, LibraryCommand, LibraryLoaded},
    game::CurrentGame,
    progress::Profile,
    start,
    storage::{Backup, Library, LocalData, RestorePlan, Settings, Slot, Store},
};

/// Backups that wait until the library has been read again, to be compared with it.
#[derive(Resource, Default)]
struct PendingBackups {
    to_preview: Vec<Arc<Backup>>,
    to_restore: Vec<Arc<Backup>>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Library>()
        .init_resource::<PendingBackups>()
        .init_resource::<LastRestorePreview>()
        .add_message::<LibraryCommand>()
        .add_observer(count_help)
        .add_systems(
            Update,
            (open_pending_backups.run_if(on_message::<LibraryLoaded>), apply_library_commands)
                .chain()
                .in_set(GameplaySystems::Library),
        );
}

fn apply_library_commands(
    mut requests: MessageReader<LibraryCommand>,
    mut store: ResMut<Store>,
    mut library: ResMut<Library>,
    mut pending: ResMut<PendingBackups>,
    mut preview: ResMut<LastRestorePreview>,
    mut commands: Commands,
) {
    for request in requests.read().cloned() {
        match request {
            LibraryCommand::Load => {
                *library = Library::default();
                store.read_library_newest_first();
            }
            LibraryCommand::Reload => store.read_library(),
            LibraryCommand::Delete(slot) => commands.run_system_cached_with(delete_game, slot),
            LibraryCommand::PreviewRestore(backup) => {
                preview.0 = None;
                pending.to_preview.push(backup);
                store.read_library();
            }
            LibraryCommand::Restore(backup) => {
                pending.to_restore.push(backup);
                store.read_library();
            }
        }
    }
}

fn delete_game(
    In(slot): In<Slot>,
    settings: Res<Settings>,
    profile: Res<Profile>,
    mut store: ResMut<Store>,
    mut library: ResMut<Library>,
    mut rng: ResMut<GameRng>,
    mut commands: Commands,
) {
    let is_current = store.current_slot() == Some(&slot);
    if let Some(forfeited) = store.delete(&slot, &mut library, &profile) {
        commands.trigger(GameRecordChanged(forfeited));
    }
    // A deleted game has to leave the board too, or the next save would bring it back.
    if is_current {
        let session = start::default_session(&settings.new_game, &profile, rng.random());
        commands.trigger(ReplaceGame { cause: ReplaceCause::Deleted, ..ReplaceGame::new(session) });
    }
}

fn open_pending_backups(mut pending: ResMut<PendingBackups>, mut commands: Commands) {
    for backup in pending.to_preview.drain(..) {
        commands.run_system_cached_with(preview_restore, backup);
    }
    for backup in pending.to_restore.drain(..) {
        commands.run_system_cached_with(restore, backup);
    }
}

fn preview_restore(
    In(backup): In<Arc<Backup>>,
    game: Res<CurrentGame>,
    store: Res<Store>,
    library: Res<Library>,
    settings: Res<Settings>,
    profile: Res<Profile>,
    mut preview: ResMut<LastRestorePreview>,
) {
    let plan = plan_restore(&backup, &game, &store, &library, &settings, &profile);
    preview.0 = Some(plan.preview);
}

/// A backup holds settings and progress as well as games, so this changes all three.
fn restore(
    In(backup): In<Arc<Backup>>,
    game: Res<CurrentGame>,
    library: Res<Library>,
    mut store: ResMut<Store>,
    mut settings: ResMut<Settings>,
    mut profile: ResMut<Profile>,
    mut commands: Commands,
) {
    let plan = plan_restore(&backup, &game, &store, &library, &settings, &profile);
    store.restore(&backup, plan.games, &mut profile);
    settings.set_if_neq(plan.settings);
    if let Some(stored) = plan.game_to_open
        && let Some(session) = store.restore_session(&stored, &profile)
    {
        let cause = ReplaceCause::PlayedElsewhere;
        commands.trigger(ReplaceGame { cause, ..ReplaceGame::stored(session, stored) });
    }
}

fn plan_restore(
    backup: &Backup,
    game: &CurrentGame,
    store: &Store,
    library: &Library,
    settings: &Settings,
    profile: &Profile,
) -> RestorePlan {
    let current_slot = store.current_slot();
    let is_board_free = !game.session().can_continue();
    RestorePlan::new(backup, &LocalData { library, profile, settings, current_slot, is_board_free })
}

/// Counts a hint in every unfinished copy of the game.
fn count_help(help: On<HelpUsed>, mut store: ResMut<Store>, mut library: ResMut<Library>) {
    let copies = library.copies(help.0).filter(|game| game.record.outcome.is_none());
    for mut game in Vec::from_iter(copies.cloned()) {
        game.record.info.count_hint();
        store.update_game(game, &mut library);
    }
}
