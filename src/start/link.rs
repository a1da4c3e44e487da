//! Opening a friend's link: finding the stored copy of its game, or joining a new game.

use crate::{
    game::{GameMode, GameSetup, LinkRefusal, Session, game_stats},
    record::{GameRecord, Seat},
    rules::Side,
    storage::{Library, Store, StoredGame},
    view::Msg,
};

/// Two windows can have played a game differently. The copy that agrees longest with the friend's
/// link is the one that was sent.
pub fn stored_copy(link: &GameRecord, library: &Library, store: &Store) -> Option<StoredGame> {
    // A library that could not be read whole may lack the current game.
    let current = if library.is_partial() { store.current_game() } else { None };
    (library.games().iter().chain(current))
        .filter(|game| game.record.id == link.id && game.record.info.remote_side().is_some())
        .max_by_key(|game| {
            let locked_turns = game.record.info.link_sync.locked.map(|locked| locked.turns);
            (game.record.game.common_prefix_len(&link.game), locked_turns, game.saved_at)
        })
        .cloned()
}

/// The session for the first link of a game that this device has seen.
pub fn join(mut link: GameRecord, setup: &GameSetup) -> Option<Session> {
    for side in Side::BOTH {
        link.info.seats[side].assist = setup.options_for(GameMode::ByLink).assist;
    }
    link.info.link_sync.is_side_unconfirmed = true;
    Session::restore(link).ok()
}

/// Gives the player's seat their saved name, unless the seat has a name.
pub fn name_own_seat(session: &mut Session, setup: &GameSetup) {
    if let Some(side) = session.lone_human()
        && session.seat(side).name.is_empty()
    {
        let name = setup.by_link.name.trim().to_owned();
        session.set_seat(side, Seat { name, ..session.seat(side).clone() });
    }
}

pub fn describe_refusal(refusal: LinkRefusal, session: &Session) -> Msg {
    let reason = match refusal {
        LinkRefusal::OwnLink => Msg::LinkIsMine,
        LinkRefusal::Outdated => Msg::LinkIsOld,
        LinkRefusal::OtherStart => Msg::LinkHasOtherStart,
        LinkRefusal::RewritesTurn(index) => {
            Msg::LinkRewrites { number: game_stats::move_number(session.game(), index) }
        }
        LinkRefusal::FalseEnding => Msg::LinkEndsFalsely,
        LinkRefusal::AfterTheEnd => Msg::LinkAfterTheEnd,
    };
    reason.then(Msg::NothingChanged)
}
