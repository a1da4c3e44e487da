//! Puts another game in place of the current one.

use bevy::prelude::*;

use super::{
    events::{ReplaceCause, ReplaceGame},
    saving::GameSaver,
};
use crate::{
    app::shared::{Navigate, Page},
    game::{Activity, CurrentGame},
    progress::Profile,
    start,
    view::GameEvent,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(replace_game);
}

fn replace_game(
    request: On<ReplaceGame>,
    profile: Res<Profile>,
    mut saver: GameSaver,
    mut game: ResMut<CurrentGame>,
    mut activity: ResMut<Activity>,
    mut events: MessageWriter<GameEvent>,
    mut navigate: MessageWriter<Navigate>,
) {
    if request.cause == ReplaceCause::PlayersChoice {
        saver.save_before_leaving(game.session());
    }
    saver.switch_to(request.stored.as_ref());

    let mut session = request.session.clone();
    if request.stored.is_none() {
        session = start::with_player_rating(session, &profile);
    }
    *game = match request.cause {
        ReplaceCause::Deleted => CurrentGame::placeholder(session),
        _ => CurrentGame::new(session),
    };
    if request.cause != ReplaceCause::PlayedElsewhere && activity.study().is_some() {
        activity.close_study();
        navigate.write(Navigate::Open(Page::Game));
    }

    let mut new_events = vec![GameEvent::Started];
    if let Some(update) = request.link_update.clone() {
        game.apply_link_update(update, &mut new_events);
    }
    activity.reset_alert(&new_events);
    events.write_batch(new_events);
}
