//! Play by link: opens a friend's link, and keeps track of sending one.

use bevy::prelude::*;

use super::{
    events::{OpenLink, ReplaceGame},
    schedule::GameplaySystems,
};
use crate::{
    app::shared::{
        LibraryCommand, LibraryLoaded, Navigate, Notice, Page, PageStack, ShareFinished,
    },
    game::{CurrentGame, GameCommand, LinkUpdate, activity::SentVia},
    platform::ShareResult,
    progress::Profile,
    record::{GameId, GameRecord},
    start::link,
    storage::{Library, Settings, Store},
    transfer::SharePayload,
    view::Msg,
};

/// Links that wait for the library, which may hold a copy of their game.
#[derive(Resource, Default, Deref)]
pub struct PendingLinks(Vec<GameRecord>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PendingLinks>()
        .add_message::<ShareFinished>()
        .add_observer(queue_link)
        .add_systems(
            Update,
            (
                (open_pending_links.run_if(on_message::<LibraryLoaded>), finish_sending)
                    .chain()
                    .in_set(GameplaySystems::OpenLink),
                name_own_seat
                    .run_if(resource_changed::<CurrentGame>)
                    .in_set(GameplaySystems::React),
            ),
        );
}

fn queue_link(link: On<OpenLink>, mut pending: ResMut<PendingLinks>, mut commands: Commands) {
    pending.0.push(link.0.clone());
    commands.write_message(LibraryCommand::Reload);
}

fn open_pending_links(mut pending: ResMut<PendingLinks>, mut commands: Commands) {
    for link in pending.0.drain(..) {
        commands.run_system_cached_with(open_link, link);
    }
}

fn open_link(
    In(link): In<GameRecord>,
    game: Res<CurrentGame>,
    library: Res<Library>,
    settings: Res<Settings>,
    profile: Res<Profile>,
    mut store: ResMut<Store>,
    mut commands: Commands,
) {
    if let Some(stored) = link::stored_copy(&link, &library, &store)
        && let Some(session) = store.restore_session(&stored, &profile)
    {
        let update = LinkUpdate::compare(&link, &stored.record);
        if let LinkUpdate::Refused(refusal) = update {
            commands.write_message(Notice(link::describe_refusal(refusal, &session)));
            if game.session().can_continue() {
                return;
            }
        }
        commands.trigger(ReplaceGame {
            link_update: Some(update),
            ..ReplaceGame::stored(session, stored)
        });
        return;
    }
    if library.is_partial() && link.game.turns.len() > 1 {
        commands.write_message(Notice(Msg::LinkUnchecked));
    }
    if let Some(session) = link::join(link, &settings.new_game) {
        // This update adds nothing, and replays the friend's last turn.
        let link_update = Some(LinkUpdate::Duplicate);
        commands.trigger(ReplaceGame { link_update, ..ReplaceGame::new(session) });
    }
}

fn finish_sending(
    mut shares: MessageReader<ShareFinished>,
    pages: Res<PageStack>,
    mut game_commands: MessageWriter<GameCommand>,
    mut navigate: MessageWriter<Navigate>,
) {
    for share in shares.read().filter(|share| share.payload == SharePayload::LinkToFriend) {
        let sent_via = match share.result {
            ShareResult::Copied => Some(SentVia::Clipboard),
            ShareResult::Shared => Some(SentVia::ShareSheet),
            ShareResult::Cancelled | ShareResult::Refused => None,
        };
        if let Some(sent_via) = sent_via {
            game_commands.write(GameCommand::MarkSent(sent_via));
            if pages.dialog() == Some(&Page::Send) {
                navigate.write(Navigate::CloseDialogs);
            }
        } else if pages.dialog().is_none() {
            // That page offers the other ways to send the link.
            navigate.write(Navigate::Open(Page::Send));
        }
        if share.result == ShareResult::Cancelled {
            game_commands.write(GameCommand::CancelSending);
        }
    }
}

/// A first link does not say for certain which side is the player's. Once they have confirmed it,
/// that seat gets their name.
fn name_own_seat(
    settings: Res<Settings>,
    mut game: ResMut<CurrentGame>,
    mut unconfirmed_game: Local<Option<GameId>>,
) {
    let id = game.session().id();
    if game.session().is_side_unconfirmed() {
        *unconfirmed_game = Some(id);
    } else if unconfirmed_game.take() == Some(id) {
        link::name_own_seat(game.session_mut(), &settings.new_game);
    }
}
