//! Saves each resource when it changes, and loads what storage has read.
//!
//! Storage answers in the background. [`Store`] keeps each change until storage has confirmed it.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    by_link::PendingLinks,
    events::{GameRecordChanged, ReplaceCause, ReplaceGame},
    schedule::GameplaySystems,
};
use crate::{
    app::shared::{LibraryLoaded, Notice, WakeTimer},
    game::{Activity, CurrentGame, Session},
    platform,
    progress::Profile,
    storage::{Library, Settings, Store, StoredGame},
};

/// Reads what another window may have added to the profile, or played in the current game.
#[derive(Message)]
pub struct RefreshFromStorage;

/// Present if the app was opened on a game, by a link or the command line.
#[derive(Resource)]
pub(super) struct GameWasRequested;

/// For systems that replace the current game, and so cannot wait for [`save_game`].
#[derive(SystemParam)]
pub(super) struct GameSaver<'w, 's> {
    store: ResMut<'w, Store>,
    commands: Commands<'w, 's>,
}

impl GameSaver<'_, '_> {
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Saves even a placeholder, if it has turns: the confirmation promises that the game stays
    /// in the library.
    pub fn save_before_leaving(&mut self, session: &Session) {
        if session.is_worth_saving() {
            self.save(session);
        }
    }

    /// Later saves go to this stored game's slot, or else to a new one.
    pub fn switch_to(&mut self, stored: Option<&StoredGame>) {
        self.store.set_current(stored);
    }

    fn save(&mut self, session: &Session) {
        if let Some(record) = self.store.queue_game(session) {
            self.commands.trigger(GameRecordChanged(record));
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RefreshFromStorage>().add_message::<LibraryLoaded>().add_systems(
        Update,
        (
            (refresh.run_if(on_message::<RefreshFromStorage>), load)
                .chain()
                .in_set(GameplaySystems::Load),
            (
                save_game
                    .run_if(resource_changed::<CurrentGame>.or_eager(resource_changed::<Activity>)),
                save_studies.run_if(resource_changed::<Activity>),
                save_settings.run_if(resource_changed::<Settings>),
                save_profile,
                write_to_storage,
                sync_session,
            )
                .chain()
                .in_set(GameplaySystems::Save),
        ),
    );
}

/// A run condition: whether a restart would bring back the current game exactly as it is now.
pub fn is_current_game_saved(
    game: Res<CurrentGame>,
    store: Res<Store>,
    links: Res<PendingLinks>,
) -> bool {
    let is_link_undecided = !links.is_empty() || game.has_unconfirmed_link();
    !game.is_placeholder() && store.is_saved() && !store.is_current_deleted() && !is_link_undecided
}

fn refresh(mut store: ResMut<Store>) {
    store.refresh();
}

fn load(
    time: Res<Time<Real>>,
    game: Res<CurrentGame>,
    mut store: ResMut<Store>,
    mut profile: ResMut<Profile>,
    mut settings: ResMut<Settings>,
    mut library: ResMut<Library>,
    mut commands: Commands,
) {
    // This runs in every frame, but the profile changes only when some of it has been read.
    let loaded = store.poll(time.elapsed(), profile.bypass_change_detection());
    if loaded.has_read_profile {
        profile.set_changed();
    }
    if loaded.has_more {
        platform::wake();
    }
    if let Some(merged) = loaded.settings {
        settings.set_if_neq(merged);
    }
    if let Some(read) = loaded.library {
        *library = read;
        if !store.is_reading_library() {
            commands.write_message(LibraryLoaded);
        }
    }
    if let Some(stored) = loaded.current_game
        && store.current_slot() == Some(&stored.slot)
        && stored.record.continues(&game.session().record())
        && let Some(session) = store.restore_session(&stored, &profile)
    {
        let cause = ReplaceCause::PlayedElsewhere;
        commands.trigger(ReplaceGame { cause, ..ReplaceGame::stored(session, stored) });
    }
}

fn save_game(
    activity: Res<Activity>,
    was_requested: Option<Res<GameWasRequested>>,
    mut game: ResMut<CurrentGame>,
    mut saver: GameSaver,
) {
    // A link stays in the address bar until its game is saved, and a reload would open that game
    // in place of a study that can be resumed.
    let must_clear_link =
        was_requested.is_some() && activity.study().is_some_and(|it| it.kind().is_some());
    if must_clear_link || !game.is_placeholder() {
        game.bypass_change_detection().end_placeholder();
        saver.save(game.session());
    }
}

fn save_studies(activity: Res<Activity>, mut store: ResMut<Store>) {
    store.queue_studies(activity.saved_studies());
}

fn save_settings(settings: Res<Settings>, mut store: ResMut<Store>) {
    store.queue_settings(&settings);
}

fn save_profile(mut profile: ResMut<Profile>, mut store: ResMut<Store>) {
    // Handing over the new entries changes nothing that other systems read.
    store.queue_profile(profile.bypass_change_detection());
}

fn write_to_storage(
    time: Res<Time<Real>>,
    mut store: ResMut<Store>,
    mut timer: ResMut<WakeTimer>,
    mut notices: MessageWriter<Notice>,
) {
    store.write(time.elapsed());
    if let Some(retry) = store.next_retry() {
        timer.wake_at(retry);
    }
    notices.write_batch(store.take_notices().into_iter().map(Notice));
}

/// Tells the current game what has become of it and of its match in other windows.
fn sync_session(store: Res<Store>, profile: Res<Profile>, mut game: ResMut<CurrentGame>) {
    // What comes from storage need not be saved back to it.
    store.sync_session(game.bypass_change_detection().session_mut(), &profile);
}
