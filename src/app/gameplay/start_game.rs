//! Starts a game, after asking the player if that would abandon the current one.

use bevy::prelude::*;
use rand::RngExt;

use super::{
    events::{OpenLink, ReplaceGame, SetupUsed},
    rng::GameRng,
    saving::GameSaver,
    schedule::GameplaySystems,
    studies::show_board,
};
use crate::{
    app::shared::{
        BoardViewParam, ConfirmAbandon, Confirmation, LibraryCommand, LibraryLoaded, Navigate,
        Notice, Page, PageStack,
    },
    game::{Activity, CurrentGame},
    progress::Profile,
    start::{self, AbandonWarning, StartGame},
    storage::{Library, Settings, Store},
};

/// Requests that may name a stored game, and so wait until the library has been read again.
#[derive(Resource, Default, Deref, DerefMut)]
struct AwaitingLibrary(Vec<StartGame>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AwaitingLibrary>()
        .add_message::<StartGame>()
        .add_message::<ConfirmAbandon>()
        .add_systems(
            Update,
            (
                start_waiting_games.run_if(on_message::<LibraryLoaded>),
                start_or_ask,
                start_confirmed.run_if(on_message::<ConfirmAbandon>),
            )
                .chain()
                .in_set(GameplaySystems::StartGame),
        );
}

fn start_or_ask(
    mut requests: MessageReader<StartGame>,
    game: Res<CurrentGame>,
    store: Res<Store>,
    mut commands: Commands,
) {
    for request in requests.read().cloned() {
        if let Some(warning) = start::abandon_warning(&request, game.session(), &store) {
            let confirmation = Confirmation::Start(request, warning);
            commands.write_message(Navigate::Open(Page::Confirm(confirmation)));
        } else {
            commands.run_system_cached_with(leave_current_game, request);
        }
    }
}

fn start_confirmed(pages: Res<PageStack>, mut commands: Commands) {
    if let Some(Page::Confirm(Confirmation::Start(request, _))) = pages.dialog() {
        commands.run_system_cached_with(leave_current_game, request.clone());
    }
}

/// Resigns and saves the current game as the confirmation has promised, and passes the request on.
fn leave_current_game(
    In(mut request): In<StartGame>,
    activity: Res<Activity>,
    mut game: ResMut<CurrentGame>,
    mut saver: GameSaver,
    mut awaiting_library: ResMut<AwaitingLibrary>,
    mut commands: Commands,
) {
    if request == StartGame::Rematch && game.session().is_over() && game.session().is_mid_match() {
        request = StartGame::NextInMatch;
    }
    let warning = start::abandon_warning(&request, game.session(), saver.store());
    if warning == Some(AbandonWarning::Loss) {
        game.session_mut().abandon();
    }
    saver.save_before_leaving(game.session());
    commands.write_message(show_board(&activity));

    match request {
        StartGame::Imported(record) if record.info.remote_side().is_some() => {
            commands.trigger(OpenLink(*record));
        }
        _ if start::needs_fresh_library(&request, game.session()) => {
            awaiting_library.push(request);
            commands.write_message(LibraryCommand::Reload);
        }
        _ => commands.run_system_cached_with(open_game, request),
    }
}

fn start_waiting_games(mut awaiting_library: ResMut<AwaitingLibrary>, mut commands: Commands) {
    for request in awaiting_library.drain(..) {
        commands.run_system_cached_with(open_game, request);
    }
}

/// Opens the stored game that the request names, or else has a new game made.
fn open_game(
    In(request): In<StartGame>,
    game: Res<CurrentGame>,
    library: Res<Library>,
    profile: Res<Profile>,
    mut store: ResMut<Store>,
    mut commands: Commands,
) {
    let Some(stored) = start::find_stored(&request, game.session(), &library, &mut store) else {
        commands.run_system_cached_with(start_new_game, request);
        return;
    };
    if let Some(session) = store.restore_session(&stored, &profile) {
        commands.trigger(ReplaceGame::stored(session, stored));
    }
}

fn start_new_game(
    In(request): In<StartGame>,
    board: BoardViewParam,
    settings: Res<Settings>,
    profile: Res<Profile>,
    mut rng: ResMut<GameRng>,
    mut commands: Commands,
) {
    let mut setup = settings.new_game.clone();
    match start::new_session(request, board.view(), &mut setup, &profile, rng.random()) {
        Ok(Some(session)) => {
            commands.trigger(SetupUsed(setup));
            commands.trigger(ReplaceGame::new(session));
        }
        Ok(None) => {}
        Err(reason) => _ = commands.write_message(Notice(reason)),
    }
}
