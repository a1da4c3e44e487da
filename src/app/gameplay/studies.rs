//! Opens a study, and closes it when its page leaves the stack.

use bevy::prelude::*;

use super::{events::HelpUsed, schedule::GameplaySystems};
use crate::{
    app::shared::{Navigate, OpenReplay, Page, PageStack},
    game::{Activity, CurrentGame, OpenStudy, activity::Study},
    progress::Profile,
    storage::{Library, Store},
    view::GameEvent,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<OpenStudy>().add_message::<OpenReplay>().add_systems(
        Update,
        (
            (open_study, open_replay).chain().in_set(GameplaySystems::OpenStudy),
            close_study.run_if(is_study_page_closed).in_set(GameplaySystems::CloseStudy),
        ),
    );
}

fn open_study(
    mut requests: MessageReader<OpenStudy>,
    mut activity: ResMut<Activity>,
    mut game: ResMut<CurrentGame>,
    mut events: MessageWriter<GameEvent>,
    mut navigate: MessageWriter<Navigate>,
    mut commands: Commands,
) {
    for &request in requests.read() {
        // `Activity` counts help with the current game itself.
        if let Some(Study::Replay(replay)) = activity.study()
            && replay.id() != game.session().id()
            && request.is_engine_help()
            && activity.check_help_allowed(&game).is_ok()
        {
            commands.trigger(HelpUsed(replay.id()));
        }
        events.write_batch(activity.open_study(request, &mut game));
        navigate.write(show_board(&activity));
    }
}

fn open_replay(
    mut requests: MessageReader<OpenReplay>,
    library: Res<Library>,
    profile: Res<Profile>,
    mut store: ResMut<Store>,
    mut activity: ResMut<Activity>,
    mut events: MessageWriter<GameEvent>,
    mut navigate: MessageWriter<Navigate>,
) {
    for OpenReplay(slot) in requests.read() {
        if let Some(session) = library.game(slot).and_then(|it| store.restore_session(it, &profile))
        {
            activity.open_replay(&session);
            events.write(GameEvent::BoardChanged);
        }
        navigate.write(show_board(&activity));
    }
}

/// Goes to the page that shows the activity, and closes any dialog over it.
pub(super) fn show_board(activity: &Activity) -> Navigate {
    Navigate::Open(if activity.study().is_some() { Page::Study } else { Page::Game })
}

fn is_study_page_closed(activity: Res<Activity>, pages: Res<PageStack>) -> bool {
    activity.study().is_some() && *pages.screen() != Page::Study
}

fn close_study(mut activity: ResMut<Activity>, mut events: MessageWriter<GameEvent>) {
    activity.close_study();
    events.write(GameEvent::BoardChanged);
}
